/* The row above the well: a tab for each mode, and a button for the choices of the one in play. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/options.h"

/* Cuts its room off the top of `area`. A click triggers the mode's action. With NULL `options`
 * the tab is Train, and the button's room is the caller's. Returns that room. With `explains` the
 * tabs have tooltips, which lie over the well. */
Rect tetris_mode_bar_draw(Host *host, Ui *ui, Rect *area, const TetrisOptions *options,
                          bool explains);
