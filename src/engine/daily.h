/* What makes a game the game of a date. Each date has a seed of its own, above any that host_seed
 * deals, so a game says which date it belongs to however it was started: from the home screen, by
 * its code or from a save. */
#pragma once

#include "engine/game.h"

enum { NO_DAY = -1 };

/* Codes that people have passed round depend on it, so it never changes. */
uint64_t daily_seed(int day);

/* The day whose game that is, or NO_DAY. */
int daily_day_of(const Game *game, const Share *share);
