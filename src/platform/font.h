/* The embedded typefaces, measured and rasterised at the output's scale. It needs no window. A
 * character that a face lacks comes from the system's fonts if one has it. The creator owns the
 * Fonts, and the Fonts own their glyphs. */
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
