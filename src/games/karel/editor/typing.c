#include "games/karel/editor/typing.h"

#include "base/format.h"
#include "base/str.h"

#include <string.h>

enum {
    TAB_SPACES = 4,
    WIDEST_INDENT = 8,
};

static int caret_line(const CodeDocument *document) {
    return code_line_at(document, document->edit.caret);
}
static bool is_blank(Line line) {
    return code_indent(line) == line.length;
}

/* One level, as the first indented line of code has it. */
static Label indent_unit(const CodeDocument *document) {
    for (int i = 0; i < code_line_count(document); i++) {
        const Line line = code_line(document, i);
        const size_t indent = code_indent(line);
        if (indent == 0 || indent == line.length || document->lines.items[i].state != 0)
            continue;
        if (line.chars[0] == '\t')
            return format_label("\t");
        if (indent > 1 && indent <= WIDEST_INDENT)
            return format_label("%*s", (int)indent, "");
    }
    return format_label("%*s", language_info(document->language)->indent_width, "");
}

/* How much of an indentation is left after one level less. */
static size_t outdented(const char *blanks, size_t indent, const char *unit) {
    if (indent == 0 || blanks[indent - 1] == '\t')
        return indent - (indent > 0);
    const size_t level = unit[0] == '\t' ? TAB_SPACES : strlen(unit);
    size_t left = indent - 1;
    while (left % level != 0 && blanks[left - 1] == ' ')
        left--;
    return left;
}

static bool starts_with_any(Line line, const char *const *words, int count) {
    const size_t start = code_indent(line);
    size_t end = start;
    while (end < line.length && code_is_word_byte(line.chars[end]))
        end++;
    for (int i = 0; i < count; i++) {
        if (strlen(words[i]) == end - start &&
            strncmp(line.chars + start, words[i], end - start) == 0)
            return true;
    }
    return false;
}

/* The last character before a column that is neither blank nor in a comment or a string; NUL if
 * there is none. */
static char last_code_char(const CodeDocument *document, int index, size_t column) {
    const Line line = code_line(document, index);
    const uint8_t *kinds = code_kinds(document) + code_line_start(document, index);
    while (column > 0 &&
           (kinds[column - 1] == SYNTAX_COMMENT || strchr(" \t", line.chars[column - 1])))
        column--;
    const bool found = column > 0 && !code_is_prose(kinds[column - 1]);
    return found ? line.chars[column - 1] : '\0';
}

/* The new line keeps this one's indentation: one level more after a block opens, and in Python one
 * less after a statement that ends its block. A `}` just after the caret gets a line of its own. */
void code_break_line(CodeDocument *document) {
    static const char *const BLOCK_ENDS[] = {"return", "pass", "break", "continue"};
    const char *text = code_text(document);
    size_t start = text_edit_selection_start(&document->edit);
    size_t end = text_edit_selection_end(&document->edit);
    const int index = code_line_at(document, start);
    Line before = code_line(document, index);
    before.length = start - code_line_start(document, index);
    const Label unit = indent_unit(document);
    const char last = last_code_char(document, index, before.length);
    const bool by_indentation = language_info(document->language)->blocks == BLOCKS_BY_INDENTATION;
    const bool opens = last == ':' || (last == '{' && !by_indentation);
    size_t indent = code_indent(before);
    if (by_indentation && last && !strchr("([{,\\", last) &&
        starts_with_any(before, BLOCK_ENDS, COUNT_OF(BLOCK_ENDS))) {
        indent = outdented(before.chars, indent, unit.text);
    }
    if (is_blank(before))
        start -= before.length;
    else
        end += strspn(text + end, " \t");

    Buffer added = {0};
    buffer_printf(&added, "\n%.*s%s", (int)indent, before.chars, opens ? unit.text : "");
    const size_t caret = start + added.length;
    if (opens && text[end] == '}')
        buffer_printf(&added, "\n%.*s", (int)indent, before.chars);
    if (code_document_replace(document, start, end, added.chars, false))
        text_edit_move(&document->edit, caret, false);
    buffer_free(&added);
}

