/* Small pictures of a world as it starts, and of its goal if it has one. The caller fills `stage`;
 * a zeroed WorldPreview draws nothing. */
#pragma once

#include "games/karel/scene/world/art.h"
#include "games/karel/studio/stage.h"

typedef struct {
    KarelStage stage;
    WorldRaster before;
    WorldRaster after;
} WorldPreview;

/* One such picture, as large as fits, from the top left of `rect`. */
void karel_draw_small_world(WorldRaster *raster, Ui *ui, Rect rect, const World *world,
                            bool with_karel);

/* Side by side, or one above the other if that makes them larger. */
void karel_preview_draw(WorldPreview *preview, Ui *ui, Rect rect);
void karel_preview_free(WorldPreview *preview);
