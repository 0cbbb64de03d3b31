/* The inside of a Window, shared by its output and its input. */
#pragma once

#include "platform/display.h"
#include "platform/keyboard_layout.h"
#include "platform/pads.h"
#include "platform/scale_watch.h"
#include "platform/window.h"

#include <SDL.h>

struct Window {
    SDL_Window *sdl;
    Display *display;
    KeyboardLayout *layout;
    WindowState applied;
    WindowPlace place;
    bool place_is_reported; /* by the system, and no longer the one asked for */
    SDL_Cursor *cursors[CURSOR_COUNT];
    SDL_Surface *icon;
    bool text_input_on;
    bool closing; /* the close box was clicked, and SDL_QUIT is still to come */
    bool resized; /* since window_size was last asked */
    float density;
    ScaleWatch *scale_watch;
    int64_t first_shown; /* 0 before the first frame */
    Pads *pads;          /* opened a moment after that, since finding them is slow */
    SDL_Event event;     /* the last one, which an Event's text may point into */
};

/* Notes where the window is, unless it fills the screen. */
void window_note_place(Window *window);