/* The line of the `{` that is still open at the start of a line, or -1. */
static int opening_line(const CodeDocument *document, int index) {
    int open = 0;
    while (open < 1 && --index >= 0) {
        const Line line = code_line(document, index);
        const uint8_t *kinds = code_kinds(document) + code_line_start(document, index);
        for (size_t at = line.length; open < 1 && at-- > 0;) {
            if (!code_is_prose(kinds[at]))
                open += (line.chars[at] == '{') - (line.chars[at] == '}');
        }
    }
    return index;
}

/* The `if` that an `else` on this line belongs to, or -1. */
static int branching_line(const CodeDocument *document, int index) {
    static const char *const BRANCHES[] = {"if", "elif"};
    const size_t indent = code_indent(code_line(document, index));
    bool sibling_seen = false;
    while (--index >= 0) {
        const Line line = code_line(document, index);
        const size_t own = code_indent(line);
        if (is_blank(line) || line.chars[own] == '#' || own > indent ||
            (own == indent && sibling_seen))
            continue;
        if (starts_with_any(line, BRANCHES, COUNT_OF(BRANCHES)))
            return index;
        if (own < indent)
            return -1;
        sibling_seen = true;
    }
    return -1;
}

void code_align_typed(CodeDocument *document) {
    static const char *const ELSES[] = {"else", "elif"};
    const int index = caret_line(document);
    const Line line = code_line(document, index);
    const size_t start = code_line_start(document, index);
    const size_t column = document->edit.caret - start;
    const size_t indent = code_indent(line);
    if (column == 0 || !strchr("}:", line.chars[column - 1]))
        return;
    const char last = last_code_char(document, index, column);
    int model = -1;
    if (language_info(document->language)->blocks == BLOCKS_BY_BRACES) {
        if (last == '}' && column == indent + 1)
            model = opening_line(document, index);
    } else if (last == ':' && column == line.length &&
               starts_with_any(line, ELSES, COUNT_OF(ELSES))) {
        model = branching_line(document, index);
    }
    if (model < 0)
        return;
    const Line above = code_line(document, model);
    char *aligned = string_printf("%.*s%.*s", (int)code_indent(above), above.chars,
                                  (int)(column - indent), line.chars + indent);
    code_document_replace(document, start, start + column, aligned, true);
    free(aligned);
}

/* At `column` of a line, `removed` bytes give way to `added`. */
typedef struct {
    size_t column;
    size_t removed;
    const char *added;
} LineChange;

typedef struct {
    int first;
    int last;
    Label text;    /* a level of indentation, or a comment marker */
    size_t column; /* for that marker */
} Block;

/* A selection that ends at the start of a line leaves that line out. */
static Block selected_block(const CodeDocument *document, Label text) {
    const size_t start = text_edit_selection_start(&document->edit);
    const size_t end = text_edit_selection_end(&document->edit);
    return (Block){.first = code_line_at(document, start),
                   .last = code_line_at(document, end - (end > start)),
                   .text = text,
                   .column = 0};
}

/* Where an offset is after a change at `at`, given where the changes above have put it. */
static size_t carried(size_t moved, size_t original, size_t at, LineChange change) {
    return original <= at ? moved
                          : moved - MIN(original - at, change.removed) + strlen(change.added);
}

/* The lines are rebuilt and replaced as a whole, so that the change is one step of undo. */
static void change_lines(CodeDocument *document, const Block *block,
                         LineChange (*change_of)(Line, const Block *)) {
    TextEdit *edit = &document->edit;
    size_t caret = edit->caret;
    size_t anchor = edit->anchor;
    size_t end = 0;
    const size_t start = code_line_start(document, block->first);
    Buffer text = {0};
    for (int i = block->first; i <= block->last; i++) {
        const Line line = code_line(document, i);
        const LineChange change = change_of(line, block);
        const size_t at = code_line_start(document, i) + change.column;
        const size_t rest = change.column + change.removed;
        buffer_printf(&text, "%s%.*s%s%.*s", i > block->first ? "\n" : "", (int)change.column,
                      line.chars, change.added, (int)(line.length - rest), line.chars + rest);
        caret = carried(caret, edit->caret, at, change);
        anchor = carried(anchor, edit->anchor, at, change);
        end = code_line_start(document, i) + line.length;
    }
    if (text.length != end - start &&
        code_document_replace(document, start, end, buffer_text(&text), false)) {
        text_edit_move(edit, anchor, false);
        text_edit_move(edit, caret, true);
    }
    buffer_free(&text);
}

