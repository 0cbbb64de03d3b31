/* The maze itself, kept inside the PNG pictures that Quadrille writes, so that those of every grid
 * read back exactly. It is in private chunks whose name tells an editor to drop them when it
 * changes the pixels. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/formats/sink.h"

#define MAZE_PNG_RECORD_CHUNK "maZE"

/* The chunks' content, before it is compressed. */
void maze_png_record_write(const Maze *maze, MazeSink *sink);

/* From the bytes of any picture file. False, with no error, if it has no sound record. */
bool maze_png_record_read(const uint8_t *bytes, size_t length, MazeReading *reading);
