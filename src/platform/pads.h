/* Game controllers, whenever they are plugged in, as key events. The left stick acts as the
 * direction pad, and a held direction repeats like a held key. They are polled, because letting SDL
 * watch them wakes the program 900 times a second. Each is the first or the second controller for
 * as long as it is plugged in; any more share those two places. The creator owns the Pads. */
#pragma once

#include "platform/input.h"

typedef struct Pads Pads;

Pads *pads_open(void);
void pads_close(Pads *pads);

/* Reads the controllers if it is time to, and gives the next change. */
bool pads_next_event(Pads *pads, int64_t now, Event *event);

/* When to ask again. */
int64_t pads_due(const Pads *pads);
