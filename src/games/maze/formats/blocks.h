/* Mazes of blocks, one character to a square: # is solid, and the open squares have no walls
 * between them. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/formats/sink.h"

bool maze_blocks_read(const Text *text, MazeReading *reading, Error *error);
MazeLikeness maze_blocks_likeness(const Text *text);

/* Whether blocks can hold the maze: it has solid squares, no other walls, and a start apart from
 * its finish. */
bool maze_blocks_can_hold(const Maze *maze);
void maze_blocks_write(const Maze *maze, MazeSink *sink);
