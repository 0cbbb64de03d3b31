/* Reads a maze in any of its forms, which is told from the content. */
#pragma once

#include "games/maze/formats/reading.h"

/* Set what the reading is given, and zero the rest. */
bool maze_read(const Text *text, MazeReading *reading, Error *error);

/* The same for the bytes of a file, which may be a picture. It takes them over, as text_adopt does.
 */
bool maze_read_bytes(char *bytes, size_t length, MazeReading *reading, Error *error);

MazeLikeness maze_likeness(const Text *text);
