/* The column beside the world: the goal's picture, where Karel stands and what Karel carries. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/studio/studio.h"

void karel_world_facts_draw(WorldRaster *goal_raster, Host *host, const KarelStudio *studio,
                            Rect rect);
