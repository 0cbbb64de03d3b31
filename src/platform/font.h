/* The embedded typefaces, measured and rasterised at the output's scale. It needs no window. A
 * character that a face lacks comes from the system's fonts if one has it. The creator owns the
 * Fonts, which own their glyphs and layouts and serve one thread. */
#pragma once

#include "base/error.h"

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;

typedef struct {
    Face face;
    float size;   /* layout units */
    bool tabular; /* digits of equal width, for running numbers */
} Font;

typedef struct Fonts Fonts;

Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

float fonts_cap_height(const Fonts *fonts, Face face); /* as a share of the size */

/* Forgets glyphs and layouts if there are very many. */
void fonts_trim(Fonts *fonts);
