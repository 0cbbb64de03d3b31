#include "games/karel/grading/world_svg.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/rules/objects.h"

/* The drawing's units. The shapes below are made for this size of corner. */
enum {
    CELL = 20,
    GUTTER = 16,
    EDGE = 2,
    NUMBER_GAP = 8,
    MOST_NUMBERS = 15,
    LARGEST_PILE_WRITTEN = 999,
};
enum {
    WIDEST_PIXELS = 340,
    LARGEST_CELL_PIXELS = 36,
    SMALLEST_CELL_PIXELS = 18,
    QUARTER_TURN = 90,
};

const char KAREL_SVG_SHAPES[] =
    "<svg width='0' height='0' style='position:absolute' aria-hidden='true'><defs>"
    "<pattern id='dots' width='20' height='20' patternUnits='userSpaceOnUse'>"
    "<circle cx='10' cy='10' r='.9' style='fill:var(--muted)'/></pattern>"
    "<path id='pile' d='M0-7 7 0 0 7-7 0z' fill='#F5B82E' stroke='#1D2330' stroke-width='.7'/>"
    "<g id='karel'><rect x='-5.5' y='-5.5' width='10' height='11' rx='2.5'/>"
    "<rect x='-.5' y='-3.5' width='3.8' height='7' rx='1.4' fill='#fff'/>"
    "<path d='M1.6-1.4v0M1.6 1.4v0' stroke='#1D2330' stroke-width='1.5' stroke-linecap='round'/>"
    "<path d='M5.8-3.2 9.4 0 5.8 3.2z'/></g></defs></svg>\n";

const char KAREL_SVG_STYLE[] =
    "svg.world{display:block;max-width:100%;height:auto}\n"
    ".world text{font-size:6.5px;text-anchor:middle;dominant-baseline:central;fill:var(--muted)}\n"
    ".world .count{font-weight:700;fill:#1D2330}\n"
    ".world .wall{fill:none;stroke:var(--ink);stroke-width:1.5;stroke-linecap:square}\n"
    ".world .robot{fill:var(--accent)}.world .robot.broken{fill:var(--bad)}\n"
    ".world .wrong{fill:none;stroke:var(--bad);stroke-width:1.4;stroke-dasharray:3 1.5}\n";

/* The corners that are shown. */
typedef struct {
    const World *world;
    int first_avenue;
    int first_street;
    int avenues;
    int streets;
} Viewport;

typedef struct {
    int x;
    int y;
} Point;

static int first_shown(int focus, int side) {
    return CLAMP(focus - SVG_MAX_SIDE / 2, 1, side - SVG_MAX_SIDE + 1);
}

static Viewport view_around(const World *world, int focus) {
    return (Viewport){.world = world,
                      .first_avenue = first_shown(world_avenue(world, focus), world->avenues),
                      .first_street = first_shown(world_street(world, focus), world->streets),
                      .avenues = MIN(world->avenues, SVG_MAX_SIDE),
                      .streets = MIN(world->streets, SVG_MAX_SIDE)};
}

static int view_corner(const Viewport *view, int index) {
    return world_corner(view->world, view->first_avenue + index % view->avenues,
                        view->first_street + index / view->avenues);
}

static Point top_left(const Viewport *view, int corner) {
    return (Point){(world_avenue(view->world, corner) - view->first_avenue) * CELL,
                   (view->first_street + view->streets - 1 - world_street(view->world, corner)) *
                       CELL};
}

static Point middle(const Viewport *view, int corner) {
    const Point at = top_left(view, corner);
    return (Point){at.x + CELL / 2, at.y + CELL / 2};
}

static bool is_shown(const Viewport *view, int corner) {
    const Point at = top_left(view, corner);
    return at.x >= 0 && at.y >= 0 && at.x < view->avenues * CELL && at.y < view->streets * CELL;
}

