/* A glyph is drawn GLYPH_PHASES times too wide, hinted only from top to bottom, and then averaged
 * down once for each place within a pixel. */
#include "platform/glyph.h"

#include "base/hash.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum {
    POINTS_PER_INCH = 72,
    LARGEST_PIXEL_SIZE = 600,
    FIXED_ONE = 64, /* FreeType's sizes are in 64ths */
    ID_BITS = 16,
    SIZE_SHIFT = 40,
};

typedef struct {
    const uint8_t *alpha;
    int pitch;
    int width;
    int height;
    /* its top left corner, from the pen */
    int left;
    int top;
} Picture;

void glyphs_free(Glyphs *glyphs) {
    if (glyphs->library)
        FT_Done_FreeType(glyphs->library); /* and its faces */
    ARRAY_FREE(&glyphs->sources);
    mask_cache_free(&glyphs->masks);
}

static FT_Face sized_face(Glyphs *glyphs, const FontFile *font, int size) {
    if (!glyphs->library && FT_Init_FreeType(&glyphs->library) != 0)
        return NULL;
    while (glyphs->sources.count <= (size_t)font->number)
        ARRAY_PUSH(&glyphs->sources, (GlyphSource){0});
    GlyphSource *source = &glyphs->sources.items[font->number];
    if (!source->tried && FT_New_Memory_Face(glyphs->library, font->bytes, (FT_Long)font->length,
                                             font->index, &source->face) != 0)
        source->face = NULL;
    source->tried = true;
    FT_Face face = source->face;
    if (!face || source->size == size)
        return face;
    source->size = size;
    if (FT_IS_SCALABLE(face)) {
        FT_Set_Char_Size(face, 0, (FT_F26Dot6)size * FIXED_ONE, POINTS_PER_INCH,
                         POINTS_PER_INCH / GLYPH_PHASES);
    } else {
        FT_Select_Size(face, face->num_fixed_sizes - 1);
    }
    return face;
}

/* A colour emoji font holds pictures of one size, which FreeType has turned grey. Each new pixel is
 * the mean of those that it covers. Returns the new pixels, for the caller to free. */
static uint8_t *resize(Picture *picture, float across) {
    const Picture old = *picture;
    const int width = (int)ceilf((float)old.width * across);
    const int height = (int)ceilf((float)old.height * across / GLYPH_PHASES);
    uint8_t *alpha = memory_new((size_t)width * (size_t)height + 1, 1);
    for (int y = 0; y < height; y++) {
        const int top = y * old.height / height;
        const int rows = MAX(1, (y + 1) * old.height / height - top);
        for (int x = 0; x < width; x++) {
            const int left = x * old.width / width;
            const int columns = MAX(1, (x + 1) * old.width / width - left);
            int sum = 0;
            for (int i = 0; i < rows * columns; i++)
                sum += old.alpha[(top + i / columns) * old.pitch + left + i % columns];
            alpha[y * width + x] = (uint8_t)(sum / (rows * columns));
        }
    }
    *picture = (Picture){.alpha = alpha,
                         .pitch = width,
                         .width = width,
                         .height = height,
                         .left = (int)lroundf((float)old.left * across),
                         .top = (int)lroundf((float)old.top * across / GLYPH_PHASES)};
    return alpha;
}

/* Empty if the glyph cannot be drawn. */
static Picture render(FT_Face face, uint32_t id) {
    const FT_Int32 flags = FT_IS_SCALABLE(face) ? FT_LOAD_NO_BITMAP : FT_LOAD_DEFAULT;
    if (FT_Load_Glyph(face, id, flags | (FT_Int32)(FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT)) != 0)
        return (Picture){0};
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    if (bitmap->pixel_mode != FT_PIXEL_MODE_GRAY || bitmap->pitch <= 0)
        return (Picture){0};
    return (Picture){.alpha = bitmap->buffer,
                     .pitch = bitmap->pitch,
                     .width = (int)bitmap->width,
                     .height = (int)bitmap->rows,
                     .left = face->glyph->bitmap_left,
                     .top = -face->glyph->bitmap_top};
}

static const Mask *narrow(MaskCache *cache, uint64_t key, const Picture *wide, int phase) {
    const int left = (int)floorf((float)(wide->left + phase) / GLYPH_PHASES);
    const int shift = wide->left + phase - left * GLYPH_PHASES;
    Mask *mask =
        mask_add(cache, key, (wide->width + shift + GLYPH_PHASES - 1) / GLYPH_PHASES, wide->height);
    mask->left = left;
    mask->top = wide->top;
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = wide->alpha + (ptrdiff_t)y * wide->pitch;
        for (int x = 0; x < mask->width; x++) {
            const int start = x * GLYPH_PHASES - shift;
            int sum = 0;
            for (int i = MAX(start, 0); i < MIN(start + GLYPH_PHASES, wide->width); i++)
                sum += row[i];
            mask->alpha[y * mask->width + x] = (uint8_t)(sum / GLYPH_PHASES);
        }
    }
    return mask;
}

static uint64_t glyph_key(const FontFile *font, int size, uint32_t id, int phase) {
    /* Mixing starts with an exclusive or, so the size is shifted clear of the glyph's bits. */
    const uint64_t glyph = (uint64_t)font->number << ID_BITS | id;
    return hash_mix(hash_mix(glyph, (uint64_t)size << SIZE_SHIFT), (uint64_t)phase);
}

/* Rendering is the slow part, so one wide rendering gives the masks of all the phases. */
const Mask *glyph_mask(Glyphs *glyphs, const FontFile *font, float pixel_size, uint32_t id,
                       int phase) {
    const int size =
        (int)(CLAMP(pixel_size, 1.0F, (float)LARGEST_PIXEL_SIZE) * GLYPH_PHASES + 0.5F);
    const Mask *found = mask_find(&glyphs->masks, glyph_key(font, size, id, phase));
    if (found)
        return found;
    FT_Face face = sized_face(glyphs, font, size);
    Picture wide = face ? render(face, id) : (Picture){0};
    uint8_t *resized = NULL;
    if (face && wide.height > 0 && !FT_IS_SCALABLE(face))
        resized = resize(&wide, (float)size / (float)MAX(1, face->size->metrics.x_ppem));
    const Mask *phases[GLYPH_PHASES];
    for (int i = 0; i < GLYPH_PHASES; i++)
        phases[i] = narrow(&glyphs->masks, glyph_key(font, size, id, i), &wide, i);
    free(resized);
    return phases[phase];
}
