/* Positions are in cells from the top left of the world. */
#include "games/karel/scene/builder/pointer.h"

#include "games/karel/rules/editing.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/scene/world/figures.h"

/* How far from its last crossing the pointer must go to draw the next wall. */
static const float CROSSING_REACH = 0.65F;
static const float EDGE_REACH = 0.2F;
static const float SAMPLE_PITCH = 0.2F;
static const float PREVIEW_OPACITY = 0.45F;
static const float PREVIEW_SHARE = 0.1F;

typedef struct {
    int corner; /* -1 outside the world */
    KarelFacing side;
    float distance;
} Edge;

static Edge nearest_edge(const World *world, Vec at) {
    const Vec off = {at.x - floorf(at.x) - 0.5F, at.y - floorf(at.y) - 0.5F};
    const KarelFacing across = off.x > 0 ? KAREL_EAST : KAREL_WEST;
    const KarelFacing up = off.y > 0 ? KAREL_SOUTH : KAREL_NORTH;
    Edge edge = {.corner = karel_corner_in_grid(world, at),
                 .side = fabsf(off.x) > fabsf(off.y) ? across : up,
                 .distance = 0.5F - fmaxf(fabsf(off.x), fabsf(off.y))};
    if (edge.corner >= 0 && world_is_closed_border(world, edge.corner, edge.side))
        edge.corner = -1;
    return edge;
}

/* The first wall of a stroke decides: where there is one already, the stroke removes. */
static void draw_edge(World *world, BuilderStroke *stroke, Edge edge) {
    if (edge.corner < 0)
        return;
    if (!stroke->drew)
        stroke->removes |= world_has_wall(world, edge.corner, edge.side);
    stroke->drew = true;
    world_set_wall(world, edge.corner, edge.side, !stroke->removes);
}

static bool is_horizontal(KarelFacing side) {
    return side == KAREL_NORTH || side == KAREL_SOUTH;
}

/* Walls follow the lines from crossing to crossing, so a shaky hand draws no stubs. */
static void drag_wall(World *world, BuilderStroke *stroke, Vec at) {
    for (;;) {
        const Vec from = {(float)stroke->col, (float)stroke->row};
        const Vec off = {at.x - from.x, at.y - from.y};
        const bool across = fabsf(off.x) >= fabsf(off.y);
        if (fabsf(across ? off.x : off.y) < CROSSING_REACH)
            return;
        if (across)
            stroke->col += off.x > 0 ? 1 : -1;
        else
            stroke->row += off.y > 0 ? 1 : -1;
        /* A drag that began well along an edge draws that edge too. */
        const Edge pressed = nearest_edge(world, stroke->start);
        const float behind = across ? stroke->start.x - from.x : stroke->start.y - from.y;
        if (!stroke->drew && is_horizontal(pressed.side) == across && fabsf(behind) > EDGE_REACH)
            draw_edge(world, stroke, pressed);
        const Vec to = {(float)stroke->col, (float)stroke->row};
        draw_edge(world, stroke, nearest_edge(world, vec_lerp(from, to, 0.5F)));
    }
}

static void use_on_corner(WorldBuilder *builder, World *world, int corner) {
    const bool removes = builder->stroke.removes;
    switch (builder->tool) {
    case TOOL_BEEPER: world_add_usual(world, corner, removes ? -1 : 1); break;
    case TOOL_COLOR:
        world->colors[corner] = removes ? CORNER_BLANK : world_named_colors[builder->color].color;
        break;
    case TOOL_FINISH:
        if (builder->stroke.corner < 0 || world->goal.avenue)
            world_toggle_finish(world, corner);
        break;
    case TOOL_KAREL:
        builder->stroke.drew |= world->robot.corner != corner;
        world_place_robot(world, corner);
        break;
    default: world_clear_corner(world, corner);
    }
}

static void use_at(WorldBuilder *builder, World *world, Vec at) {
    const int corner = karel_corner_in_grid(world, at);
    const Edge edge = nearest_edge(world, at);
    if (builder->tool == TOOL_WALL) {
        drag_wall(world, &builder->stroke, at);
    } else if (builder->tool == TOOL_ERASE && edge.corner >= 0 && edge.distance < EDGE_REACH) {
        world_set_wall(world, edge.corner, edge.side, false);
    } else if (corner >= 0 && corner != builder->stroke.corner) {
        use_on_corner(builder, world, corner);
        builder->stroke.corner = corner;
    }
    if (corner < 0)
        return;
    builder->avenue = world_avenue(world, corner);
    builder->street = world_street(world, corner);
    builder->by_keys = false;
}

