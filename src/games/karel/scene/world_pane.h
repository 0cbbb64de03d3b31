/* The world with Karel and the trail, and beside it the goal's picture and Karel's facts.
 * A zeroed WorldPane is ready; karel_world_pane_free releases its pixels and zeroes it. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "games/karel/scene/world_art.h"

typedef struct {
    GridView view;
    WorldRaster raster;
    WorldRaster goal_raster;
    Vec followed; /* where Karel was last drawn: the view follows only when that changes */
} WorldPane;

void karel_world_pane_draw(KarelScene *scene, Ui *ui, Rect rect);
void karel_world_pane_zoom(KarelScene *scene, bool in);
void karel_world_pane_free(WorldPane *pane);

/* The column at its right. */
void karel_world_facts_draw(KarelScene *scene, Ui *ui, Rect rect);
