/* The first panel on the right: the mode, how the game stands or ended, and New game. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"

/* Cuts itself off the top of `column`. */
void mastermind_draw_status(const MastermindState *state, Host *host, Rect *column);
