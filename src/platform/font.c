#include "platform/glyph.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/utf8.h"

#include <SDL_ttf.h>
#include <string.h>

extern const Asset embedded_fonts[];

/* Opened only when a character is in none of the embedded faces. */
static const char *const SYSTEM_FONTS[] = {
#if defined(_WIN32)
    "C:/Windows/Fonts/segoeui.ttf", "C:/Windows/Fonts/seguisym.ttf",
    "C:/Windows/Fonts/msyh.ttc",    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf", "C:/Windows/Fonts/LeelawUI.ttf",
#elif defined(__APPLE__)
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/System/Library/Fonts/Apple Symbols.ttf",
#else
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf",
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
#endif
};

enum {
    SOURCE_COUNT = FACE_COUNT + COUNT_OF(SYSTEM_FONTS),
    MEASURING_SIZE = 2000,
    POINTS_PER_INCH = 72,
    LARGEST_PIXEL_SIZE = 600,
    CODEPOINT_BITS = 21,
};

/* One font file, opened twice: large and unhinted to measure, and at whatever size was last drawn.
 */
typedef struct {
    TTF_Font *measuring;
    TTF_Font *drawing;
    int drawing_size; /* in quarter pixels */
    bool tried;
} Source;

typedef struct {
    float advance;
    int source;
    bool known;
} Metric;

struct Fonts {
    Source sources[SOURCE_COUNT];
    Metric ascii[FACE_COUNT][ASCII_END];
    float cap_height[FACE_COUNT];
    Table metrics; /* of other characters */
    /* At MEASURING_SIZE, doubled plus one, so that 0 can mean not yet measured. */
    int16_t kerning[FACE_MONO][ASCII_END][ASCII_END];
    MaskCache glyphs;
};

static TTF_Font *open_source(int source, int hinting) {
    SDL_RWops *stream =
        source < FACE_COUNT
            ? SDL_RWFromConstMem(embedded_fonts[source].bytes, (int)embedded_fonts[source].length)
            : SDL_RWFromFile(SYSTEM_FONTS[source - FACE_COUNT], "rb");
    TTF_Font *font = stream ? TTF_OpenFontRW(stream, 1, MEASURING_SIZE) : NULL;
    if (font)
        TTF_SetFontHinting(font, hinting);
    return font;
}

static TTF_Font *measuring_font(Fonts *fonts, int index) {
    Source *source = &fonts->sources[index];
    if (!source->tried)
        source->measuring = open_source(index, TTF_HINTING_NONE);
    source->tried = true;
    return source->measuring;
}

/* Glyphs are drawn GLYPH_PHASES times too wide, and hinted only from top to bottom. */
static TTF_Font *drawing_font(Fonts *fonts, int index, int quarter_pixels) {
    Source *source = &fonts->sources[index];
    if (!source->drawing)
        source->drawing = open_source(index, TTF_HINTING_LIGHT);
    if (source->drawing && source->drawing_size != quarter_pixels) {
        TTF_SetFontSizeDPI(source->drawing, quarter_pixels, POINTS_PER_INCH,
                           POINTS_PER_INCH / GLYPH_PHASES);
        source->drawing_size = quarter_pixels;
    }
    return source->drawing;
}

Fonts *fonts_create(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start the font library: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
    for (int face = 0; face < FACE_COUNT; face++) {
        int top = 0;
        TTF_Font *font = measuring_font(fonts, face);
        if (!font || TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &top, NULL) != 0) {
            error_set(error, "cannot read the built-in %s font: %s", embedded_fonts[face].name,
                      TTF_GetError());
            fonts_destroy(fonts);
            return NULL;
        }
        fonts->cap_height[face] = (float)top / MEASURING_SIZE;
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < SOURCE_COUNT; i++) {
        TTF_CloseFont(fonts->sources[i].measuring);
        TTF_CloseFont(fonts->sources[i].drawing);
    }
    table_free(&fonts->metrics, free);
    mask_cache_free(&fonts->glyphs);
    free(fonts);
    TTF_Quit();
}

void fonts_trim(Fonts *fonts) {
    mask_cache_trim(&fonts->glyphs);
}

float glyph_cap_height(Fonts *fonts, Face face) {
    return fonts->cap_height[face];
}

static int find_source(Fonts *fonts, Face face, uint32_t codepoint) {
    if (TTF_GlyphIsProvided32(fonts->sources[face].measuring, codepoint))
        return (int)face;
    for (int i = 0; i < SOURCE_COUNT; i++) {
        TTF_Font *font = measuring_font(fonts, i);
        if (font && TTF_GlyphIsProvided32(font, codepoint))
            return i;
    }
    return (int)face;
}

static Metric *metric_slot(Fonts *fonts, Face face, uint32_t codepoint) {
    if (codepoint < ASCII_END)
        return &fonts->ascii[face][codepoint];
    const uint64_t key = (uint64_t)face << CODEPOINT_BITS | codepoint;
    Metric *metric = table_find(&fonts->metrics, key);
    if (!metric) {
        metric = NEW(Metric);
        table_add(&fonts->metrics, key, metric);
    }
    return metric;
}

static const Metric *metric_of(Fonts *fonts, Face face, uint32_t codepoint) {
    Metric *metric = metric_slot(fonts, face, codepoint);
    if (metric->known)
        return metric;
    int advance = 0;
    const int source = find_source(fonts, face, codepoint);
    TTF_GlyphMetrics32(fonts->sources[source].measuring, codepoint, NULL, NULL, NULL, NULL,
                       &advance);
    *metric = (Metric){.advance = (float)advance / MEASURING_SIZE, .source = source, .known = true};
    return metric;
}

