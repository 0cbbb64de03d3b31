#include "games/karel/scene/world/card.h"

#include "games/karel/formats/world_read.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/scene/world/figures.h"

static const char CARD_WORLD[] = "Dimension: (4, 3)\n"
                                 "Wall: (3, 1) west\nWall: (3, 2) west\n"
                                 "Beeper: (3, 3) 1\nBeeper: (4, 1) 3\n";

void karel_draw_card(Ui *ui, Rect rect) {
    WorldFile file;
    if (!ui->drawing || !karel_world_read(CARD_WORLD, WORLD_DIALECT_JAVA, &file, NULL))
        return;
    const World *world = &file.world;
    GridView view = {0};
    grid_view_layout(&view, ui, rect_inset(rect, SPACE_GAP, SPACE_GAP), world->avenues,
                     world->streets);
    karel_draw_contents(ui, &view, world, true);
    karel_draw_robot(ui, karel_screen_position(&view, world, world->robot.corner), view.cell,
                     world->robot.facing, false);
    world_free(&file.world);
}
