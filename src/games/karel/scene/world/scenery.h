/* Draws what a corner holds in any course's world: tiles, objects of every kind, and what a
 * Reeborg world's goal asks for there. */
#pragma once

#include "games/karel/rules/objects.h"
#include "ui/ui.h"

/* Tiles, obstacles, bridges, the goal's flag, and the places that chance may choose. */
void karel_draw_ground(Ui *ui, const World *world, int corner, Rect cell);

/* The colour that stands for a corner's tiles where it is too small for more; 0 if it has none. */
Color karel_ground_color(const World *world, int corner);

void karel_draw_object(Ui *ui, const World *world, Pile pile, Vec center, float cell);

/* Every pile on the corner, smaller if there are several. False if there is none. */
bool karel_draw_objects(Ui *ui, const World *world, int corner, Vec center, float cell);

/* The objects and walls that the goal wants on this corner, and that are not there yet. */
void karel_draw_wanted(Ui *ui, const World *world, int corner, Rect cell);
