#include "games/karel/style/outline.h"

#include <string.h>

enum { TAB_WIDTH = 8 };

typedef struct {
    Outline *outline;
    const Lexicon *lexicon;
    int line;
    int depth;
} Scanning;

bool karel_outline_is(const Outline *outline, int position, const char *text) {
    if (position < 0 || (size_t)position >= outline->tokens.count)
        return false;
    const OutlineToken *token = &outline->tokens.items[position];
    return token->text[0] == text[0] && strncmp(token->text, text, (size_t)token->length) == 0 &&
           !text[token->length];
}

static int indent_of(const char *line) {
    int indent = 0;
    for (; *line == ' ' || *line == '\t'; line++)
        indent += *line == '\t' ? TAB_WIDTH - indent % TAB_WIDTH : 1;
    return indent;
}

/* The highlighter paints names, symbols and blanks alike, so those are told apart here. Gives the
 * token's length, or that of the blank with `is_blank` set. */
static size_t measure_token(const Scanning *scanning, const char *text, const uint8_t *kinds,
                            size_t left, bool *is_blank) {
    size_t length = 1;
    if (kinds[0] != SYNTAX_PLAIN) {
        while (length < left && kinds[length] == kinds[0])
            length++;
        return length;
    }
    length = *text == ' ' ? 1 : lexicon_blank(text, left);
    *is_blank = length > 0;
    if (length == 0)
        length = lexicon_word(text, left);
    return length > 0 ? length : MAX(lexicon_symbol(scanning->lexicon, text, left), 1);
}

static void add_line(Scanning *scanning, const char *line, const uint8_t *kinds, size_t length) {
    const int indent = indent_of(line);
    for (size_t at = 0, size; at < length; at += size) {
        bool is_blank = false;
        size = measure_token(scanning, line + at, kinds + at, length - at, &is_blank);
        const SyntaxKind kind = (SyntaxKind)kinds[at];
        if (is_blank || kind == SYNTAX_COMMENT || kind == SYNTAX_INVALID)
            continue;
        if (kind == SYNTAX_PLAIN && strchr(")]", line[at]) && scanning->depth > 0)
            scanning->depth--;
        const OutlineToken token = {.text = line + at,
                                    .length = (int)size,
                                    .line = scanning->line,
                                    .indent = indent,
                                    .depth = scanning->depth,
                                    .kind = kind,
                                    .is_word = kind != SYNTAX_STRING && kind != SYNTAX_NUMBER &&
                                               lexicon_word(line + at, size) > 0};
        ARRAY_PUSH(&scanning->outline->tokens, token);
        scanning->depth += kind == SYNTAX_PLAIN && strchr("([", line[at]);
    }
}

/* For each opening bracket or brace, the position of its partner, or else the count of tokens. */
static int *pair_brackets(const Outline *outline) {
    const int count = (int)outline->tokens.count;
    int *partners = memory_new((size_t)count + 1, sizeof *partners);
    ARRAY(int) open = {0};
    for (int i = 0; i < count; i++) {
        const OutlineToken *token = &outline->tokens.items[i];
        partners[i] = count;
        if (token->kind == SYNTAX_PLAIN && strchr("([{", token->text[0]))
            ARRAY_PUSH(&open, i);
        else if (token->kind == SYNTAX_PLAIN && strchr(")]}", token->text[0]) && open.count > 0)
            partners[ARRAY_POP(&open)] = i;
    }
    ARRAY_FREE(&open);
    return partners;
}

/* "name(...) {", "name(...) throws X {", "name = (...) => {" and "name = function (...) {". */
static void add_braced_function(Outline *outline, const int *partners, int name) {
    const int count = (int)outline->tokens.count;
    int at = name + 1;
    if (karel_outline_is(outline, at, "="))
        at += 1 + karel_outline_is(outline, at + 1, "function");
    if (!karel_outline_is(outline, at, "(") || karel_outline_is(outline, name - 1, "new"))
        return;
    at = partners[at] + 1;
    at += karel_outline_is(outline, at, "=>");
    if (karel_outline_is(outline, at, "throws")) {
        while (at < count && (outline->tokens.items[at].is_word ||
                              strchr(",.", outline->tokens.items[at].text[0])))
            at++;
    }
    if (!karel_outline_is(outline, at, "{"))
        return;
    const OutlineFunction function = {
        .name = name, .body = at, .end = MIN(partners[at] + 1, count)};
    ARRAY_PUSH(&outline->functions, function);
}

static void find_braced_functions(Outline *outline, const int *partners) {
    for (int i = 0; i < (int)outline->tokens.count; i++) {
        if (outline->tokens.items[i].is_word && outline->tokens.items[i].kind != SYNTAX_KEYWORD)
            add_braced_function(outline, partners, i);
    }
}

/* A function lasts until a line is indented no further than its "def". Lines within brackets or a
 * string do not count. */
static void find_indented_functions(Outline *outline, const int *partners) {
    const int count = (int)outline->tokens.count;
    const OutlineToken *tokens = outline->tokens.items;
    ARRAY(size_t) open = {0};
    for (int i = 0; i < count; i++) {
        const bool starts_line = i > 0 && tokens[i].line > tokens[i - 1].line &&
                                 tokens[i].depth == 0 && tokens[i].is_word;
        while (starts_line && open.count > 0 &&
               tokens[outline->functions.items[ARRAY_LAST(&open)].name].indent >= tokens[i].indent)
            outline->functions.items[ARRAY_POP(&open)].end = i;
        if (!karel_outline_is(outline, i, "def") || !karel_outline_is(outline, i + 2, "("))
            continue;
        const OutlineFunction function = {
            .name = i + 1, .body = MIN(partners[i + 2] + 1, count), .end = count};
        ARRAY_PUSH(&open, outline->functions.count);
        ARRAY_PUSH(&outline->functions, function);
    }
    ARRAY_FREE(&open);
}

Outline karel_outline(Language language, const char *text) {
    Outline outline = {0};
    Scanning scanning = {.outline = &outline, .lexicon = language_info(language)->lexicon};
    uint8_t *kinds = memory_new(strlen(text) + 1, 1);
    SyntaxState state = 0;
    for (const char *line = text; *line;) {
        const size_t length = strcspn(line, "\n");
        state = highlight_line(language, line, length, state, kinds);
        scanning.line++;
        add_line(&scanning, line, kinds, length);
        line += length + (line[length] == '\n');
    }
    free(kinds);
    int *partners = pair_brackets(&outline);
    if (language_info(language)->blocks == BLOCKS_BY_BRACES)
        find_braced_functions(&outline, partners);
    else
        find_indented_functions(&outline, partners);
    free(partners);
    return outline;
}

void karel_outline_free(Outline *outline) {
    ARRAY_FREE(&outline->tokens);
    ARRAY_FREE(&outline->functions);
}
