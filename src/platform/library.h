/* Functions of a system library that is loaded while the program runs, so that the program also
 * starts on a machine without it. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *name;
    void *pointer; /* the address of the variable that takes the symbol's address */
} LibrarySymbol;

/* NULL unless the library and every symbol are there. Release it with SDL_UnloadObject. */
void *library_load(const char *file, const LibrarySymbol *symbols, int count);
