/* Stars, keys and doors. A key and its door share a shape as well as a colour. */
#pragma once

#include "games/maze/rules/locks.h"
#include "games/maze/scene/view/look.h"

/* Three stars in the middle of `rect`, as tall as it is. One that was not earned is small as well
 * as pale. */
void maze_draw_stars(Ui *ui, Rect rect, int earned);

/* A regular polygon with a corner at the top. */
void maze_draw_polygon(Ui *ui, Vec center, float radius, int sides, Color color);

const char *maze_lock_name(int lock); /* "round" */

/* In a square with that side. */
void maze_draw_key(Ui *ui, Vec center, float side, int lock, bool pale);

/* The doors, and the keys that are not among those held, as far as the look shows their cells. */
void maze_draw_locks(Ui *ui, const GridView *view, const MazeLook *look, const MazeLocks *locks,
                     unsigned keys);
