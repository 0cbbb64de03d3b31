/* Frames pixels as a PNG file, which zlib compresses a row at a time. */
#pragma once

#include "games/maze/formats/sink.h"
#include "games/maze/rules/maze.h"

/* Rows of bytes: one to a pixel for greys, or red, green and blue. The maze, unless NULL, goes in
 * as a record. Its progress runs on from the sink's share to the end. Fails only for lack of
 * memory. */
bool maze_png_encode(const uint8_t *pixels, int width, int height, int channels, const Maze *maze,
                     MazeSink *sink);
