/* The window's size, and the scale at which the program is drawn in it. */
#pragma once

#include "base/common.h"

typedef struct {
    int width;     /* pixels */
    int height;    /* pixels */
    float density; /* pixels in one of the desktop's units */
    bool full_screen;
} Viewport;

/* Pixels in a layout unit. `zoom` is in percent. */
float viewport_scale(const Viewport *viewport, int zoom);

/* False while the window is too small for that zoom. */
bool viewport_fits(const Viewport *viewport, int zoom);
