#include "games/karel/editor/starter.h"

#include <string.h>

static const char PLACEHOLDER[] = "pass";

static bool is_placeholder(Line line) {
    const size_t indent = code_indent(line);
    return line.length - indent == strlen(PLACEHOLDER) &&
           memcmp(line.chars + indent, PLACEHOLDER, strlen(PLACEHOLDER)) == 0;
}

static bool ends_block(const CodeDocument *document, int line) {
    const size_t indent = code_indent(code_line(document, line));
    return indent > 0 && (line + 1 == code_line_count(document) ||
                          code_indent(code_line(document, line + 1)) < indent);
}

static bool is_gap(const CodeDocument *document, int number) {
    const Line line = code_line(document, number);
    const size_t indent = code_indent(line);
    return indent == line.length || is_placeholder(line) ||
           code_kinds(document)[code_line_start(document, number) + indent] == SYNTAX_COMMENT;
}

/* The first block that ends in a blank line, a comment or `pass` has been left for the student.
 * Failing that, the first block of all will do. -1 if there is none. */
static int find_gap(const CodeDocument *document) {
    int first = -1;
    for (int line = 0; line < code_line_count(document); line++) {
        if (!ends_block(document, line))
            continue;
        if (is_gap(document, line))
            return line;
        if (first < 0)
            first = line;
    }
    return first;
}

void code_go_to_gap(CodeDocument *document) {
    const int number = find_gap(document);
    if (number < 0)
        return;
    const Line line = code_line(document, number);
    const size_t start = code_line_start(document, number);
    text_edit_move(&document->edit, start + code_indent(line), false);
    text_edit_move(&document->edit, start + line.length, is_placeholder(line));
}
