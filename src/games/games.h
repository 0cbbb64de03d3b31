/* The one table of games, in the order of the home screen and of Ctrl+1, Ctrl+2 and so on. */
#pragma once

#include "engine/game.h"

int games_count(void);
const Game *games_get(int index);
int games_find(const char *id); /* its position, or -1 */

/* The same for the game that a save names, with the reason if there is none. */
int games_find_for_save(const char *id, Error *error);
