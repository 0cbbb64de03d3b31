/* The world with Karel and the trail, and beside it the goal's picture and Karel's facts.
 * A zeroed WorldPane is ready; karel_world_pane_free releases its pixels and zeroes it. */
#pragma once

#include "games/karel/scene/actions.h"
#include "games/karel/scene/run/effects.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/scene/world/facts.h"
#include "games/karel/studio/studio.h"

typedef struct {
    GridView view;
    Rect room; /* that the view was given */
    WorldRaster raster;
    WorldRaster goal_raster;
    Vec followed; /* in cells: the view follows it only when it moves */
} WorldPane;

void karel_world_pane_draw(WorldPane *pane, Host *host, const KarelStudio *studio,
                           KarelEffects *effects, WorldOffers offers, Rect rect);
void karel_world_pane_act(WorldPane *pane, KarelAction action);
void karel_world_pane_free(WorldPane *pane);

/* The steps of drawing it, for the world editor, which has its own pointer and its own column. */

/* Draws the panel and lays the view out. Returns the column beside it. */
Rect karel_world_pane_begin(WorldPane *pane, Ui *ui, const World *world, Rect rect);
Touch karel_world_pane_touch(const WorldPane *pane, Ui *ui);

/* Makes `focus` the point that zooming keeps in place, and with `scrolls` keeps it in view. */
void karel_world_pane_follow(WorldPane *pane, Ui *ui, const World *world, Vec focus, bool scrolls);

/* With Karel at `robot`, in cells. */
void karel_world_pane_paint(WorldPane *pane, Ui *ui, const KarelStudio *studio, Vec robot);

/* What may be drawn on. */
Rect karel_world_pane_clip(const WorldPane *pane);
