/* A program's tokens and functions, in any language, whether or not it compiles: what style rules
 * and the search for similar work need. An Outline borrows the text. */
#pragma once

#include "base/array.h"
#include "games/karel/languages/highlight.h"

typedef struct {
    const char *text; /* not NUL-terminated */
    int length;
    int line;   /* from 1 */
    int indent; /* of its line */
    int depth;  /* of the round and square brackets that it stands in */
    SyntaxKind kind;
    bool is_word;
} OutlineToken;

/* Positions among the tokens. */
typedef struct {
    int name;
    int body; /* the first after the parameters */
    int end;  /* the first after the function */
} OutlineFunction;

typedef struct {
    ARRAY(OutlineToken) tokens;       /* without comments */
    ARRAY(OutlineFunction) functions; /* in the order of their names; one may lie in another */
} Outline;

Outline karel_outline(Language language, const char *text);
void karel_outline_free(Outline *outline);

/* False for a position outside the tokens. */
bool karel_outline_is(const Outline *outline, int position, const char *text);
