/* Reads mazes drawn in text, with posts of + or o, walls of - and |, and squares of any one size.
 */
#pragma once

#include "games/maze/formats/reading.h"

bool maze_drawing_read(const Text *text, MazeReading *reading, Error *error);
MazeLikeness maze_drawing_likeness(const Text *text);
