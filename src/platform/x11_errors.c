#include "platform/x11_errors.h"

#include "platform/library.h"

#include <SDL.h>

#if defined(SDL_VIDEO_DRIVER_X11)

#include <X11/Xlib.h>
#include <X11/Xproto.h>

/* Xlib's handler is one for the process, and takes no context. */
static XErrorHandler next_handler;

static int handle_error(Display *display, XErrorEvent *error) {
    if (error->error_code == BadWindow && error->request_code == X_SendEvent)
        return 0;
    return next_handler(display, error);
}

void x11_ignore_late_messages(void) {
    XErrorHandler (*set_handler)(XErrorHandler) = NULL;
    const LibrarySymbol symbol = {.name = "XSetErrorHandler", .pointer = &set_handler};
    /* The library stays loaded, or it would forget the handler. */
    if (SDL_getenv("DISPLAY") && library_load("libX11.so.6", &symbol, 1))
        next_handler = set_handler(handle_error);
}

#else

void x11_ignore_late_messages(void) {}

#endif
