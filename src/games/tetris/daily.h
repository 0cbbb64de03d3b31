/* The game of each date, and how far the scene's game has come. See Game.daily and Game.attempt. */
#pragma once

#include "engine/outcome.h"

DailyGame tetris_daily(int day);
Attempt tetris_attempt(const Scene *scene);
