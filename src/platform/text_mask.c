#include "platform/text_mask.h"

#include "platform/font_parts.h"

const Mask *text_glyph_mask(Fonts *fonts, const TextRun *run, const TextGlyph *glyph,
                            float pixel_size) {
    return glyph_mask(&fonts->glyphs, run->font, pixel_size, glyph->id, 0);
}
