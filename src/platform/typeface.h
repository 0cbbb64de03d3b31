/* The font files in use, and which of them sets a character. The system is asked only when the
 * embedded faces lack one. A Typefaces owns its files. */
#pragma once

#include "base/table.h"
#include "platform/system_fonts.h"
#include "platform/text_layout.h"

#include <hb.h>

typedef struct {
    FontFile file;
    char *path; /* NULL for an embedded face */
    hb_blob_t *blob;
    hb_font_t *shaper; /* NULL until it is first needed */
} Typeface;

typedef struct {
    ARRAY(Typeface *) all; /* by FontFile.number; the first are the Faces */
    SystemFonts *system;
    bool system_tried;
    Table answers; /* the system's, by character and weight */
} Typefaces;

void typefaces_init(Typefaces *typefaces);
void typefaces_free(Typefaces *typefaces);

/* Its lengths are in the font's own units. */
NEVER_NULL hb_font_t *typeface_shaper(Typeface *typeface);

/* For the code points of one grapheme cluster: `face` if it has them, then `neighbour` (which may
 * be NULL), the other embedded faces and the system's fonts. `face` again if none has. */
NEVER_NULL Typeface *typefaces_choose(Typefaces *typefaces, Face face, Typeface *neighbour,
                                      const uint32_t *codepoints, size_t count);
