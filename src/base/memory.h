/* Allocation. Everything returned here is released with free().
 * Sizes that a user's file or option decides go through memory_try, so that a shortage becomes an
 * Error. The other functions are for small bookkeeping: they never return NULL, and end the program
 * if even that cannot be had. */
#pragma once

#include "base/error.h"

#include <stdlib.h>

#define NEVER_NULL __attribute__((returns_nonnull))

/* Zeroed room for `count` items, or NULL with the error set. */
void *memory_try(size_t count, size_t item_size, Error *error);

NEVER_NULL void *memory_new(size_t count, size_t item_size); /* zeroed */
NEVER_NULL void *memory_resize(void *block, size_t count, size_t item_size);
NEVER_NULL void *memory_copy(const void *block, size_t size);
NEVER_NULL void *memory_or_give_up(void *block); /* for what a library has allocated */

#define NEW(Type) ((Type *)memory_new(1, sizeof(Type)))
