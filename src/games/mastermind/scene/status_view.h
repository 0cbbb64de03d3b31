/* The first panel on the right: the mode, how the game stands or ended, and New game. After a
 * ranked win it is the end card, with the place and the name for the leader board. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"

/* Cuts itself off the top of `column`. */
void mastermind_draw_status(const MastermindState *state, Host *host, Rect *column);
