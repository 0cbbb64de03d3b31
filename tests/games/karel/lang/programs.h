/* Compiling and running programs from text, for the tests of the languages and the machine. Results
 * last until exit. */
#pragma once

#include "games/karel/lang/compile.h"
#include "games/karel/machine/machine.h"
#include "support/test.h"

/* Files beside the program: names and texts in turn, then NULL. */
typedef const char *const *Siblings;

Program *try_compile(const char *name, const char *text, Siblings siblings,
                     Diagnostics *diagnostics);
Program *must_compile(const char *name, const char *text,
                      Siblings siblings); /* the caller frees it */

/* An empty world of 10 x 10 with an infinite bag. The caller frees the machine. */
Machine *start_in_empty_world(const Program *program, int64_t max_steps);

/* What a run there prints, then "!KIND LINE: message" if it ends badly. */
const char *output_of(const char *name, const char *text, Siblings siblings);

/* Where Karel ends up, as "3,1 east, 4 actions". */
const char *ending_of(const char *name, const char *text, Siblings siblings);

/* Every diagnostic as "LINE:COLUMN: message", a line each, with "warning: " where it is one. */
const char *messages_of(const char *name, const char *text);

/* A SuperKarel class with `body` on line 2 as its run(), and `members` from line 4. */
const char *java_class(const char *body, const char *members);

/* `count` copies of `open`, then `middle`, then as many of `close`. */
const char *nested(const char *open, const char *middle, const char *close, int count);

#define assert_java(body, printed) \
    assert_string_equal(output_of("T.java", java_class(body, ""), NULL), printed)
#define assert_python(text, printed) assert_string_equal(output_of("t.py", text, NULL), printed)
