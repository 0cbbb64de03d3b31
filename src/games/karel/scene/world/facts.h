/* The column beside the world: the goal's picture, where Karel stands and what Karel carries. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/studio/studio.h"

/* The buttons that suit the work in hand. The menus always have their actions. */
typedef struct {
    bool editing;
    bool hand_in;
} WorldOffers;

void karel_world_facts_draw(WorldRaster *goal_raster, Host *host, const KarelStudio *studio,
                            WorldOffers offers, Rect rect);
