/* Keeps typing in order under IBus. When a key ends a composition, as Space ends a Korean syllable,
 * SDL queues the key and its text before the confirmed text. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Call with each event as it is taken from SDL. True if it has been put back, behind such text. */
bool input_order_postpone(const SDL_Event *event);