/* A quick drag reports few points, so the way between them is filled in. */
static void drag_to(WorldBuilder *builder, World *world, Vec at) {
    const Vec from = builder->stroke.last;
    const int samples = 1 + (int)(hypotf(at.x - from.x, at.y - from.y) / SAMPLE_PITCH);
    for (int i = 1; i <= samples; i++)
        use_at(builder, world, vec_lerp(from, at, (float)i / (float)samples));
    builder->stroke.last = at;
}

static void end_stroke(WorldBuilder *builder, World *world) {
    BuilderStroke *stroke = &builder->stroke;
    if (stroke->drew)
        return;
    if (builder->tool == TOOL_WALL)
        draw_edge(world, stroke, nearest_edge(world, stroke->start));
    if (builder->tool == TOOL_KAREL && stroke->corner >= 0) {
        world_turn(world, stroke->removes ? TURN_RIGHT_QUARTERS : TURN_LEFT_QUARTERS);
    }
}

void karel_builder_touch(WorldBuilder *builder, Ui *ui, const GridView *view, const Touch *touch) {
    const Vec at = grid_view_to_grid(view, touch->pointer);
    World *world = karel_builder_change(builder, NULL);
    builder->pointing = touch->hovered && !touch->held;
    builder->pointer = at;
    if (touch->hovered)
        ui_set_cursor(ui, CURSOR_CROSS);
    if (touch->button == POINTER_MIDDLE)
        return;
    if (touch->pressed) {
        builder->stroke = (BuilderStroke){.start = at,
                                          .last = at,
                                          .col = (int)lroundf(at.x),
                                          .row = (int)lroundf(at.y),
                                          .corner = -1,
                                          .removes = touch->button == POINTER_RIGHT};
    }
    if (touch->pressed || touch->moved) {
        drag_to(builder, world, at);
        karel_run_rewind(&builder->studio->run); /* Karel leaves no trail */
    }
    if (!touch->released)
        return;
    end_stroke(builder, world);
    karel_builder_commit(builder, NULL);
}

static void draw_preview(const WorldBuilder *builder, Ui *ui, const GridView *view,
                         const World *world) {
    const Color color = color_fade(ui->theme->accent, PREVIEW_OPACITY);
    const Edge edge = nearest_edge(world, builder->pointer);
    const int corner = karel_corner_in_grid(world, builder->pointer);
    const bool on_edge =
        builder->tool == TOOL_WALL || (builder->tool == TOOL_ERASE && edge.distance < EDGE_REACH);
    if (corner < 0 || (on_edge && edge.corner < 0))
        return;
    Vec center = karel_screen_position(view, world, corner);
    if (!on_edge) {
        draw_outline(ui->draw, rect_around(center, view->cell, view->cell), SPACE_HALF, 2, color);
        return;
    }
    const float width = fmaxf(2, PREVIEW_SHARE * view->cell);
    center = (Vec){center.x + KAREL_WAYS[edge.side].x * view->cell / 2,
                   center.y + KAREL_WAYS[edge.side].y * view->cell / 2};
    draw_rect(ui->draw,
              is_horizontal(edge.side) ? rect_around(center, view->cell, width)
                                       : rect_around(center, width, view->cell),
              color);
}

void karel_builder_draw_marks(const WorldBuilder *builder, Ui *ui, const GridView *view) {
    const World *world = &builder->studio->run.origin;
    const float side = fmaxf(view->cell * (1 - 2 * PREVIEW_SHARE), SPACE);
    const Vec cursor = karel_screen_position(view, world, karel_builder_cursor(builder));
    const Rect frame = rect_around(cursor, side, side);
    draw_outline(ui->draw, rect_inset(frame, -1, -1), side * PREVIEW_SHARE + 1, SPACE_HALF,
                 ui->theme->panel);
    draw_outline(ui->draw, frame, side * PREVIEW_SHARE, 2, ui->theme->accent);
    if (builder->pointing)
        draw_preview(builder, ui, view, world);
}
