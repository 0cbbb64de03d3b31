/* Taking paths apart and putting them together, without touching the disk. A `char *` result is the
 * caller's to free; a `const char *` result points into the argument. */
#pragma once

#include "base/memory.h"

bool path_is_separator(char character);
bool path_has_folder(const char *path);
bool path_is_absolute(const char *path);

const char *path_name(const char *path);        /* "a/b.txt" gives "b.txt" */
const char *path_extension(const char *path);   /* ".txt", or "" */
NEVER_NULL char *path_stem(const char *path);   /* "b" */
NEVER_NULL char *path_folder(const char *path); /* "a", or "." when there is none */
NEVER_NULL char *path_join(const char *folder, const char *name);

/* Whether a name without folders can be a file on every system that Quadrille runs on; if not, says
 * why. */
bool path_check_name(const char *name, Error *error);
