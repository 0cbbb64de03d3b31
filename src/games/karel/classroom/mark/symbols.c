#include "games/karel/classroom/mark/symbols.h"

#include "base/hash.h"
#include "games/karel/style/outline.h"

#include <ctype.h>
#include <string.h>

enum { MOST_SYMBOLS = 4000 };

typedef enum { SYMBOL_NAME = 1, SYMBOL_STRING, SYMBOL_BEGIN, SYMBOL_END } FixedSymbol;

static bool is_one_of(const Outline *outline, int position, const char *const *words) {
    for (; *words; words++) {
        if (karel_outline_is(outline, position, *words))
            return true;
    }
    return false;
}

/* turnLeft and turn_left are one word. */
static uint32_t hash_token(const OutlineToken *token) {
    uint64_t hash = 0;
    for (int i = 0; i < token->length; i++) {
        if (token->text[i] != '_')
            hash = hash_mix(hash, (uint64_t)tolower((unsigned char)token->text[i]));
    }
    return (uint32_t)hash;
}

/* A function of the student's that has a command's name, such as turnRight, can be renamed too. */
static bool is_defined(const Outline *outline, const OutlineToken *token) {
    for (size_t i = 0; i < MIN(outline->functions.count, (size_t)MOST_SYMBOLS); i++) {
        const OutlineToken *name = &outline->tokens.items[outline->functions.items[i].name];
        if (name->length == token->length &&
            memcmp(name->text, token->text, (size_t)name->length) == 0)
            return true;
    }
    return false;
}

/* 0 for a token that does not count. A string by itself on its lines is a comment. */
static uint32_t symbol_of(const Outline *outline, int position) {
    static const char *const IGNORED[] = {"public", "private", "protected", "static", "final",
                                          "void",   "def",     "function",  "pass",   "this",
                                          "self",   "let",     "var",       "const",  NULL};
    const OutlineToken *token = &outline->tokens.items[position];
    if (token->kind == SYNTAX_STRING)
        return position > 0 && token[-1].line == token->line ? SYMBOL_STRING : 0;
    if (!token->is_word && token->length == 1 && strchr("(){};:,.", token->text[0]))
        return 0;
    if (!token->is_word)
        return hash_token(token);
    if (is_one_of(outline, position, IGNORED))
        return 0;
    const bool is_name = token->kind == SYNTAX_PLAIN ||
                         (token->kind != SYNTAX_KEYWORD && is_defined(outline, token));
    return is_name ? SYMBOL_NAME : hash_token(token);
}

typedef struct {
    Symbols *symbols;
    const Outline *outline;
    const char *text;
    int file;
    int function;
} Reducing;

static void add_symbol(const Reducing *reducing, int position, uint32_t value) {
    const OutlineToken *token = &reducing->outline->tokens.items[position];
    const Symbol symbol = {.value = value,
                           .function = reducing->function,
                           .file = reducing->file,
                           .line = token->line,
                           .offset = (int)(token->text - reducing->text),
                           .length = token->length};
    if (value != 0 && reducing->symbols->count < MOST_SYMBOLS)
        ARRAY_PUSH(reducing->symbols, symbol);
}

static void add_tokens(const Reducing *reducing, int from, int to) {
    for (int i = from; i < to && reducing->symbols->count < MOST_SYMBOLS; i++)
        add_symbol(reducing, i, symbol_of(reducing->outline, i));
}

/* What lies outside all functions counts as one more, but for the lines that every program has. */
static void add_outside(const Reducing *reducing, int from, int to) {
    static const char *const HEADINGS[] = {"import", "from", "package", "class", "__name__", NULL};
    const OutlineToken *tokens = reducing->outline->tokens.items;
    while (from < to) {
        int end = from;
        bool is_heading = false;
        for (; end < to && tokens[end].line == tokens[from].line; end++)
            is_heading = is_heading || is_one_of(reducing->outline, end, HEADINGS);
        if (!is_heading)
            add_tokens(reducing, from, end);
        from = end;
    }
}

void karel_add_symbols(Symbols *symbols, Language language, const char *text, int file) {
    Outline outline = karel_outline(language, text);
    Reducing reducing = {.symbols = symbols, .outline = &outline, .text = text, .file = file};
    for (int pass = 0; pass < 2; pass++) {
        int done = 0;
        reducing.function = (int)symbols->count;
        for (size_t i = 0; i < outline.functions.count; i++) {
            const OutlineFunction *function = &outline.functions.items[i];
            if (function->name < done)
                continue; /* it lies in the one before */
            if (pass == 0) {
                reducing.function = (int)symbols->count;
                add_symbol(&reducing, function->name, SYMBOL_BEGIN);
                add_tokens(&reducing, function->name + 1, function->end);
                add_symbol(&reducing, function->end - 1, SYMBOL_END);
            } else {
                add_outside(&reducing, done, function->name);
            }
            done = function->end;
        }
        if (pass == 1)
            add_outside(&reducing, done, (int)outline.tokens.count);
    }
    karel_outline_free(&outline);
}

uint64_t karel_gram_at(const Symbols *symbols, size_t position) {
    if (position + GRAM_SYMBOLS > symbols->count ||
        symbols->items[position].function != symbols->items[position + GRAM_SYMBOLS - 1].function)
        return 0;
    uint64_t hash = 0;
    for (size_t i = 0; i < GRAM_SYMBOLS; i++)
        hash = hash_mix(hash, symbols->items[position + i].value);
    return hash;
}
