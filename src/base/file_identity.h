/* Whether two paths lead to one file, through links, hard links or other spellings. */
#pragma once

#include "base/common.h"

#include <stdio.h>

/* Also true of two paths at which the same new file would be made. */
bool file_is_same(const char *a, const char *b);

/* Whether the stream is open on the file at `path`. */
bool file_is_stream(const char *path, FILE *stream);
