#include "platform/win32_window.h"

#include <SDL.h>

#if defined(_WIN32)

#include <SDL_syswm.h>
#include <limits.h>

static HWND handle_of(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    const SDL_bool known = SDL_GetWindowWMInfo(window, &info);
    return known && info.subsystem == SDL_SYSWM_WINDOWS ? info.info.win.window : NULL;
}

void win32_window_pixels(SDL_Window *window, int *width, int *height) {
    RECT rect;
    if (!GetClientRect(handle_of(window), &rect) || IsRectEmpty(&rect))
        return;
    *width = rect.right;
    *height = rect.bottom;
}

void win32_window_show(SDL_Window *window, const SDL_Surface *picture, const SDL_Rect *parts,
                       int count) {
    HWND handle = handle_of(window);
    HDC context = handle ? GetDC(handle) : NULL;
    if (!context)
        return;
    for (const SDL_Rect *part = parts; part < parts + count; part++) {
        /* The bitmap is just the part's rows. A negative height says that they run downwards. */
        const BITMAPINFO rows = {.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                               .biWidth = picture->w,
                                               .biHeight = -part->h,
                                               .biPlanes = 1,
                                               .biBitCount = sizeof(Uint32) * CHAR_BIT,
                                               .biCompression = BI_RGB}};
        const char *first = (const char *)picture->pixels + (ptrdiff_t)part->y * picture->pitch;
        SetDIBitsToDevice(context, part->x, part->y, (DWORD)part->w, (DWORD)part->h, part->x, 0, 0,
                          (UINT)part->h, first, &rows, DIB_RGB_COLORS);
    }
    ReleaseDC(handle, context);
}

void win32_window_remeasure(SDL_Window *window) {
    SetWindowPos(handle_of(window), NULL, 0, 0, 0, 0,
                 SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

#else

/* NOLINTNEXTLINE(readability-non-const-parameter): they are written on Windows */
void win32_window_pixels(SDL_Window *window, int *width, int *height) {
    (void)window, (void)width, (void)height;
}

void win32_window_show(SDL_Window *window, const SDL_Surface *picture, const SDL_Rect *parts,
                       int count) {
    (void)window, (void)picture, (void)parts, (void)count;
}

void win32_window_remeasure(SDL_Window *window) {
    (void)window;
}

#endif
