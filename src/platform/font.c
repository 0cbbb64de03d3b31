#include "platform/font_parts.h"

#include <SDL_ttf.h>

enum { MEASURING_SIZE = 2000 };

/* Lines are centred by their capitals. A font's tables need not state that height, so an H is
 * measured, which also proves that the file can be drawn. */
static bool measure_capitals(const FontFile *file, float *height) {
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->length);
    TTF_Font *font = stream ? TTF_OpenFontRW(stream, 1, MEASURING_SIZE) : NULL;
    if (!font)
        return false;
    int top = 0;
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    const bool measured = TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &top, NULL) == 0;
    TTF_CloseFont(font);
    *height = (float)top / MEASURING_SIZE;
    return measured;
}

Fonts *fonts_create(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start the font library: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
    typefaces_init(&fonts->typefaces);
    bool readable = true;
    for (int face = 0; readable && face < FACE_COUNT; face++)
        readable =
            measure_capitals(&fonts->typefaces.all.items[face]->file, &fonts->cap_height[face]);
    if (!readable) {
        error_set(error, "cannot read a built-in font: %s", TTF_GetError());
        fonts_destroy(fonts);
        fonts = NULL;
    }
    TTF_Quit();
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts)
        return;
    layout_cache_free(&fonts->layouts);
    glyphs_free(&fonts->glyphs);
    typefaces_free(&fonts->typefaces);
    free(fonts);
}

float fonts_cap_height(const Fonts *fonts, Face face) {
    return fonts->cap_height[face];
}

void fonts_trim(Fonts *fonts) {
    mask_cache_trim(&fonts->glyphs.masks);
    layout_cache_trim(&fonts->layouts);
}
