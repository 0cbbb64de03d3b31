#include "games/maze/scene/view/tokens.h"

#include "games/maze/rules/levels.h"

enum { STAR_CORNERS = 10, TRIANGLE_SIDES = 3 };
static const float STAR_WAIST = 0.45F;
static const float STAR_PITCH = 1.25F; /* of a star's height */

enum { LOCK_ROUND, LOCK_TRIANGLE, LOCK_SQUARE, LOCK_CROSS };

/* None is the colour of S, F or the player, and each shows on a light panel and a dark one. */
static const struct {
    const char *name;
    Color color;
} LOCKS[MAZE_MAX_LOCKS] = {
    [LOCK_ROUND] = {.name = "round", .color = 0xFFD97F06U},
    [LOCK_TRIANGLE] = {.name = "triangle", .color = 0xFF9B5CE0U},
    [LOCK_SQUARE] = {.name = "square", .color = 0xFF0E9BB0U},
    [LOCK_CROSS] = {.name = "cross", .color = 0xFFE0509AU},
};

/* Shares of a shape's radius, which make the four look as large as each other. */
static const float TRIANGLE_REACH = 1.3F;
static const float TRIANGLE_DROP = 0.2F;
static const float SQUARE_SIDE = 1.75F;
static const float CROSS_REACH = 0.68F;
static const float CROSS_PEN = 0.65F;

/* Shares of a cell. A key stands upright, with its shape for a bow. */
static const float BOW_RADIUS = 0.23F;
static const float BOW_RISE = 0.16F;
static const float SHAFT_END = 0.36F;
static const float SHAFT_PEN = 0.11F;
static const float TOOTH_LENGTH = 0.16F;
static const float TOOTH_PITCH = 0.16F;
static const float DOOR_SIDE = 0.8F;
static const float DOOR_CORNER = 0.14F;
static const float KEYHOLE_RADIUS = 0.21F;
static const float OPEN_DOOR_PEN = 0.06F;

static const float SMALLEST_TOKEN = 12;
static const float PALE = 0.3F;
static const float PALE_KEY = 0.45F;

/* With every other corner at `inner` from the middle. */
static void draw_corners(Ui *ui, Vec center, float outer, float inner, int count, Color color) {
    Vec corners[STAR_CORNERS];
    for (int i = 0; i < count; i++) {
        const float radius = i % 2 ? inner : outer;
        const float angle = 2 * PI * (float)i / (float)count;
        corners[i] = (Vec){center.x + radius * sinf(angle), center.y - radius * cosf(angle)};
    }
    draw_polygon(ui->draw, corners, count, color);
}

void maze_draw_polygon(Ui *ui, Vec center, float radius, int sides, Color color) {
    draw_corners(ui, center, radius, radius, sides, color);
}

void maze_draw_stars(Ui *ui, Rect rect, int earned) {
    const Rect row = rect_around(rect_center(rect), MAZE_MOST_STARS * rect.h * STAR_PITCH, rect.h);
    const Color pale = color_mix(ui->theme->border, ui->theme->muted, PALE);
    for (int star = 0; star < MAZE_MOST_STARS; star++) {
        const float tip = rect.h / 2 * (star < earned ? 1 : 1 - STAR_WAIST);
        draw_corners(ui, rect_center(layout_column(row, star, MAZE_MOST_STARS, 0)), tip,
                     tip * STAR_WAIST, STAR_CORNERS, star < earned ? MAZE_AMBER : pale);
    }
}

const char *maze_lock_name(int lock) {
    return LOCKS[lock].name;
}

static void draw_shape(Ui *ui, Vec center, float radius, int lock, Color color) {
    const float reach = radius * CROSS_REACH;
    switch (lock) {
    case LOCK_ROUND: draw_disc(ui->draw, center, radius, color); break;
    case LOCK_TRIANGLE:
        center.y += radius * TRIANGLE_DROP;
        maze_draw_polygon(ui, center, radius * TRIANGLE_REACH, TRIANGLE_SIDES, color);
        break;
    case LOCK_SQUARE:
        draw_rect(ui->draw, rect_around(center, radius * SQUARE_SIDE, radius * SQUARE_SIDE), color);
        break;
    default:
        for (int sign = -1; sign <= 1; sign += 2) {
            const float rise = (float)sign * reach;
            draw_line(ui->draw, (Vec){center.x - reach, center.y - rise},
                      (Vec){center.x + reach, center.y + rise}, radius * CROSS_PEN, color);
        }
        break;
    }
}

void maze_draw_key(Ui *ui, Vec center, float side, int lock, bool pale) {
    const Color color = color_mix(ui->theme->panel, LOCKS[lock].color, pale ? PALE_KEY : 1);
    const Vec bow = {center.x, center.y - side * BOW_RISE};
    const float pen = side * SHAFT_PEN;
    draw_line(ui->draw, bow, (Vec){center.x, center.y + side * SHAFT_END}, pen, color);
    for (int tooth = 0; tooth < 2; tooth++) {
        const float y = center.y + side * (SHAFT_END - (float)tooth * TOOTH_PITCH);
        draw_line(ui->draw, (Vec){center.x, y}, (Vec){center.x + side * TOOTH_LENGTH, y}, pen,
                  color);
    }
    draw_shape(ui, bow, side * BOW_RADIUS, lock, color);
}

/* Of an open door only the frame is left. */
static void draw_door(Ui *ui, Vec center, float side, int lock, bool open) {
    const Rect frame = rect_around(center, side * DOOR_SIDE, side * DOOR_SIDE);
    const Color color = LOCKS[lock].color;
    if (open) {
        draw_outline(ui->draw, frame, side * DOOR_CORNER, fmaxf(1, side * OPEN_DOOR_PEN), color);
        return;
    }
    draw_round(ui->draw, frame, side * DOOR_CORNER, color);
    draw_shape(ui, center, side * KEYHOLE_RADIUS, lock, COLOR_WHITE);
}

void maze_draw_locks(Ui *ui, const GridView *view, const MazeLook *look, const MazeLocks *locks,
                     unsigned keys) {
    const float side = fmaxf(SMALLEST_TOKEN, view->cell);
    for (int lock = 0; lock < locks->count; lock++) {
        const MazeLock *cells = &locks->items[lock];
        const bool held = maze_has_key(keys, lock);
        const Vec door = grid_view_to_screen(view, maze_middle(look->maze, cells->door));
        const Vec key = grid_view_to_screen(view, maze_middle(look->maze, cells->key));
        if (maze_look_shows(look, cells->door))
            draw_door(ui, door, side, lock, held);
        if (!held && maze_look_shows(look, cells->key))
            maze_draw_key(ui, key, side, lock, false);
    }
}
