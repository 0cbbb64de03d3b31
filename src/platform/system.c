#include "platform/system.h"

#include "base/buffer.h"
#include "base/os.h"
#include "base/path.h"
#include "base/str.h"

#include <SDL.h>
#include <limits.h>
#include <string.h>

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

static bool needs_escape(unsigned char byte) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~:";
#ifdef _WIN32
    /* Windows would read escaped bytes in its legacy code page, not as UTF-8. */
    if (byte > SCHAR_MAX)
        return false;
#endif
    return !strchr(PLAIN, byte);
}

char *system_file_url(const char *path) {
    Buffer url = {0};
    if (!path_is_separator(path[0]))
        buffer_add(&url, "file:///"); /* a drive letter follows */
    else
        buffer_add(&url, path_is_separator(path[1]) ? "file:" : "file://"); /* a server, or none */
    for (const char *at = path; *at; at++) {
        if (path_is_separator(*at))
            buffer_add_char(&url, '/');
        else if (needs_escape((unsigned char)*at))
            buffer_printf(&url, "%%%02X", (unsigned char)*at);
        else
            buffer_add_char(&url, *at);
    }
    return buffer_take(&url);
}

static bool show(const char *path, FileKind kind) {
    char *absolute = SDL_WasInit(SDL_INIT_VIDEO) ? os_resolve(path) : NULL;
    char *url = absolute && os_info(absolute).kind == kind ? system_file_url(absolute) : NULL;
    const bool shown = url && SDL_OpenURL(url) == 0;
    free(url);
    free(absolute);
    return shown;
}

/* The URL of anything but a folder would open or run that file. */
bool system_show_in_folder(const char *path) {
    char *folder = path_folder(path);
    const bool shown = show(folder, FILE_FOLDER);
    free(folder);
    return shown;
}

bool system_show_pdf(const char *path) {
    return string_ends_with_folded(path, ".pdf") && show(path, FILE_REGULAR);
}
