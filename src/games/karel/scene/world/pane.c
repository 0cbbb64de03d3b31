#include "games/karel/scene/world/pane.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/scene/world/figures.h"
#include "games/karel/scene/world/scenery.h"
#include "ui/art.h"

static const float FACTS_SHARE = 0.18F;
static const float FACTS_MIN_WIDTH = 112;
static const float FACTS_MAX_WIDTH = 320;
static const float LARGEST_CELL_SHARE = 0.3F;
static const float SMALLEST_ROBOT = 18;
static const float TRAIL_SHARE = 0.15F;
static const float BADGE_SHARE = 0.62F;
static const float BADGE_OFFSET = 0.28F;
static const float BUMP_SHARE = 0.14F;
static const float MARK_INSET = 0.08F;
static const float MARK_LINE = 2;
static const float FOLLOW_MARGIN = 0.15F;
static const float ZOOM_FACTOR = 1.5F;
enum { MOST_MARKS = 2000 };

/* A move that has made an open world grow began on a corner that has another number now. */
static bool are_neighbours(const World *world, int a, int b) {
    return abs(world_avenue(world, a) - world_avenue(world, b)) +
               abs(world_street(world, a) - world_street(world, b)) ==
           1;
}

/* In cells, part of the way through a move or a bump. */
static Vec robot_position(const KarelEffects *effects, Ui *ui, const World *world) {
    Vec at = karel_grid_position(world, world->robot.corner);
    if (effects->moved_at != 0 && effects->to == world->robot.corner &&
        are_neighbours(world, effects->from, effects->to)) {
        at = vec_lerp(karel_grid_position(world, effects->from), at,
                      ui_motion(ui, effects->moved_at, effects->move_ms));
    }
    const float bumped = ui_motion(ui, effects->bumped_at, MOTION_SLOW_MS);
    const float push = bumped < 1 ? BUMP_SHARE * sinf(PI * bumped) : 0;
    return (Vec){at.x + KAREL_WAYS[world->robot.facing].x * push,
                 at.y + KAREL_WAYS[world->robot.facing].y * push};
}

static void draw_trail(Ui *ui, const GridView *view, const KarelRun *run, Vec robot) {
    const World *world = karel_run_world(run);
    const KarelTrail *trail = &run->trail;
    for (int i = 1; i < trail->count; i++) {
        const Vec to =
            i + 1 == trail->count ? robot : karel_screen_position(view, world, trail->corners[i]);
        draw_line(ui->draw, karel_screen_position(view, world, trail->corners[i - 1]), to,
                  fmaxf(2, TRAIL_SHARE * view->cell), ui->theme->trail);
    }
}

static void draw_mark(Ui *ui, const GridView *view, Vec center, Color color) {
    const float inset = ui->patterns ? MARK_INSET / 2 : MARK_INSET; /* clear of the paint's name */
    const float side = fmaxf(view->cell * (1 - 2 * inset), SPACE);
    const Rect frame = rect_around(center, side, side);
    const float radius = inset * 2 * side;
    /* A rim sets the mark off from paint. */
    draw_outline(ui->draw, rect_inset(frame, -1, -1), radius + 1, MARK_LINE + 2, ui->theme->panel);
    draw_outline(ui->draw, frame, radius, MARK_LINE, color);
}

/* Frames the corners that missed the goal, and the one where Karel should be. */
static void draw_misses(Ui *ui, const GridView *view, const KarelGoal *goal, const World *world) {
    int marks = 0;
    for (int corner = 0; corner < world_corners(world) && marks < MOST_MARKS; corner++) {
        if (!karel_goal_differs_at(goal, world, corner))
            continue;
        const Vec center = karel_screen_position(view, world, corner);
        if (!rect_contains(rect_inset(view->rect, -view->cell, -view->cell), center))
            continue;
        draw_mark(ui, view, center, ui->theme->bad);
        marks++;
    }
    const World *wanted = &goal->world;
    const bool comparable =
        !goal->built_in && wanted->avenues == world->avenues && wanted->streets == world->streets;
    if (comparable && goal->places_karel &&
        (wanted->robot.corner != world->robot.corner ||
         wanted->robot.facing != world->robot.facing)) {
        draw_mark(ui, view, karel_screen_position(view, world, wanted->robot.corner),
                  ui->theme->accent);
    }
}

