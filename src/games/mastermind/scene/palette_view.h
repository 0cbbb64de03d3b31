/* The column of colours, with the Clear Color and Guess buttons. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"
#include "games/mastermind/scene/drag.h"

Move mastermind_draw_palette(const MastermindState *state, Host *host,
                             const MastermindLayout *layout, PegDrag *drag);
