#include "games/karel/scene/world/art.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/scene/world/scenery.h"
#include "ui/label.h"

#include <string.h>

static const float SMALLEST_SHAPED_CELL = 6;
static const float SMALLEST_DOTTED_CELL = 16;
static const float SMALLEST_LETTERED_CELL = 24;
static const float WALL_SHARE = 0.07F;
static const float DOT_SHARE = 0.037F;
static const float LETTER_SIZE = 10;
/* So that a frame round the corner clears the name. */
static const float LETTER_INSET_SHARE = 0.06F;
static const float LABEL_PITCH = 28;
static const float READABLE_CONTRAST = 4.5F;
enum { MOST_SHAPED_CORNERS = 10000 };

Vec karel_grid_position(const World *world, int corner) {
    return (Vec){(float)world_avenue(world, corner) - 0.5F,
                 (float)(world->streets - world_street(world, corner)) + 0.5F};
}

Vec karel_screen_position(const GridView *view, const World *world, int corner) {
    return grid_view_to_screen(view, karel_grid_position(world, corner));
}

int karel_corner_in_grid(const World *world, Vec at) {
    const int avenue = (int)floorf(at.x) + 1;
    const int street = world->streets - (int)floorf(at.y);
    return world_contains(world, avenue, street) ? world_corner(world, avenue, street) : -1;
}

int karel_corner_at(const GridView *view, const World *world, Vec screen) {
    return karel_corner_in_grid(world, grid_view_to_grid(view, screen));
}

Color karel_paint_color(CornerColor color) {
    return COLOR_BLACK | (Color)color;
}

static int corner_of_cell(const World *world, int col, int row) {
    return world_corner(world, col + 1, world->streets - row);
}

static bool needs_raster(const GridView *view) {
    const GridRange range = grid_view_visible(view);
    const int corners = (range.end_col - range.first_col) * (range.end_row - range.first_row);
    return view->cell < SMALLEST_SHAPED_CELL || corners > MOST_SHAPED_CORNERS;
}

static Color ink_on(const Ui *ui, CornerColor paint) {
    if (paint == CORNER_BLANK)
        return ui->theme->muted;
    return color_contrast(karel_paint_color(paint), COLOR_BLACK) >= READABLE_CONTRAST ? COLOR_BLACK
                                                                                      : COLOR_WHITE;
}

/* Two letters that tell the named colours apart: "bk" for black, "be" for blue, "dg" for dark_gray.
 */
static Label abbreviated(Label name) {
    const char *second_word = strchr(name.text, '_');
    if (name.text[0] == '#')
        return name;
    return format_label("%c%c", name.text[0],
                        second_word ? second_word[1] : name.text[strlen(name.text) - 1]);
}

static void draw_paint(Ui *ui, Rect cell, CornerColor paint) {
    draw_rect(ui->draw, cell, karel_paint_color(paint));
    if (paint == CORNER_COLOR_MAX || paint == 0)
        draw_outline(ui->draw, cell, 0, 1, ui->theme->border);
    if (!ui->patterns || cell.w < SMALLEST_LETTERED_CELL)
        return;
    const float inset = roundf(cell.w * LETTER_INSET_SHARE) + SPACE_HALF;
    const Rect room = {cell.x + inset, cell.y + inset - 1, cell.w - inset - 2, LETTER_SIZE + 2};
    const Font font = {.face = FACE_BOLD, .size = LETTER_SIZE, .tabular = false};
    const Label name = karel_color_label(paint);
    const bool fits = draw_text_width(ui->draw, font, name.text, strlen(name.text)) <= room.w;
    ui_label_font(ui, room, font, ALIGN_LEFT, ink_on(ui, paint),
                  fits ? name.text : abbreviated(name).text);
}

void karel_draw_floor(WorldRaster *raster, Ui *ui, const GridView *view, const World *world) {
    if (needs_raster(view)) {
        karel_raster_draw(raster, ui, view, world);
        return;
    }
    const GridRange range = grid_view_visible(view);
    for (int row = range.first_row; row < range.end_row; row++) {
        for (int col = range.first_col; col < range.end_col; col++) {
            const int corner = corner_of_cell(world, col, row);
            if (world->colors[corner] != CORNER_BLANK)
                draw_paint(ui, grid_view_cell(view, col, row), world->colors[corner]);
            if (world->rules == RULES_REEBORG)
                karel_draw_ground(ui, world, corner, grid_view_cell(view, col, row));
        }
    }
}

static void draw_corner(Ui *ui, const GridView *view, const World *world, int corner, bool dots) {
    const Vec center = karel_screen_position(view, world, corner);
    const bool is_reeborg = world->rules == RULES_REEBORG;
    if (is_reeborg)
        karel_draw_wanted(ui, world, corner, rect_around(center, view->cell, view->cell));
    if ((is_reeborg || world->beepers[corner] > 0) &&
        karel_draw_objects(ui, world, corner, center, view->cell))
        return;
    if (is_reeborg &&
        (karel_ground_color(world, corner) ||
         items_at(&world->items, world_place(world, LAYER_GOAL_OBJECTS, corner)).count > 0))
        return;
    if (dots && view->cell >= SMALLEST_DOTTED_CELL) {
        draw_disc(ui->draw, center, fmaxf(1, DOT_SHARE * view->cell),
                  ink_on(ui, world->colors[corner]));
    } else if (dots) {
        draw_rect(ui->draw, (Rect){floorf(center.x), floorf(center.y), 1, 1},
                  ink_on(ui, world->colors[corner]));
    }
}

