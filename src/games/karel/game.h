/* Karel, as the shell sees it. */
#pragma once

#include "engine/game.h"

extern const Game KAREL_GAME;