/* The robot hides the pile that it stands on, so a small one is drawn at its foot. */
static void draw_karel(Ui *ui, const GridView *view, const KarelRun *run, Vec at) {
    const World *world = karel_run_world(run);
    const bool crashed = run->machine && machine_status(run->machine) == MACHINE_CRASHED;
    const float size = fmaxf(view->cell, SMALLEST_ROBOT);
    if (world->colors[world->robot.corner] != CORNER_BLANK ||
        karel_ground_color(world, world->robot.corner))
        karel_draw_robot_rim(ui, at, size, world->robot.facing);
    karel_draw_robot(ui, at, size, world->robot.facing, crashed);
    const Vec corner = karel_screen_position(view, world, world->robot.corner);
    if (view->cell < SMALLEST_ROBOT)
        return;
    const Vec foot = {corner.x + BADGE_OFFSET * size, corner.y + BADGE_OFFSET * size};
    karel_draw_objects(ui, world, world->robot.corner, foot, BADGE_SHARE * size);
}

Rect karel_world_pane_clip(const WorldPane *pane) {
    const float spare = grid_view_shows_all(&pane->view) ? SPACE : 2;
    return rect_inset(pane->view.rect, -spare, -spare);
}

void karel_world_pane_paint(WorldPane *pane, Ui *ui, const KarelStudio *studio, Vec robot) {
    if (!ui->drawing)
        return;
    const World *world = karel_run_world(&studio->run);
    const GridView *view = &pane->view;
    const Vec at = grid_view_to_screen(view, robot);
    const bool missed = karel_studio_verdict(studio) == VERDICT_MISSED;
    draw_clip_push(ui->draw, karel_world_pane_clip(pane));
    karel_draw_floor(&pane->raster, ui, view, world);
    draw_trail(ui, view, &studio->run, at);
    karel_draw_contents(ui, view, world, true);
    if (missed && machine_status(studio->run.machine) == MACHINE_FINISHED) {
        draw_misses(ui, view, &studio->stage.goal, world);
    }
    draw_karel(ui, view, &studio->run, at);
    draw_clip_pop(ui->draw);
    karel_draw_axes(ui, view);
}

/* The action that a click on a corner stands for: a neighbour is driven to, and Karel's own turns
 * Karel. Or -1. */
static int click_action(const World *world, int corner) {
    static const KarelAction GO[KAREL_FACINGS] = {KAREL_DO_EAST, KAREL_DO_NORTH, KAREL_DO_WEST,
                                                  KAREL_DO_SOUTH};
    if (corner == world->robot.corner)
        return KAREL_DO_TURN;
    for (int way = 0; way < KAREL_FACINGS; way++) {
        const bool inside = !world_is_border(world, world->robot.corner, (KarelFacing)way);
        if (inside && world->robot.corner + world->stride[way] == corner)
            return (int)GO[way];
    }
    return -1;
}

/* Only for a corner that has something on it. */
static void show_corner_tip(Ui *ui, const World *world, int corner) {
    const ItemPlace wanted = world_place(world, LAYER_GOAL_OBJECTS, corner);
    const char *hazard = world_hazard(world, corner, NULL);
    Buffer tip = {0};
    buffer_printf(&tip, "%s: %s", karel_corner_label(world, corner).text,
                  karel_piles_label(world, world_place(world, LAYER_OBJECTS, corner)).text);
    const size_t plain = tip.length;
    if (world->colors[corner] != CORNER_BLANK)
        buffer_printf(&tip, ", %s", karel_color_label(world->colors[corner]).text);
    if (hazard)
        buffer_printf(&tip, ", %s (deadly)", hazard);
    if (wanted.avenue == world->goal.avenue && wanted.street == world->goal.street)
        buffer_add(&tip, ", the goal");
    if (items_at(&world->items, wanted).count > 0)
        buffer_printf(&tip, "; should have %s", karel_piles_label(world, wanted).text);
    if (tip.length > plain || world_total_on(world, corner) > 0)
        ui_tooltip(ui, tip.chars);
    buffer_free(&tip);
}

