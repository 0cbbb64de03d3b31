/* The inside of a Fonts. For the text files of this layer only. */
#pragma once

#include "platform/glyph.h"

typedef struct {
    Table entries;
    size_t added_bytes; /* since it was last swept */
    uint64_t pass;
} LayoutCache;

struct Fonts {
    Typefaces typefaces;
    Glyphs glyphs;
    LayoutCache layouts;
    float cap_height[FACE_COUNT]; /* as a share of the size */
};

void layout_cache_trim(LayoutCache *cache);
void layout_cache_free(LayoutCache *cache);
