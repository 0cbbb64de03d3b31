/* The wall-letter format: three pairs of numbers, then a letter for the left and bottom walls of each square. */
#pragma once

#include "base/text.h"
#include "games/maze/rules/maze.h"

/* Refuses a maze of over `limit` squares. Every error has a line and column. On success the caller owns the maze. */
bool maze_letters_read(const Text *text, int limit, Maze *maze, Error *error);

/* How much the start of a text is like this format, whatever mistakes it has. */
typedef enum { LIKENESS_NONE, LIKENESS_SOME, LIKENESS_CLEAR } MazeLikeness;
MazeLikeness maze_letters_likeness(const Text *text);
