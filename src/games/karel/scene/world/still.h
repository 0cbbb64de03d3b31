/* Karel in a small, still picture of a world, such as a goal. */
#pragma once

#include "games/karel/scene/world/art.h"

/* With the pile that the robot would hide at its foot, since that pile is often the point of the
 * picture. */
void karel_draw_standing(Ui *ui, const GridView *view, const World *world);
