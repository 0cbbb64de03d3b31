#include "base/memory.h"
#include "platform/keyboard_layout.h"
#include "platform/library.h"

#include <SDL.h>
#include <SDL_syswm.h>

#if defined(SDL_VIDEO_DRIVER_X11)

#include <X11/XKBlib.h>

enum { KEYCODE_OFFSET = 8 };

typedef struct {
    KeyboardLayout layout;
    Display *display;
    void *library;
    Status (*get_state)(Display *, unsigned, XkbStatePtr);
    Bool (*look_up)(Display *, KeyCode, unsigned, unsigned *, KeySym *);
} X11Layout;

static uint32_t character(KeyboardLayout *layout, int place, KeyLevel level) {
    const X11Layout *own = (X11Layout *)layout;
    XkbStateRec state = {0};
    own->get_state(own->display, XkbUseCoreKbd, &state);
    const unsigned held =
        (level & LEVEL_SHIFT ? ShiftMask : 0U) | (level & LEVEL_ALT_GR ? Mod5Mask : 0U);
    unsigned used = 0;
    KeySym symbol = NoSymbol;
    own->look_up(own->display, (KeyCode)(place + KEYCODE_OFFSET),
                 XkbBuildCoreState(held, (unsigned)state.group), &used, &symbol);
    return (uint32_t)symbol;
}

static void close_layout(KeyboardLayout *layout) {
    SDL_UnloadObject(((X11Layout *)layout)->library);
    free(layout);
}

KeyboardLayout *keyboard_layout_open_x11(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return NULL;
    X11Layout *own = NEW(X11Layout);
    const LibrarySymbol symbols[] = {{.name = "XkbGetState", .pointer = &own->get_state},
                                     {.name = "XkbLookupKeySym", .pointer = &own->look_up}};
    own->layout = (KeyboardLayout){.character = character, .close = close_layout};
    own->display = info.info.x11.display;
    own->library = library_load("libX11.so.6", symbols, COUNT_OF(symbols));
    if (own->library)
        return &own->layout;
    free(own);
    return NULL;
}

#else

KeyboardLayout *keyboard_layout_open_x11(SDL_Window *window) {
    (void)window;
    return NULL;
}

#endif
