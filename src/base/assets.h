/* The files under assets/, compiled into the executable. They live as long as the program. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *name;  /* the path below assets/, such as "mazes/small.maze" */
    const char *bytes; /* followed by a NUL */
    size_t length;
} Asset;

/* NULL if there is no such file. */
const Asset *asset_find(const char *name);

/* Steps through the assets whose names begin with `prefix`, in sorted order. Start with NULL; NULL
 * ends. */
const Asset *asset_next(const char *prefix, const Asset *previous);
