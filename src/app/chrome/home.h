/* The home screen, with a card for each game. It is seated like a game, but has nothing to save. */
#pragma once

#include "engine/game.h"

extern const Game HOME_SCREEN;
