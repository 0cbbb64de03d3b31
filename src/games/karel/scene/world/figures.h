/* Karel the robot and a pile of beepers, each drawn to suit a corner `cell` units wide. */
#pragma once

#include "base/format.h"
#include "games/karel/rules/world.h"
#include "ui/ui.h"

static const Color BEEPER_COLOR = 0xFFF5B82EU;

extern const Vec KAREL_WAYS[KAREL_FACINGS]; /* each facing as a direction on the screen */

void karel_draw_robot(Ui *ui, Vec center, float cell, KarelFacing facing, bool crashed);
void karel_draw_pile(Ui *ui, Vec center, float cell, int32_t count);

Label karel_pile_label(int32_t count); /* "12", "40k", "∞" */

/* Drawn before the robot, to set it off from paint. */
void karel_draw_robot_rim(Ui *ui, Vec center, float cell, KarelFacing facing);

/* A triangle, for where the robot would be too small. */
void karel_draw_pointer(Ui *ui, Vec center, float cell, KarelFacing facing);
