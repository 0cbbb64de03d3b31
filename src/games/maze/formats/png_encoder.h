/* Encodes pixels as a PNG file, through stb_image_write. */
#pragma once

#include "games/maze/formats/sink.h"

/* Rows of bytes: one to a pixel for greys, or red, green and blue. Fails only for lack of memory.
 */
bool maze_png_encode(const uint8_t *pixels, int width, int height, int channels, MazeSink *sink);