static void add_paint(const Viewport *view, Buffer *out) {
    for (int i = 0; i < view->avenues * view->streets; i++) {
        const int corner = view_corner(view, i);
        const CornerColor color = view->world->colors[corner];
        if (color == CORNER_BLANK)
            continue;
        const Point at = top_left(view, corner);
        buffer_printf(out, "<path d='M%d %dh%dv%dh-%dz' fill='#%06x'><title>%s</title></path>",
                      at.x, at.y, CELL, CELL, CELL, (unsigned)color, karel_color_label(color).text);
    }
}

/* Deadly tiles, and a flag on the goal. */
static void add_scenery(const Viewport *view, Buffer *out) {
    const World *world = view->world;
    for (int i = 0; world->rules == RULES_REEBORG && i < view->avenues * view->streets; i++) {
        const int corner = view_corner(view, i);
        const char *hazard = world_hazard(world, corner, NULL);
        const Point at = top_left(view, corner);
        if (hazard)
            buffer_printf(out,
                          "<path d='M%d %dh%dv%dh-%dz' fill='#808890' opacity='.45'>"
                          "<title>%s</title></path>",
                          at.x, at.y, CELL, CELL, CELL, hazard);
        if (world_avenue(world, corner) == world->goal.avenue &&
            world_street(world, corner) == world->goal.street)
            buffer_printf(out,
                          "<path d='M%d %dm6 17V%dl9 3-9 3' fill='#3DAA5C' stroke='#3DAA5C'>"
                          "<title>goal</title></path>",
                          at.x, at.y, at.y + EDGE + 1);
    }
}

/* Each corner draws its east and south walls, so that none is drawn twice. Only the first column
 * and the top row add the other two. */
static void add_walls(const Viewport *view, Buffer *out) {
    buffer_add(out, "<path class='wall' d='M0 0");
    for (int i = 0; i < view->avenues * view->streets; i++) {
        const int corner = view_corner(view, i);
        const Point at = top_left(view, corner);
        const World *world = view->world;
        if (world_has_wall(world, corner, KAREL_EAST))
            buffer_printf(out, "M%d %dv%d", at.x + CELL, at.y, CELL);
        if (world_has_wall(world, corner, KAREL_SOUTH))
            buffer_printf(out, "M%d %dh%d", at.x, at.y + CELL, CELL);
        if (at.x == 0 && world_has_wall(world, corner, KAREL_WEST))
            buffer_printf(out, "M0 %dv%d", at.y, CELL);
        if (at.y == 0 && world_has_wall(world, corner, KAREL_NORTH))
            buffer_printf(out, "M%d 0h%d", at.x, CELL);
    }
    buffer_add(out, "'/>");
}

static void add_pile(Point at, int32_t count, bool numbered, Buffer *out) {
    buffer_printf(out, "<use href='#pile' x='%d' y='%d'/>", at.x, at.y);
    if (!numbered)
        return;
    Label number = format_label("%d", (int)count);
    if (count > LARGEST_PILE_WRITTEN)
        number = format_label("%s", count == BEEPERS_INFINITE ? "∞" : "…");
    buffer_printf(out, "<text class='count' x='%d' y='%d'>%s</text>", at.x, at.y, number.text);
}

static void add_piles(const Viewport *view, int covered, Buffer *out) {
    for (int i = 0; i < view->avenues * view->streets; i++) {
        const int corner = view_corner(view, i);
        const int32_t count = world_total_on(view->world, corner);
        if (count > 0 && corner != covered)
            add_pile(middle(view, corner), count, count > 1, out);
    }
}

/* The pile under Karel would be hidden, so it is drawn small at Karel's shoulder. */
static void add_karel(const Viewport *view, bool crashed, Buffer *out) {
    const World *world = view->world;
    const Point at = middle(view, world->robot.corner);
    const int32_t count = world_total_on(world, world->robot.corner);
    buffer_printf(out,
                  "<use href='#karel' class='robot%s' transform='translate(%d %d)rotate(-%d)'/>",
                  crashed ? " broken" : "", at.x, at.y, QUARTER_TURN * (int)world->robot.facing);
    if (count == 0)
        return;
    buffer_printf(out, "<g transform='translate(%d %d)scale(.7)translate(-7 -7)'>", at.x, at.y);
    add_pile((Point){0, 0}, count, count > 1, out);
    buffer_add(out, "</g>");
}