/* The inner walls on a corner's west and south sides. */
static void draw_walls(Ui *ui, const World *world, int corner, Rect cell, float width) {
    const float before = draw_snap(ui->draw, width / 2);
    const Rect west = {cell.x - before, cell.y - before, width, cell.h + width};
    const Rect south = {cell.x - before, rect_bottom(cell) - before, cell.w + width, width};
    if (world_has_wall(world, corner, KAREL_WEST) && !world_is_border(world, corner, KAREL_WEST)) {
        draw_rect(ui->draw, west, ui->theme->ink);
    }
    if (world_has_wall(world, corner, KAREL_SOUTH) &&
        !world_is_border(world, corner, KAREL_SOUTH)) {
        draw_rect(ui->draw, south, ui->theme->ink);
    }
}

/* Walls to the west and south, and to the north and east only those that the world has. */
static void draw_open_border(Ui *ui, const GridView *view, const World *world, float width) {
    const float before = draw_snap(ui->draw, width / 2);
    const Rect all = rect_moved(grid_view_bounds(view), -before, -before);
    const Color ink = ui->theme->ink;
    draw_rect(ui->draw, (Rect){all.x, all.y, width, all.h + width}, ink);
    draw_rect(ui->draw, (Rect){all.x, rect_bottom(all), all.w + width, width}, ink);
    for (int col = 0; col < world->avenues; col++) {
        const Rect cell = rect_moved(grid_view_cell(view, col, 0), -before, -before);
        if (world_has_wall(world, corner_of_cell(world, col, 0), KAREL_NORTH))
            draw_rect(ui->draw, (Rect){cell.x, cell.y, cell.w + width, width}, ink);
    }
    for (int row = 0; row < world->streets; row++) {
        const Rect cell = rect_moved(grid_view_cell(view, 0, row), -before, -before);
        if (world_has_wall(world, corner_of_cell(world, world->avenues - 1, row), KAREL_EAST))
            draw_rect(ui->draw, (Rect){rect_right(all), cell.y, width, cell.h + width}, ink);
    }
}

void karel_draw_contents(Ui *ui, const GridView *view, const World *world, bool dots) {
    const float width = draw_floor(ui->draw, fminf(WALL_SHARE * view->cell + 0.5F, SPACE));
    GridRange range = {0};
    if (!needs_raster(view))
        range = grid_view_visible(view);
    for (int row = range.first_row; row < range.end_row; row++) {
        for (int col = range.first_col; col < range.end_col; col++) {
            const int corner = corner_of_cell(world, col, row);
            draw_corner(ui, view, world, corner, dots);
            draw_walls(ui, world, corner, grid_view_cell(view, col, row), width);
        }
    }
    if (world->rules == RULES_OPEN) {
        draw_open_border(ui, view, world, width);
        return;
    }
    const float border = fminf(width, SPACE_HALF);
    const float outside = draw_floor(ui->draw, border / 2);
    draw_outline(ui->draw, rect_inset(grid_view_bounds(view), -outside, -outside), border, border,
                 ui->theme->ink);
}

/* Every how many corners a number is written. */
static int label_step(float cell, float pitch) {
    static const int STEPS[] = {1, 2, 5, 10, 20, 50, 100, 200, 500};
    int i = 0;
    while (i + 1 < COUNT_OF(STEPS) && (float)STEPS[i] * cell < pitch)
        i++;
    return STEPS[i];
}

void karel_draw_axes(Ui *ui, const GridView *view) {
    const GridRange range = grid_view_visible(view);
    const Rect shown = rect_intersection(grid_view_bounds(view), view->rect);
    const int across = label_step(view->cell, LABEL_PITCH);
    const int up = label_step(view->cell, CAPTION_HEIGHT);
    for (int col = range.first_col; col < range.end_col; col++) {
        const Vec at = {rect_center(grid_view_cell(view, col, 0)).x,
                        rect_bottom(shown) + AXIS_BOTTOM_GUTTER - SPACE};
        if ((col + 1) % across != 0 || at.x < shown.x || at.x > rect_right(shown))
            continue;
        ui_label(ui, rect_around(at, 2 * LABEL_PITCH, SPACE_GAP), STYLE_SMALL, ALIGN_CENTER,
                 format_label("%d", col + 1).text);
    }
    for (int row = range.first_row; row < range.end_row; row++) {
        const float y = rect_center(grid_view_cell(view, 0, row)).y;
        if ((view->rows - row) % up != 0 || y < shown.y || y > rect_bottom(shown))
            continue;
        const Rect room = {shown.x - AXIS_LEFT_GUTTER - SPACE, y - SPACE, AXIS_LEFT_GUTTER - 2,
                           SPACE_GAP};
        ui_label(ui, room, STYLE_SMALL, ALIGN_RIGHT, format_label("%d", view->rows - row).text);
    }
}
