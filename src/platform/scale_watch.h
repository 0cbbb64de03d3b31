/* Notices when a Wayland monitor's scale is changed. Unless both SDL and the compositor are recent,
 * SDL reads it only when a window arrives on the monitor. The creator owns the ScaleWatch. */
#pragma once

#include "base/common.h"

typedef struct ScaleWatch ScaleWatch;
struct SDL_Window;

/* A change also wakes the event loop. */
ScaleWatch *scale_watch_open(struct SDL_Window *window);
void scale_watch_close(ScaleWatch *watch);

/* Once for each change, the new scale, rounded up to a whole number; else 0. */
int scale_watch_take_change(ScaleWatch *watch);
