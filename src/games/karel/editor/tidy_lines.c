#include "games/karel/editor/tidy_lines.h"

#include "games/karel/lang/compile.h"

#include <string.h>

static size_t prose_length(const Lexicon *lexicon, const char *text, size_t length, int depth);

/* The code within a template's ${ } may hold strings and templates of its own. */
static size_t template_length(const Lexicon *lexicon, const char *text, size_t length, int depth) {
    int braces = 0;
    size_t at = 1;
    if (depth > PROGRAM_MAX_NESTING)
        return length;
    while (at < length && (braces > 0 || text[at] != '`')) {
        size_t size = 0;
        if (braces > 0) {
            size = prose_length(lexicon, text + at, length - at, depth + 1);
            braces += (text[at] == '{') - (text[at] == '}');
        } else if (text[at] == '\\' || string_starts_with(text + at, "${")) {
            size = 2;
            braces = text[at] == '$';
        }
        at += MAX(size, 1);
    }
    return MIN(at + 1, length);
}

static size_t prose_length(const Lexicon *lexicon, const char *text, size_t length, int depth) {
    return lexicon->templates && *text == '`' ? template_length(lexicon, text, length, depth)
                                              : lexicon_comment_or_string(lexicon, text, length);
}

/* A slash where no operand has just ended opens a regular expression, which may hold quotes. */
static size_t pattern_length(const char *text, char previous) {
    if (*text != '/' || !strchr("(,=:[!&|?{;", previous))
        return 0;
    size_t at = 1;
    for (bool in_set = false; text[at] && text[at] != '\n' && (in_set || text[at] != '/'); at++) {
        in_set = text[at] == '[' || (in_set && text[at] != ']');
        at += text[at] == '\\' && text[at + 1] && text[at + 1] != '\n';
    }
    return at + (text[at] == '/');
}

/* A line end within a comment or string is masked too, which is how the next line is known to
 * begin in one. */
static char *mask_prose(const Lexicon *lexicon, const char *text) {
    const size_t length = strlen(text);
    char *code = string_copy(text);
    char previous = ';';
    for (size_t at = 0; at < length;) {
        const char *rest = text + at;
        size_t size = prose_length(lexicon, rest, length - at, 0);
        const bool is_comment = size > 0 && (*rest == '/' || *rest == *lexicon->line_comment);
        if (size == 0 && lexicon->templates)
            size = pattern_length(rest, previous);
        if (size > 0) {
            memset(code + at, is_comment ? ' ' : '"', size);
        } else if ((size = lexicon_blank(rest, length - at)) > 0) {
            memset(code + at, ' ', size);
        } else {
            size = MAX(lexicon_word(rest, length - at), 1);
        }
        if (code[at] != ' ' && code[at] != '\n')
            previous = code[at];
        at += size;
    }
    return code;
}

static TidyLine read_line(const TidyLines *lines, size_t start) {
    const char *text = lines->text;
    TidyLine line = {.start = start, .code = start, .end = start + strcspn(text + start, "\n")};
    for (size_t size; (size = lexicon_blank(text + line.code, line.end - line.code)) > 0;) {
        line.width += text[line.code] == '\t' ? TIDY_TAB_WIDTH - line.width % TIDY_TAB_WIDTH : 1;
        line.code += size;
    }
    for (size_t at = line.end; at > start && !line.last; at--)
        line.last = lines->code[at - 1] == ' ' ? '\0' : lines->code[at - 1];

    const char before = start > 0 ? lines->code[start - 1] : '\n';
    if (before == '"')
        line.kind = LINE_IN_STRING;
    else if (line.code == line.end)
        line.kind = LINE_BLANK;
    else if (before == ' ')
        line.kind = LINE_IN_COMMENT;
    else
        line.kind = line.last ? LINE_CODE : LINE_COMMENT;
    return line;
}

TidyLines tidy_lines_read(const Lexicon *lexicon, const char *text) {
    TidyLines lines = {.text = text, .code = mask_prose(lexicon, text)};
    ARRAY_PUSH(&lines.lines, read_line(&lines, 0));
    while (text[ARRAY_LAST(&lines.lines).end]) {
        const TidyLine next = read_line(&lines, ARRAY_LAST(&lines.lines).end + 1);
        ARRAY_PUSH(&lines.lines, next);
    }
    return lines;
}

void tidy_lines_free(TidyLines *lines) {
    free(lines->code);
    ARRAY_FREE(&lines->lines);
}
