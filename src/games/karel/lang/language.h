/* All that the rest of Karel knows about one programming language. Each front end defines its own
 * record, and languages/table.c lists them. A record is static data. */
#pragma once

#include "base/str.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/lang/lexicon.h"

/* How the library's commands are written: `turnLeft` or `turn_left`. */
typedef enum { SPELLING_CAMEL_CASE, SPELLING_SNAKE_CASE, SPELLING_COUNT } CommandSpelling;

typedef enum { BLOCKS_BY_BRACES, BLOCKS_BY_INDENTATION } BlockStyle;

struct Compilation;
struct LanguageRuntime;

/* Takes a name of the language's library, and whether it is one to call. */
typedef void (*NameVisitor)(void *context, const char *name, bool is_function);

typedef struct {
    const char *id;              /* "java". Saves, settings and JSON hold it, so it never changes */
    const char *name;            /* "Java" */
    const char *extension;       /* ".java" */
    const char *other_extension; /* or NULL */
    const char *short_name;      /* for where the name does not fit, or NULL */
    const char *switch_label;    /* "Switch to Java": a menu keeps the pointer */

    /* The front end. It starts from file 0, and sets the program's name and start. */
    void (*compile)(struct Compilation *compilation);
    const struct LanguageRuntime *runtime;
    /* Keywords, symbols and comment marks, for the lexer, the highlighter and the editor. */
    const Lexicon *lexicon;
    CommandSpelling spelling;
    WorldDialect world_dialect;

    /* A program that does nothing yet, and its file's name. */
    const char *starter_name;
    const char *starter_text;

    BlockStyle blocks;
    int indent_width;          /* in spaces, until a file shows its own */
    const char *statement_end; /* ";" or "" */

    /* For a file whose name does not tell: how the language's lines tend to begin, and text that
     * only a Karel program holds. Both lists end with NULL. */
    const char *const *line_openings;
    const char *const *signatures;
    /* Whether a text is surely a Karel program in this language, even under the default language's
     * extension. May be NULL. */
    bool (*recognize)(const char *text);

    /* For completion: the library's names that may follow `owner.`, or its global ones if `owner`
     * is NULL. May be NULL. */
    void (*list_names)(const char *owner, NameVisitor visit, void *context);
} LanguageInfo;

/* Whether a file's name ends in one of the language's extensions, in any case. */
static inline bool language_has_extension(const LanguageInfo *language, const char *name) {
    return string_ends_with_folded(name, language->extension) ||
           (language->other_extension && string_ends_with_folded(name, language->other_extension));
}
