#include "platform/system.h"

#include "base/str.h"

#include <SDL.h>

static char *adopt(char *sdl_text) {
    char *copy = sdl_text ? string_copy(sdl_text) : NULL;
    SDL_free(sdl_text);
    return copy;
}

char *system_clipboard(void) {
    return SDL_WasInit(SDL_INIT_VIDEO) ? adopt(SDL_GetClipboardText()) : NULL;
}
bool system_set_clipboard(const char *text) {
    return SDL_WasInit(SDL_INIT_VIDEO) && SDL_SetClipboardText(text) == 0;
}
char *system_program_folder(void) {
    return adopt(SDL_GetBasePath());
}
char *system_user_folder(void) {
    return adopt(SDL_GetPrefPath(NULL, "quadrille"));
}
