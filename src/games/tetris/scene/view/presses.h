/* Key presses, shown as the caps of the player's own keys. */
#pragma once

#include "engine/host.h"
#include "games/tetris/finesse.h"

/* From the top of `room`, on as many lines as fit. The hard drop comes last. */
void tetris_presses_draw(Host *host, Rect room, Align align, const FinesseWay *way);
float tetris_presses_height(Host *host, float width, const FinesseWay *way);

Label tetris_presses_wasted(int wasted); /* "2 wasted keys" */

/* The finesse signal: what the last brick wasted, if anything, and its shortest presses. `room`
 * lies to the left of the well; this cuts what it uses off the bottom. */
void tetris_presses_draw_signal(Host *host, Rect *room, int wasted, const FinesseWay *shortest);