static LineChange add_level(Line line, const Block *block) {
    return (LineChange){.column = 0, .removed = 0, .added = is_blank(line) ? "" : block->text.text};
}

static LineChange drop_level(Line line, const Block *block) {
    const size_t indent = code_indent(line);
    const size_t left = outdented(line.chars, indent, block->text.text);
    return (LineChange){.column = left, .removed = indent - left, .added = ""};
}

static LineChange add_comment(Line line, const Block *block) {
    return is_blank(line)
               ? (LineChange){.column = 0, .removed = 0, .added = ""}
               : (LineChange){.column = block->column, .removed = 0, .added = block->text.text};
}

/* The bytes of the comment marker that a line starts with, and of a blank after it. */
static size_t comment_length(Line line, const Block *block) {
    const char *code = line.chars + code_indent(line);
    const size_t marker = strlen(block->text.text) - 1;
    return strncmp(code, block->text.text, marker) == 0 ? marker + (code[marker] == ' ') : 0;
}

static LineChange drop_comment(Line line, const Block *block) {
    return (LineChange){
        .column = code_indent(line), .removed = comment_length(line, block), .added = ""};
}

void code_indent_more(CodeDocument *document) {
    const TextEdit *edit = &document->edit;
    const Block block = selected_block(document, indent_unit(document));
    if (edit->caret != edit->anchor) {
        change_lines(document, &block, add_level);
        return;
    }
    const size_t column = edit->caret - code_line_start(document, block.first);
    code_document_replace(document, edit->caret, edit->caret,
                          block.text.text + column % strlen(block.text.text), false);
}

void code_indent_less(CodeDocument *document) {
    const Block block = selected_block(document, indent_unit(document));
    change_lines(document, &block, drop_level);
}

bool code_erase_indent(CodeDocument *document) {
    const TextEdit *edit = &document->edit;
    const Line line = code_line(document, caret_line(document));
    const size_t start = code_line_start(document, caret_line(document));
    const size_t column = edit->caret - start;
    if (edit->caret != edit->anchor || column == 0 || column > code_indent(line))
        return false;
    const size_t left = outdented(line.chars, column, indent_unit(document).text);
    return code_document_replace(document, start + left, edit->caret, "", false);
}

void code_toggle_comment(CodeDocument *document) {
    Block block = selected_block(
        document, format_label("%s ", language_info(document->language)->lexicon->line_comment));
    bool commented = true;
    block.column = SIZE_MAX;
    for (int i = block.first; i <= block.last; i++) {
        const Line line = code_line(document, i);
        if (is_blank(line))
            continue;
        const size_t indent = code_indent(line);
        commented &= comment_length(line, &block) > 0;
        block.column = MIN(block.column, indent);
    }
    change_lines(document, &block, commented ? drop_comment : add_comment);
}

void code_copy(CodeDocument *document, Ui *ui, bool cut) {
    const TextEdit *edit = &document->edit;
    size_t start = text_edit_selection_start(edit);
    size_t end = text_edit_selection_end(edit);
    if (start == end) {
        start = text_edit_line_start(edit, start);
        end = text_edit_line_end(edit, end);
        end += end < edit->text.length;
    }
    if (start == end)
        return;
    char *text = string_copy_part(code_text(document) + start, end - start);
    ui_set_clipboard(ui, text);
    free(text);
    if (cut)
        code_document_replace(document, start, end, "", false);
}

void code_paste(CodeDocument *document, Ui *ui) {
    const char *text = ui_clipboard(ui);
    if (*text)
        text_edit_insert(&document->edit, text);
    code_document_sync(document);
}
