/* The program's one window and its input. Pointer positions are in pixels. The creator owns the
 * Window. */
#pragma once

#include "platform/draw.h"
#include "platform/input.h"

enum {
    WINDOW_MIN_WIDTH = 960,
    WINDOW_MIN_HEIGHT = 600,
};

/* In the desktop's units. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
    bool placed; /* x and y are known */
    bool maximized;
} WindowPlace;

/* What the program wants of the window just now. */
typedef struct {
    Label title;
    Cursor cursor;
    bool full_screen;
    bool use_gpu;
    /* In percent. When it rises, a window too small for it grows as far as its screen allows. */
    int zoom;
    bool typing;
    Rect caret; /* pixels */
} WindowState;

typedef struct Window Window;

/* A place that is on no monitor is moved onto one. */
Window *window_open(WindowPlace place, const WindowState *state, Error *error);
void window_close(Window *window);

/* Waits for input until the clock reaches `deadline`; false if none came. */
bool window_next_event(Window *window, int64_t deadline, Event *event);

/* `density` is the pixels in one of the desktop's units. */
void window_size(Window *window, int *width, int *height, float *density);

/* False if the window had to be made anew, for another way of drawing or a new scale, and could not
 * be. */
bool window_apply(Window *window, const WindowState *state, Error *error);

void window_show(Window *window, const DrawList *list);
void window_set_icon(Window *window, const Image *icon);
WindowPlace window_place(const Window *window);