static void add_frames(const Viewport *view, const KarelGoal *goal, Buffer *out) {
    const World *world = view->world;
    const bool misplaced = goal->places_karel && !goal->built_in &&
                           (world->robot.corner != goal->world.robot.corner ||
                            world->robot.facing != goal->world.robot.facing);
    const int side = CELL - EDGE - 1;
    buffer_add(out, "<path class='wrong' d='M0 0");
    for (int i = 0; i < view->avenues * view->streets; i++) {
        const int corner = view_corner(view, i);
        if (!karel_goal_differs_at(goal, world, corner) &&
            !(misplaced && corner == world->robot.corner))
            continue;
        const Point at = top_left(view, corner);
        buffer_printf(out, "M%d.5 %d.5h%dv%dh-%dz", at.x + 1, at.y + 1, side, side, side);
    }
    buffer_add(out, "'/>");
}

static void add_axes(const Viewport *view, Buffer *out) {
    const int avenue_step = view->avenues > MOST_NUMBERS ? 2 : 1;
    const int street_step = view->streets > MOST_NUMBERS ? 2 : 1;
    for (int i = 0; i < view->avenues; i += avenue_step) {
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>", i * CELL + CELL / 2,
                      view->streets * CELL + NUMBER_GAP, view->first_avenue + i);
    }
    for (int i = 0; i < view->streets; i += street_step) {
        buffer_printf(out, "<text x='-%d' y='%d'>%d</text>", NUMBER_GAP,
                      (view->streets - i) * CELL - CELL / 2, view->first_street + i);
    }
}

static void open_element(const Viewport *view, Buffer *out) {
    const World *world = view->world;
    const int width = view->avenues * CELL + GUTTER + EDGE;
    const int height = view->streets * CELL + GUTTER + EDGE;
    const int pixels = CLAMP(WIDEST_PIXELS / MAX(view->avenues, view->streets),
                             SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
    const bool whole = view->avenues == world->avenues && view->streets == world->streets;
    buffer_printf(
        out,
        "<svg class='world' role='img' aria-label='%s world of %d by %d' viewBox='-%d -%d %d %d' ",
        whole ? "A" : "Part of a", world->avenues, world->streets, GUTTER, EDGE, width, height);
    buffer_printf(out, "width='%d' height='%d'><rect width='%d' height='%d' fill='url(#dots)'/>",
                  width * pixels / CELL, height * pixels / CELL, view->avenues * CELL,
                  view->streets * CELL);
}

char *karel_world_svg(const WorldSvg *picture) {
    const Viewport view = view_around(picture->world, picture->focus);
    const bool karel = picture->shows_karel && is_shown(&view, picture->world->robot.corner);
    Buffer out = {0};
    open_element(&view, &out);
    add_paint(&view, &out);
    add_scenery(&view, &out);
    add_walls(&view, &out);
    if (picture->goal)
        add_frames(&view, picture->goal, &out);
    add_piles(&view, karel ? picture->world->robot.corner : -1, &out);
    if (karel)
        add_karel(&view, picture->crashed, &out);
    add_axes(&view, &out);
    buffer_add(&out, "</svg>");
    return buffer_take(&out);
}

char *karel_goal_svg(const KarelGoal *goal, const World *end, int focus) {
    KarelGoal own = goal->built_in ? karel_goal_built_in(end) : (KarelGoal){0};
    char *svg = karel_world_svg(&(WorldSvg){.world = goal->built_in ? &own.world : &goal->world,
                                            .focus = focus,
                                            .shows_karel = goal->places_karel});
    world_free(&own.world);
    return svg;
}

int karel_svg_first_difference(const World *world, const KarelGoal *goal) {
    for (int corner = 0; corner < world_corners(world); corner++) {
        if (karel_goal_differs_at(goal, world, corner))
            return corner;
    }
    return world->robot.corner;
}
