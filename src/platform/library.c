#include "platform/library.h"

#include <SDL.h>

void *library_load(const char *file, const LibrarySymbol *symbols, int count) {
    void *library = SDL_LoadObject(file);
    for (int i = 0; library && i < count; i++) {
        void *address = SDL_LoadFunction(library, symbols[i].name);
        if (!address) {
            SDL_UnloadObject(library);
            return NULL;
        }
        /* ISO C has no cast from this to a function pointer. */
        SDL_memcpy(symbols[i].pointer, &address, sizeof(address));
    }
    return library;
}
