#include "games/karel/editor/document.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/lang/compile.h"

#include <ctype.h>
#include <string.h>

enum {
    LONG_LINE = 4096,
    COMPARED_BLOCK = 256,
};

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
    buffer_free(&document->kinds);
    ARRAY_FREE(&document->checkpoints);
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

bool code_is_word_byte(char byte) {
    return (uint8_t)byte >= ASCII_END || byte == '_' || isalnum((uint8_t)byte);
}
bool code_is_prose(uint8_t kind) {
    return kind == SYNTAX_COMMENT || kind == SYNTAX_STRING;
}

/* How many bytes two texts share at their start. memcmp is much faster than a loop. */
static size_t common_start(const char *a, const char *b, size_t length) {
    size_t same = 0;
    while (same + COMPARED_BLOCK <= length && memcmp(a + same, b + same, COMPARED_BLOCK) == 0)
        same += COMPARED_BLOCK;
    while (same < length && a[same] == b[same])
        same++;
    return same;
}

/* Among equal lines an addition or removal could lie in several places; it is the one that ends at
 * the caret. */
static Difference compare(const Buffer *before, const Buffer *after, size_t caret) {
    const char *old = buffer_text(before);
    const char *now = buffer_text(after);
    Difference change = {.start = common_start(old, now, MIN(before->length, after->length)),
                         .old_end = before->length,
                         .new_end = after->length};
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

/* Where the lexer may take up a line that has changed at `changed`. On a very long one that is
 * after the last blank or separator in code, where nothing is open. */
static size_t resumption(const CodeDocument *document, size_t line_start, size_t changed) {
    const char *text = buffer_text(&document->indexed);
    const uint8_t *kinds = code_kinds(document);
    size_t at = changed - line_start > LONG_LINE ? changed : line_start;
    while (at > line_start && (kinds[at - 1] != SYNTAX_PLAIN || !strchr(" \t;,([+=", text[at - 1])))
        at--;
    return at;
}

/* Lexes a line from an offset on, and returns the next line's state. Lowers `changed` to the first
 * byte whose kind is new. */
static SyntaxState lex_line(CodeDocument *document, int index, size_t from, size_t *changed) {
    const size_t start = code_line_start(document, index);
    const size_t length = start + code_line(document, index).length - from;
    const SyntaxState state = from == start ? document->lines.items[index].state : 0;
    if (length == 0 && !document->kinds.chars)
        return state;
    char *kinds = document->kinds.chars + from;
    const size_t kept = *changed - MIN(*changed, from);
    char *before = kept > 0 ? memory_copy(kinds, kept) : NULL;
    const SyntaxState next = highlight_line(document->language, document->indexed.chars + from,
                                            length, state, (uint8_t *)kinds);
    kinds[length] = SYNTAX_PLAIN;
    if (before)
        *changed = from + common_start(before, kinds, kept);
    free(before);
    return next;
}

/* Each line keeps the lexer's state at its start, such as being inside a comment. Past the changed
 * lines, the first one whose state is as before ends the work, since all below it are then
 * unchanged too. Returns where that line starts. */
static size_t lex_from(CodeDocument *document, int first, int changed_end, size_t *changed) {
    CodeLine *lines = document->lines.items;
    size_t from = resumption(document, lines[first].offset, *changed);
    for (int i = first + 1;; i++) {
        const SyntaxState next = lex_line(document, i - 1, from, changed);
        if (i == code_line_count(document))
            return SIZE_MAX;
        from = lines[i].offset;
        if (i >= changed_end && lines[i].state == next)
            return from;
        lines[i].state = next;
    }
}

/* Keeps those well before `changed`, since a piece's end depends on what follows it, and those
 * that now lie from `unchanged` on. */
static void move_checkpoints(CodeDocument *document, Difference change, size_t changed,
                             size_t unchanged) {
    CodeCheckpoints *checkpoints = &document->checkpoints;
    size_t kept = 0;
    for (size_t i = 0; i < checkpoints->count; i++) {
        CodeCheckpoint point = checkpoints->items[i];
        const bool follows = point.offset > change.old_end;
        if (follows)
            point.offset = point.offset - change.old_end + change.new_end;
        if (follows ? point.offset >= unchanged
                    : point.offset + (size_t)2 * CODE_PIECE_BYTES < changed)
            checkpoints->items[kept++] = point;
    }
    checkpoints->count = kept;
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
    /* The text only holds the place of its kinds. */
    buffer_splice(&document->kinds, change.start, change.old_end - change.start,
                  text + change.start, change.new_end - change.start);
    size_t changed = change.start;
    const size_t unchanged = lex_from(document, first, first + count, &changed);
    move_checkpoints(document, change, changed, unchanged);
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
