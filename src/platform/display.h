/* Puts draw lists on a window: painted in memory with only the changes sent, or by the graphics
 * processor. The creator owns the Display, and destroys it before the window. */
#pragma once

#include "platform/draw.h"

typedef struct Display Display;
struct SDL_Window;

/* Falls back to the other way if the one asked for cannot be had. NULL if neither can. */
Display *display_create(struct SDL_Window *window, bool use_gpu, Error *error);
void display_destroy(Display *display);

void display_size(Display *display, int *width, int *height); /* pixels */
void display_show(Display *display, const DrawList *list);

/* The window's content is lost; with `textures`, so is all that the graphics processor held. */
void display_forget(Display *display, bool textures);
