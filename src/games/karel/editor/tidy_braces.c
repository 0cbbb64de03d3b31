/* Indentation for the languages whose blocks are in braces. The text need not compile: a missing
 * brace shows in the result, which is how a student finds it. */
#include "games/karel/editor/document.h"
#include "games/karel/editor/tidy_lines.h"

#include <string.h>

/* An open bracket. */
typedef struct {
    char opener;
    int base;        /* the indentation of the statement that opened it */
    int inside;      /* that of a statement within */
    int shift;       /* how far the line that opened it has moved */
    bool ends_line;  /* nothing follows it on that line */
    bool heads_body; /* it holds the condition of an `if` or a loop */
    bool in_case;
    bool assigns; /* the statement being read does, so a comma leaves it unfinished */
    size_t ifs;   /* how many were waiting for an `else` outside it */
} Bracket;

typedef struct {
    const char *code;
    int step;
    ARRAY(Bracket) open; /* the first stands for the file */
    ARRAY(int) ifs;      /* the indentation of each `if` that has no `else` yet */
    int base;            /* of the statement being read */
    int shift;           /* of the line being read */
    bool awaits_condition;
    bool awaits_body;
    Line previous; /* the last token */
} Layout;

static bool is_any(Line token, const char *const *words) {
    for (; *words; words++) {
        if (strlen(*words) == token.length && strncmp(*words, token.chars, token.length) == 0)
            return true;
    }
    return false;
}

#define IS(token, ...) is_any((token), (const char *const[]){__VA_ARGS__, NULL})

/* A word, a sign, or one of the pairs of signs that matter here. Its length is 0 at `end`. */
static Line token_at(const char *code, size_t at, size_t end) {
    while (at < end && code[at] == ' ')
        at++;
    Line token = {.chars = code + at, .length = 0};
    while (at + token.length < end && code_is_word_byte(token.chars[token.length]))
        token.length++;
    if (token.length > 0 || at == end)
        return token;
    token.length = MIN(2, end - at);
    if (!IS(token, "++", "--", "->", "=>"))
        token.length = 1;
    return token;
}

static size_t after(const Layout *layout, Line token) {
    return (size_t)(token.chars - layout->code) + token.length;
}

static bool is_label(const Layout *layout, const TidyLine *line, Line first) {
    const Line second = token_at(layout->code, after(layout, first), line->end);
    return IS(first, "case") || (IS(first, "default") && IS(second, ":", "->"));
}

static bool continues_statement(const Layout *layout, Line first) {
    if (IS(layout->previous, ","))
        return ARRAY_LAST(&layout->open).assigns;
    return IS(layout->previous, "+", "-", "*", "/", "%", "&", "|", "=", "?", ".", "->", "=>") ||
           IS(first, "+", "-", "*", "/", "&", "|", "=", "?", ":", ".", "extends", "implements",
              "throws");
}

static bool has_open_if(const Layout *layout) {
    return layout->ifs.count > ARRAY_LAST(&layout->open).ifs;
}

/* For a line that begins a statement, or a comment before one. */
static int statement_indent(const Layout *layout, Line first) {
    const Bracket *block = &ARRAY_LAST(&layout->open);
    if (layout->awaits_body)
        return layout->base + (IS(first, "{") ? 0 : layout->step);
    if (IS(first, "else") && has_open_if(layout))
        return ARRAY_LAST(&layout->ifs);
    return block->inside + (block->in_case ? layout->step : 0);
}

/* Within round or square brackets, a line that is lined up with the one above moves with it. */
static int choose_indent(Layout *layout, const TidyLine *line) {
    const Line first = token_at(layout->code, line->code, line->end);
    Bracket *bracket = &ARRAY_LAST(&layout->open);
    int indent = 0;
    if (IS(first, "}", ")", "]") && layout->open.count > 1) {
        indent = bracket->base;
    } else if (bracket->opener != '{') {
        indent = MAX(bracket->inside, bracket->ends_line ? 0 : line->width + bracket->shift);
    } else if (is_label(layout, line, first)) {
        bracket->in_case = true;
        indent = bracket->inside;
    } else if (!IS(first, "{") && continues_statement(layout, first)) {
        return layout->base + layout->step;
    } else {
        indent = statement_indent(layout, first);
        bracket->assigns = false;
    }
    if (line->kind == LINE_CODE)
        layout->base = indent;
    return indent;
}

static void open_bracket(Layout *layout, const TidyLine *line, Line token) {
    const Bracket bracket = {
        .opener = *token.chars,
        .base = layout->base,
        .inside = layout->base + layout->step,
        .shift = layout->shift,
        .ends_line = token_at(layout->code, after(layout, token), line->end).length == 0,
        .heads_body = layout->awaits_condition && *token.chars == '(',
        .ifs = layout->ifs.count,
    };
    ARRAY_PUSH(&layout->open, bracket);
}

static void close_bracket(Layout *layout) {
    if (layout->open.count == 1)
        return;
    const Bracket bracket = ARRAY_POP(&layout->open);
    layout->base = bracket.base;
    layout->ifs.count = bracket.ifs;
    layout->awaits_body = bracket.heads_body;
}

static void read_token(Layout *layout, const TidyLine *line, Line token) {
    const bool ends_do = IS(layout->previous, "}") && token.chars > layout->code + line->code;
    layout->awaits_body = IS(token, "else", "do");
    if (IS(token, "{", "(", "["))
        open_bracket(layout, line, token);
    else if (IS(token, "}", ")", "]"))
        close_bracket(layout);
    else if (IS(token, "if"))
        ARRAY_PUSH(&layout->ifs, layout->base);
    else if (IS(token, "else") && has_open_if(layout))
        layout->ifs.count--;
    else if (IS(token, "=") && code_is_word_byte(*layout->previous.chars) && token.chars[1] != '=')
        ARRAY_LAST(&layout->open).assigns = true;
    layout->awaits_condition = IS(token, "if", "for") || (IS(token, "while") && !ends_do);
    layout->previous = token;
}

/* A comment's later lines move with its first, and their stars line up under its star. */
static int comment_indent(const TidyLines *lines, const TidyLine *line, const TidyLine *first) {
    const bool has_stars = lines->text[line->code] == '*' && first->kind == LINE_COMMENT;
    return has_stars ? first->wanted + 1 : MAX(0, line->width + first->wanted - first->width);
}

void tidy_by_braces(TidyLines *lines, int step) {
    Layout layout = {.code = lines->code, .step = step, .previous = {.chars = ""}};
    const TidyLine *opening = lines->lines.items;
    ARRAY_PUSH(&layout.open, (Bracket){.opener = '{'});
    for (size_t i = 0; i < lines->lines.count; i++) {
        TidyLine *line = &lines->lines.items[i];
        if (line->kind == LINE_CODE || line->kind == LINE_COMMENT) {
            line->wanted = choose_indent(&layout, line);
            layout.shift = line->wanted - line->width;
            opening = line;
        } else if (line->kind == LINE_IN_COMMENT) {
            line->wanted = comment_indent(lines, line, opening);
        }
        for (Line token = token_at(layout.code, line->code, line->end); token.length > 0;
             token = token_at(layout.code, after(&layout, token), line->end))
            read_token(&layout, line, token);
    }
    ARRAY_FREE(&layout.open);
    ARRAY_FREE(&layout.ifs);
}
