/* What SDL 2.26 cannot do for a window on a scaled Windows display. Its surface has the window's
 * size in the desktop's units, and is copied to the screen as if they were pixels. On other systems
 * these do nothing. */
#pragma once

struct SDL_Window;
struct SDL_Surface;
struct SDL_Rect;

void win32_window_pixels(struct SDL_Window *window, int *width, int *height);

/* `picture` has the window's size in pixels, and the format SDL_PIXELFORMAT_RGB888. */
void win32_window_show(struct SDL_Window *window, const struct SDL_Surface *picture,
                       const struct SDL_Rect *parts, int count);

/* After a change of scale, SDL works out the window's size in units with the old scale. This makes
 * it look again. */
void win32_window_remeasure(struct SDL_Window *window);
