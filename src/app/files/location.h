/* Paths in the one spelling that the file browser compares and shows: absolute, with "/" between
 * the names, no "." or "..", and no separator at the end but for a root's. Links are not followed,
 * so Up leads back the way that one came. A `char *` result is the caller's to free. */
#pragma once

#include "base/memory.h"

/* A relative `path` starts at `base`, or with NULL in the working folder. */
NEVER_NULL char *location_of(const char *base, const char *path);

/* NULL for a root. */
char *location_parent(const char *location);

/* Whether it is that folder, or anywhere below it. */
bool location_is_within(const char *location, const char *folder);

/* The last name, or the whole of a root. */
const char *location_name(const char *location);