Touch karel_world_pane_touch(const WorldPane *pane, Ui *ui) {
    return ui_area(ui, "Karel's world", pane->view.rect, AREA_WHEEL);
}

static void handle_pointer(WorldPane *pane, Host *host, const KarelRun *run) {
    Ui *ui = host->ui;
    const World *world = karel_run_world(run);
    const Touch touch = karel_world_pane_touch(pane, ui);
    grid_view_handle(&pane->view, &touch, true);
    const int corner = touch.hovered ? karel_corner_at(&pane->view, world, touch.pointer) : -1;
    if (corner < 0)
        return;
    show_corner_tip(ui, world, corner);
    const int action = karel_run_under_way(run) ? -1 : click_action(world, corner);
    if (action < 0)
        return;
    ui_set_cursor(ui, CURSOR_HAND);
    const float dragged =
        hypotf(touch.pointer.x - touch.origin.x, touch.pointer.y - touch.origin.y);
    if (touch.clicked && dragged <= SPACE_HALF)
        host_trigger(host, action);
}

Rect karel_world_pane_begin(WorldPane *pane, Ui *ui, const World *world, Rect rect) {
    const float column_width = CLAMP(rect.w * FACTS_SHARE, FACTS_MIN_WIDTH, FACTS_MAX_WIDTH);
    Rect room = ui_panel(ui, rect, NULL);
    const Rect column = cut_right(&room, column_width, SPACE_MARGIN);
    cut_left(&room, AXIS_LEFT_GUTTER - SPACE, 0);
    cut_bottom(&room, AXIS_BOTTOM_GUTTER - SPACE, 0);
    pane->room = room;
    pane->view.largest_cell = room.h * LARGEST_CELL_SHARE;
    grid_view_layout(&pane->view, ui, room, world->avenues, world->streets);
    return column;
}

void karel_world_pane_follow(WorldPane *pane, Ui *ui, const World *world, Vec focus, bool scrolls) {
    const bool moved = focus.x != pane->followed.x || focus.y != pane->followed.y;
    if (moved && scrolls)
        grid_view_follow(&pane->view, focus, FOLLOW_MARGIN);
    pane->followed = focus;
    grid_view_layout(&pane->view, ui, pane->room, world->avenues, world->streets);
}

void karel_world_pane_draw(WorldPane *pane, Host *host, const KarelStudio *studio,
                           KarelEffects *effects, WorldOffers offers, Rect rect) {
    Ui *ui = host->ui;
    const World *world = karel_run_world(&studio->run);
    const Rect column = karel_world_pane_begin(pane, ui, world, rect);
    handle_pointer(pane, host, &studio->run);
    const Vec robot = robot_position(effects, ui, world);
    karel_world_pane_follow(pane, ui, world, robot, true);
    karel_world_pane_paint(pane, ui, studio, robot);
    karel_world_facts_draw(&pane->goal_raster, host, studio, offers, column);
    draw_clip_push(ui->draw, rect);
    particles_draw(&effects->confetti, ui, pane->room);
    draw_clip_pop(ui->draw);
}

void karel_world_pane_act(WorldPane *pane, KarelAction action) {
    GridView *view = &pane->view;
    if (action == KAREL_DO_FIT) {
        grid_view_fit(view);
        return;
    }
    const Vec focus = grid_view_to_screen(view, pane->followed);
    const Vec fixed = rect_contains(view->rect, focus) ? focus : rect_center(view->rect);
    grid_view_zoom(view, action == KAREL_DO_ZOOM_IN ? ZOOM_FACTOR : 1 / ZOOM_FACTOR, fixed);
}

void karel_world_pane_free(WorldPane *pane) {
    karel_raster_free(&pane->raster);
    karel_raster_free(&pane->goal_raster);
    *pane = (WorldPane){0};
}
