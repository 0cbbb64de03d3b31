/* Glyphs as masks, for the draw list. A zeroed Glyphs is empty and ready, and owns its masks. */
#pragma once

#include "platform/mask.h"
#include "platform/typeface.h"

enum { GLYPH_PHASES = 4 }; /* positions within a pixel's width */

typedef struct {
    struct FT_FaceRec_ *face; /* NULL if it cannot be read */
    int size;                 /* as last set, in quarter pixels */
    bool tried;
} GlyphSource;

typedef struct {
    struct FT_LibraryRec_ *library;
    ARRAY(GlyphSource) sources; /* by FontFile.number */
    MaskCache masks;
} Glyphs;

void glyphs_free(Glyphs *glyphs);

/* Valid until the masks are trimmed. A blank has a mask of no size. */
NEVER_NULL const Mask *glyph_mask(Glyphs *glyphs, const FontFile *font, float pixel_size,
                                  uint32_t id, int phase);
