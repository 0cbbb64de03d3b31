/* The world editor's tools at work on the world's picture, and the cursor drawn on it. */
#pragma once

#include "games/karel/scene/builder/builder.h"
#include "ui/grid_view.h"

void karel_builder_touch(WorldBuilder *builder, Ui *ui, const GridView *view, const Touch *touch);
void karel_builder_draw_marks(const WorldBuilder *builder, Ui *ui, const GridView *view);
