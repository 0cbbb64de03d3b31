/* Draws a whole list through an SDL_Renderer. Masks and images become textures, which a Gpu owns
 * and can always make again. A Gpu that is zeroed but for its renderer is ready. */
#pragma once

#include "platform/stroke.h"

typedef struct {
    struct SDL_Renderer *renderer; /* not owned */
    Table textures;
    size_t bytes;
} Gpu;

void gpu_draw(Gpu *gpu, const DrawList *list);
void gpu_release_textures(Gpu *gpu);
