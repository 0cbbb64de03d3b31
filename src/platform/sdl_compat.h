/* Tells SDL2 itself from sdl2-compat, which has its interface and runs on SDL3. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { FIRST_COMPAT_PATCH = 50 };

static inline bool sdl_is_compat(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= FIRST_COMPAT_PATCH;
}
