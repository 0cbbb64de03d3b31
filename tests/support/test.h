/* cmocka, and what most tests need besides. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/json.h"

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* Fails with the error's message unless `call` succeeds. */
#define assert_ok(call, error) check_ok((call), (error), __FILE__, __LINE__)
void check_ok(bool succeeded, const Error *error, const char *file, int line);

/* A path in a folder of this test program's own, which is removed when it ends. The string lasts as
 * long. */
const char *scratch_path(const char *name);

/* Writes a file there, with any folders that its name needs, and returns its path. */
const char *scratch_file(const char *name, const char *text);

/* A file's content, which lasts until the program ends. Fails the test if it cannot be read. */
const char *file_text(const char *path);

/* Has `block` freed when the program ends, and returns it. */
void *keep_until_exit(void *block);

/* The value at a path such as "world.karel" or "guesses.0.black", printed as JSON; "" if there is
 * none. */
const char *json_at(const cJSON *json, const char *path);
const char *json_text_at(const char *text, const char *path);
