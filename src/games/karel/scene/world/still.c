#include "games/karel/scene/world/still.h"

#include "games/karel/scene/world/figures.h"
#include "games/karel/scene/world/scenery.h"

static const float SMALLEST_ROBOT_CELL = 16;
static const float NUMBERED_PILE_CELL = 22;
static const float PILE_SHARE = 0.7F;
static const float PILE_OFFSET = 0.3F;

void karel_draw_standing(Ui *ui, const GridView *view, const World *world) {
    const Vec at = karel_screen_position(view, world, world->robot.corner);
    const int32_t pile = world_total_on(world, world->robot.corner);
    const bool roomy = view->cell >= SMALLEST_ROBOT_CELL;
    if (roomy && world->colors[world->robot.corner] != CORNER_BLANK)
        karel_draw_robot_rim(ui, at, view->cell, world->robot.facing);
    if (roomy)
        karel_draw_robot(ui, at, view->cell, world->robot.facing, false);
    else
        karel_draw_pointer(ui, at, fmaxf(view->cell, SPACE), world->robot.facing);
    if (pile == 0)
        return;
    const float size = fmaxf(PILE_SHARE * view->cell, pile > 1 ? NUMBERED_PILE_CELL : SPACE);
    const float offset = PILE_OFFSET * fmaxf(view->cell, size);
    karel_draw_objects(ui, world, world->robot.corner, (Vec){at.x + offset, at.y + offset}, size);
}
