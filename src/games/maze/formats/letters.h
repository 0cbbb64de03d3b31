/* The wall-letter forms: three pairs of numbers, then a letter for two walls of each square. The
 * letters L | _ - give the left and bottom walls, and 7 | _ * the top and right. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/formats/sink.h"

/* Every error has a line and column. */
bool maze_letters_read(const Text *text, MazeReading *reading, Error *error);
MazeLikeness maze_letters_likeness(const Text *text);

/* Whether it begins with more numbers than a header has, or is nothing but a few. */
bool maze_letters_has_more_numbers(const Text *text);

/* With L | _ -, which cannot tell a solid square from one that is walled in. */
void maze_letters_write(const Maze *maze, MazeSink *sink);
