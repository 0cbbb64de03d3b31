/* Stencils for outlines, from a word and from a picture. On success the caller frees `bits`. */
#pragma once

#include "games/maze/rules/outlines.h"

enum { MAZE_LONGEST_WORD = 24 }; /* characters */

/* In any script that a font here has. */
bool maze_stencil_of_word(const char *word, MazeStencil *stencil, Error *error);

/* The silhouette of a byte of lightness for each pixel, row by row, which is what stands out from
 * the edge. Specks are left out. */
bool maze_stencil_of_greys(const uint8_t *greys, int width, int height, MazeStencil *stencil,
                           Error *error);

bool maze_stencil_of_picture(const char *path, MazeStencil *stencil, Error *error);
