/* Reads a maze in any of its text forms, which is told from the content. */
#pragma once

#include "games/maze/formats/reading.h"

/* Set the reading's `limit` and `order`, and zero the rest. */
bool maze_read(const Text *text, MazeReading *reading, Error *error);

MazeLikeness maze_likeness(const Text *text);
