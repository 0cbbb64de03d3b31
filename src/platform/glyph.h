/* Single glyphs of the Fonts, for the draw list. Widths are shares of the font's size, so that a
 * layout is the same at every scale. */
#pragma once

#include "platform/font.h"
#include "platform/mask.h"

enum { GLYPH_PHASES = 4 }; /* positions within a pixel's width */

float glyph_advance(Fonts *fonts, Face face, uint32_t codepoint);
float glyph_kerning(Fonts *fonts, Face face, uint32_t first, uint32_t second);
float glyph_cap_height(Fonts *fonts, Face face);

/* Valid until fonts_trim. A blank has a mask of no size. */
NEVER_NULL const Mask *glyph_mask(Fonts *fonts, Face face, float pixel_size, uint32_t codepoint,
                                  int phase);

/* Forgets the masks if there are very many. */
void fonts_trim(Fonts *fonts);
