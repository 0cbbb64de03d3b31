#include "games/karel/editor/document.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/lang/compile.h"

#include <ctype.h>
#include <string.h>

/* The bytes from `start` to `old_end` gave way to those from `start` to `new_end`. */
typedef struct {
    size_t start;
    size_t old_end;
    size_t new_end;
} Difference;

void code_document_init(CodeDocument *document, Language language, const char *text) {
    *document = (CodeDocument){.edit = {.multiline = true, .limit = PROGRAM_MAX_BYTES},
                               .language = language};
    ARRAY_PUSH(&document->lines, (CodeLine){0});
    text_edit_set(&document->edit, text);
    text_edit_move(&document->edit, 0, false);
    code_document_sync(document);
}

void code_document_free(CodeDocument *document) {
    text_edit_free(&document->edit);
    ARRAY_FREE(&document->lines);
    buffer_free(&document->indexed);
}

int code_line_at(const CodeDocument *document, size_t offset) {
    int low = 0;
    int high = code_line_count(document) - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (code_line_start(document, middle) <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

Line code_line(const CodeDocument *document, int line) {
    const size_t start = code_line_start(document, line);
    const bool last = line + 1 == code_line_count(document);
    const size_t end = last ? document->indexed.length : code_line_start(document, line + 1) - 1;
    return (Line){.chars = buffer_text(&document->indexed) + start,
                  .length = end - start,
                  .number = line + 1};
}

size_t code_indent(Line line) {
    size_t indent = 0;
    while (indent < line.length && (line.chars[indent] == ' ' || line.chars[indent] == '\t'))
        indent++;
    return indent;
}

uint8_t *code_line_kinds(const CodeDocument *document, int line) {
    const Line text = code_line(document, line);
    uint8_t *kinds = memory_new(text.length + 1, 1);
    highlight_line(document->language, text.chars, text.length, document->lines.items[line].state,
                   kinds);
    return kinds;
}

bool code_is_word_byte(char byte) {
    return (uint8_t)byte >= ASCII_END || byte == '_' || isalnum((uint8_t)byte);
}
bool code_is_prose(uint8_t kind) {
    return kind == SYNTAX_COMMENT || kind == SYNTAX_STRING;
}

/* Among equal lines an addition or removal could lie in several places; it is the one that ends at
 * the caret. */
static Difference compare(const Buffer *before, const Buffer *after, size_t caret) {
    const char *old = buffer_text(before);
    const char *now = buffer_text(after);
    Difference change = {.start = 0, .old_end = before->length, .new_end = after->length};
    while (change.start < MIN(change.old_end, change.new_end) &&
           old[change.start] == now[change.start])
        change.start++;
    while (change.start < MIN(change.old_end, change.new_end) &&
           old[change.old_end - 1] == now[change.new_end - 1]) {
        change.old_end--;
        change.new_end--;
    }
    while (change.start > 0 && change.new_end > caret &&
           old[change.old_end - 1] == now[change.new_end - 1]) {
        change = (Difference){.start = change.start - 1,
                              .old_end = change.old_end - 1,
                              .new_end = change.new_end - 1};
    }
    return change;
}

static bool is_in_indent(const CodeDocument *document, int line, size_t offset) {
    return offset <= code_line_start(document, line) + code_indent(code_line(document, line));
}

/* Makes `count` lines of those from `first` to `last`. A breakpoint goes where the start of its
 * line's code goes. */
static void reshape_lines(CodeDocument *document, Difference change, int first, int last,
                          int count) {
    if (count == last - first + 1)
        return;
    const bool first_stays =
        document->lines.items[first].breakpoint && !is_in_indent(document, first, change.start);
    const bool last_stays =
        document->lines.items[last].breakpoint && is_in_indent(document, last, change.old_end);
    const size_t below = document->lines.count - (size_t)last - 1;
    document->lines.count = (size_t)first + (size_t)count + below;
    ARRAY_RESERVE(&document->lines, document->lines.count);
    CodeLine *lines = document->lines.items;
    memmove(lines + first + count, lines + last + 1, below * sizeof *lines);
    memset(lines + first + 1, 0, (size_t)(count - 1) * sizeof *lines);
    lines[first].breakpoint = first_stays;
    lines[first + count - 1].breakpoint |= last_stays;
}

/* Each line keeps the lexer's state at its start, such as being inside a comment. Past the changed
 * lines, the first one whose state is as before ends the work, since all below it are then
 * unchanged too. */
static void lex_from(CodeDocument *document, int first, int changed_end) {
    for (int i = first; i + 1 < code_line_count(document); i++) {
        const Line line = code_line(document, i);
        CodeLine *lines = document->lines.items;
        const SyntaxState next =
            highlight_line(document->language, line.chars, line.length, lines[i].state, NULL);
        if (i + 1 >= changed_end && lines[i + 1].state == next)
            return;
        lines[i + 1].state = next;
    }
}

/* The text is edited without regard to lines, and undo can change any part. So the change is found
 * by comparing with the text as last indexed, and only the lines that it touches are rebuilt; those
 * below just shift. That is what lets breakpoints stay with their lines. */
void code_document_sync(CodeDocument *document) {
    if (document->revision == document->edit.revision)
        return;
    document->revision = document->edit.revision;
    const char *text = code_text(document);
    const Difference change =
        compare(&document->indexed, &document->edit.text, document->edit.caret);
    const int first = code_line_at(document, change.start);
    int count = 1;
    for (size_t at = change.start; at < change.new_end; at++)
        count += text[at] == '\n';
    reshape_lines(document, change, first, code_line_at(document, change.old_end), count);

    int line = first + 1;
    for (size_t at = change.start; at < change.new_end; at++) {
        if (text[at] == '\n')
            document->lines.items[line++].offset = at + 1;
    }
    for (; line < code_line_count(document); line++) {
        document->lines.items[line].offset =
            code_line_start(document, line) - change.old_end + change.new_end;
    }
    buffer_splice(&document->indexed, change.start, change.old_end - change.start,
                  text + change.start, change.new_end - change.start);
    lex_from(document, first, first + count);
}

bool code_document_replace(CodeDocument *document, size_t start, size_t end, const char *text,
                           bool joined) {
    const uint64_t before = document->edit.revision;
    text_edit_replace(&document->edit, start, end, text, joined);
    code_document_sync(document);
    return document->edit.revision != before;
}

void code_document_rewrite(CodeDocument *document, const char *text) {
    if (string_equal(text, code_text(document)))
        return;
    const int line = code_line_at(document, document->edit.caret);
    code_document_replace(document, 0, document->edit.text.length, text, false);
    text_edit_move(&document->edit,
                   code_line_start(document, MIN(line, code_line_count(document) - 1)), false);
}
