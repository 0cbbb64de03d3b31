/* Lists the files in what a teacher gives: folders, zips within zips, and saved games. Only the
 * text of programs is kept. Nothing is written, and no link is followed. */
#pragma once

#include "base/progress.h"
#include "games/karel/classroom/collect/collection.h"

enum { ZIP_MAX_DEPTH = 3 };

/* Fails if one of the paths cannot be read, if they pass a limit together, or if it is cancelled.
 * A file or zip within them fails alone. */
bool karel_gather(Collection *collection, const char *const *paths, size_t count, Progress progress,
                  Error *error);
