#include "platform/gpu.h"

#include "base/hash.h"

#include <SDL.h>
#include <limits.h>

enum {
    TEXTURE_BYTES = 64 * MIB,
    TEXTURE_OVERHEAD = 4 * KIB,
};

static void destroy_texture(void *texture) {
    SDL_DestroyTexture(texture);
}

void gpu_release_textures(Gpu *gpu) {
    table_free(&gpu->textures, destroy_texture);
    gpu->bytes = 0;
}

static SDL_Texture *add_texture(Gpu *gpu, uint64_t key, const Color *pixels, int width,
                                int height) {
    SDL_Texture *texture = SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture)
        return NULL;
    SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof(Color));
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    table_add(&gpu->textures, key, texture);
    gpu->bytes += (size_t)width * (size_t)height * sizeof(Color) + TEXTURE_OVERHEAD;
    return texture;
}

/* White, with the mask as its alpha, so that one texture can be tinted to any colour. */
static SDL_Texture *mask_texture(Gpu *gpu, const Mask *mask) {
    SDL_Texture *texture = table_find(&gpu->textures, mask->key);
    if (texture)
        return texture;
    const size_t count = (size_t)mask->width * (size_t)mask->height;
    Color *pixels = memory_new(count, sizeof(Color));
    for (size_t i = 0; i < count; i++)
        pixels[i] = (Color)mask->alpha[i] << COLOR_ALPHA_SHIFT | ~COLOR_BLACK;
    texture = add_texture(gpu, mask->key, pixels, mask->width, mask->height);
    free(pixels);
    return texture;
}

static SDL_Rect to_rect(Box box) {
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static void draw_placed_image(Gpu *gpu, const PlacedImage *placed, SDL_Rect clip) {
    const Image *image = &placed->image;
    const uint64_t size =
        hash_mix((uint64_t)image->width << (sizeof(int) * CHAR_BIT), (uint64_t)image->height);
    const uint64_t key = hash_mix(hash_mix(size, (uintptr_t)image->pixels), image->version);
    SDL_Texture *texture = table_find(&gpu->textures, key);
    if (!texture)
        texture = add_texture(gpu, key, image->pixels, image->width, image->height);
    const SDL_Rect whole = to_rect(placed->whole);
    SDL_RenderSetClipRect(gpu->renderer, &clip);
    SDL_RenderCopy(gpu->renderer, texture, NULL, &whole);
    SDL_RenderSetClipRect(gpu->renderer, NULL);
}

static void draw_stroke(Gpu *gpu, const DrawList *list, const Stroke *stroke) {
    const SDL_Rect rect = to_rect(stroke->box);
    const SDL_Color color = {.r = (Uint8)(stroke->color >> COLOR_RED_SHIFT),
                             .g = (Uint8)(stroke->color >> COLOR_GREEN_SHIFT),
                             .b = (Uint8)stroke->color,
                             .a = (Uint8)(stroke->color >> COLOR_ALPHA_SHIFT)};
    if (stroke->image) {
        draw_placed_image(gpu, &list->images.items[stroke->image - 1], rect);
    } else if (stroke->mask) {
        SDL_Texture *texture = mask_texture(gpu, stroke->mask);
        SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
        SDL_SetTextureAlphaMod(texture, color.a);
        const SDL_Rect part = {rect.x - stroke->x, rect.y - stroke->y, rect.w, rect.h};
        SDL_RenderCopy(gpu->renderer, texture, &part, &rect);
    } else {
        SDL_SetRenderDrawColor(gpu->renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(gpu->renderer, &rect);
    }
}

void gpu_draw(Gpu *gpu, const DrawList *list) {
    if (gpu->bytes > TEXTURE_BYTES)
        gpu_release_textures(gpu);
    SDL_SetRenderDrawBlendMode(gpu->renderer, SDL_BLENDMODE_BLEND);
    for (size_t i = 0; i < list->strokes.count; i++)
        draw_stroke(gpu, list, &list->strokes.items[i]);
}
