/* The world editor on the screen: its header, the world with the fields beside it, and its tools.
 */
#pragma once

#include "games/karel/scene/builder/builder.h"
#include "games/karel/scene/world/pane.h"

/* A guest's world goes into its assignment, so it has no Save and is never shown as unsaved. */
void karel_builder_draw_header(const WorldBuilder *builder, Ui *ui, Rect rect, bool is_guest);
void karel_builder_draw_world(WorldBuilder *builder, WorldPane *pane, Ui *ui, Rect rect);
void karel_builder_draw_tools(WorldBuilder *builder, Ui *ui, Rect rect);
