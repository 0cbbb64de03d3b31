/* A glyph of a TextLayout as coverage, for what needs the shapes of letters and not a screen. */
#pragma once

#include "platform/mask.h"
#include "platform/text_layout.h"

/* Valid until fonts_trim. */
NEVER_NULL const Mask *text_glyph_mask(Fonts *fonts, const TextRun *run, const TextGlyph *glyph,
                                       float pixel_size);