float glyph_advance(Fonts *fonts, Face face, uint32_t codepoint) {
    return metric_of(fonts, face, codepoint)->advance;
}

/* Shaping a pair is slow, so only those with a letter that leans over or away from its neighbour
 * are measured. */
static bool may_be_kerned(uint32_t first, uint32_t second) {
    if (first >= ASCII_END || second >= ASCII_END || first <= ' ' || second <= ' ')
        return false;
    return strchr("AFKLPTVWYfrvwy", (int)first) ||
           (strchr("ATVWYvwy", (int)second) && SDL_isalpha((int)first));
}

/* A pair's kerning is its shaped width less the advances of its characters. */
float glyph_kerning(Fonts *fonts, Face face, uint32_t first, uint32_t second) {
    if (face == FACE_MONO || !may_be_kerned(first, second))
        return 0;
    int16_t *stored = &fonts->kerning[face][first][second];
    if (*stored == 0) {
        /* The blanks keep overhanging ink out of the width. */
        const char pair[] = {' ', ' ', (char)first, (char)second, ' ', ' ', '\0'};
        float apart = 0;
        int width = 0;
        for (const char *at = pair; *at; at++)
            apart += glyph_advance(fonts, face, (uint32_t)*at) * MEASURING_SIZE;
        const bool measured = TTF_SizeUTF8(fonts->sources[face].measuring, pair, &width, NULL) == 0;
        *stored = (int16_t)((measured ? width - (int)lroundf(apart) : 0) * 2 + 1);
    }
    return (float)(*stored - 1) / 2 / MEASURING_SIZE;
}

static bool row_is_blank(const SDL_Surface *surface, int y) {
    const uint8_t *row = (const uint8_t *)surface->pixels + y * surface->pitch;
    for (int x = 0; x < surface->w; x++) {
        if (row[x])
            return false;
    }
    return true;
}

/* Averages a wide glyph down to pixels. `pen` is where in the surface its origin lies. */
static Mask *narrow_glyph(MaskCache *cache, uint64_t key, const SDL_Surface *wide, SDL_Point pen,
                          int phase) {
    int top = 0;
    int bottom = wide->h;
    while (top < bottom && row_is_blank(wide, top))
        top++;
    while (top < bottom && row_is_blank(wide, bottom - 1))
        bottom--;
    const int before = (pen.x + GLYPH_PHASES - 1) / GLYPH_PHASES;
    const int shift = before * GLYPH_PHASES - pen.x + phase;
    const int width = (wide->w + shift + GLYPH_PHASES - 1) / GLYPH_PHASES;
    Mask *mask = mask_add(cache, key, width, bottom - top);
    mask->left = -before;
    mask->top = top - pen.y;
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = (const uint8_t *)wide->pixels + (top + y) * wide->pitch;
        for (int x = 0; x < mask->width; x++) {
            const int start = x * GLYPH_PHASES - shift;
            int sum = 0;
            for (int i = MAX(start, 0); i < MIN(start + GLYPH_PHASES, wide->w); i++)
                sum += row[i];
            mask->alpha[y * mask->width + x] = (uint8_t)(sum / GLYPH_PHASES);
        }
    }
    return mask;
}

static uint64_t glyph_key(Face face, int size, uint32_t codepoint, int phase) {
    /* Mixing starts with an exclusive or, so the size is shifted clear of the character's bits. */
    const uint64_t character = (uint64_t)face << CODEPOINT_BITS | codepoint;
    const uint64_t sized = hash_mix(character, (uint64_t)size << (2 * CODEPOINT_BITS));
    return hash_mix(sized, (uint64_t)phase);
}

/* Rendering is the slow part, so one wide rendering gives the masks of all the phases. */
const Mask *glyph_mask(Fonts *fonts, Face face, float pixel_size, uint32_t codepoint, int phase) {
    const int size =
        (int)(CLAMP(pixel_size, 1.0F, (float)LARGEST_PIXEL_SIZE) * GLYPH_PHASES + 0.5F);
    const Mask *found = mask_find(&fonts->glyphs, glyph_key(face, size, codepoint, phase));
    if (found)
        return found;

    const SDL_Color ink = {.r = COLOR_FULL, .g = COLOR_FULL, .b = COLOR_FULL, .a = COLOR_FULL};
    const SDL_Color paper = {.r = 0, .g = 0, .b = 0, .a = COLOR_FULL};
    TTF_Font *font = drawing_font(fonts, metric_of(fonts, face, codepoint)->source, size);
    SDL_Surface *wide = font ? TTF_RenderGlyph32_Shaded(font, codepoint, ink, paper) : NULL;
    if (!wide)
        return mask_add(&fonts->glyphs, glyph_key(face, size, codepoint, phase), 0, 0);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, codepoint, &left, NULL, NULL, &top, NULL);
    const SDL_Point pen = {MAX(0, -left), MAX(TTF_FontAscent(font), top)};
    const Mask *phases[GLYPH_PHASES];
    for (int i = 0; i < GLYPH_PHASES; i++) {
        phases[i] = narrow_glyph(&fonts->glyphs, glyph_key(face, size, codepoint, i), wide, pen, i);
    }
    SDL_FreeSurface(wide);
    return phases[phase];
}
