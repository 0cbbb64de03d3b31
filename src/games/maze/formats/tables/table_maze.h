/* Reads the mazes of blocks that other programs write: Pacman layouts, CS106B mazes, Moving AI
 * maps, spreadsheets, JSON rows, and walls of any character. */
#pragma once

#include "games/maze/formats/reading.h"

bool maze_table_read(const Text *text, MazeReading *reading, Error *error);

/* LIKENESS_SOME for rows of a few symbols, of which nothing tells the solid one. Plain blocks of #
 * have a reader of their own, and are LIKENESS_NONE. */
MazeLikeness maze_table_likeness(const Text *text);

/* Sets the reading's `wall_choices`, for a text that another reader made nothing of. */
void maze_table_suggest_walls(const Text *text, MazeReading *reading);
