/* Play's large panel: the walk under its camera, walking by pointer, and the cards for a pause and
 * a win. */
#include "games/maze/scene/actions.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/scene.h"
#include "ui/art.h"

static const float BUMP_DEPTH = 0.14F;
static const float HINT_SHARE = 0.36F;
static const float STAR_RADIUS = 15;
static const float STAR_WAIST = 0.45F;
enum { STAR_CORNERS = 10 };

static void handle_pointer(MazeScene *scene, Ui *ui) {
    MazeWalk *walk = &scene->walk;
    const Touch touch = ui_area(ui, "maze", scene->camera.grid.rect, AREA_WHEEL);
    const Square square = touch.hovered || touch.held
                              ? maze_camera_square(&scene->camera, &walk->maze, touch.pointer)
                              : NO_SQUARE;
    const bool near =
        square != NO_SQUARE && (square == walk->player || maze_walk_can_approach(walk, square));
    if (touch.pressed)
        scene->play.drawing =
            touch.button == POINTER_LEFT && (near || grid_view_shows_all(&scene->camera.grid));
    maze_camera_handle(&scene->camera, &touch, !scene->play.drawing);
    if (near)
        ui_set_cursor(ui, CURSOR_HAND);
    if (!near || !scene->play.drawing || !(touch.pressed || touch.moved))
        return;
    const size_t steps = maze_walk_approach(walk, square);
    if (steps > 0)
        maze_play_stepped(scene, steps);
}

static Vec short_of(const Maze *maze, Square square, MazeDirection direction, float behind) {
    const Vec middle = maze_middle(maze, square);
    return (Vec){middle.x - (float)maze_dx(direction) * behind,
                 middle.y - (float)maze_dy(direction) * behind};
}

/* How many squares the disc is short of the player. One step's glide is even, so that held steps
 * join into one motion.
 */
static float glide_behind(const MazeMotion *glide, Ui *ui) {
    if (glide->steps > 1)
        return (1 - ui_motion(ui, glide->start, MOTION_SLOW_MS)) * (float)glide->steps;
    if (ui_motion(ui, glide->start, MAZE_STRIDE_MS) >= 1)
        return 0;
    return 1 - (float)(ui->now - glide->start) / MAZE_STRIDE_MS;
}

static Vec disc_position(const MazeScene *scene, float behind) {
    const MazeWalk *walk = &scene->walk;
    MazeDirection direction = scene->play.glide.direction;
    Square square = walk->player;
    for (size_t step = walk->steps.count; behind > 1 && step > 1; step--) {
        square = maze_neighbor(&walk->maze, square, maze_opposite(direction));
        direction = maze_route_at(&walk->steps, step - 2);
        behind--;
    }
    return short_of(&walk->maze, square, direction, behind);
}

static GridRange range_in_sight(const MazeWalk *walk, MazeDirection onward) {
    const Maze *maze = &walk->maze;
    const Square first = maze_walk_sight(walk, maze_opposite(onward));
    const Square last = maze_walk_sight(walk, onward);
    return (GridRange){.first_col = maze_col(maze, first),
                       .first_row = maze_row(maze, first),
                       .end_col = maze_col(maze, last) + 1,
                       .end_row = maze_row(maze, last) + 1};
}

/* The fog lifts at the finish. */
static MazeLook look_of(const MazeScene *scene, const Theme *theme) {
    const MazeWalk *walk = &scene->walk;
    MazeLook look = {.maze = &walk->maze,
                     .lines = {{.links = walk->trail, .color = theme->trail}},
                     .version = scene->revision};
    if (walk->guide.way_shown)
        look.lines[1] = (MazeLine){.links = walk->guide.way, .color = theme->good, .dotted = true};
    if (!walk->seen || maze_walk_is_won(walk))
        return look;
    look.seen = walk->seen;
    look.lit[0] = range_in_sight(walk, MAZE_EAST);
    look.lit[1] = range_in_sight(walk, MAZE_SOUTH);
    return look;
}

static void draw_hint(Ui *ui, const GridView *view, const MazeWalk *walk) {
    const Maze *maze = &walk->maze;
    const MazeFlood *flood = &walk->guide.flood;
    Square square = walk->player;
    for (int i = 0; i < walk->guide.hint && square != maze->finish; i++) {
        square = maze_neighbor(maze, square, maze_flood_way_back(flood, maze, square));
        if (square == maze->finish)
            break;
        const MazeDirection onward = maze_flood_way_back(flood, maze, square);
        ui_chevron(ui, grid_view_to_screen(view, maze_middle(maze, square)),
                   view->cell * HINT_SHARE, maze_dx(onward), maze_dy(onward), ui->theme->good);
    }
}

static void draw_ghost(const MazeScene *scene, Ui *ui, const MazeLook *look) {
    const MazeGhost *ghost = &scene->play.ghost;
    const MazeWalk *walk = &scene->walk;
    if (!scene->options.ghost || !maze_ghost_exists(ghost) || !maze_walk_is_running(walk))
        return;
    const size_t steps = maze_ghost_steps(ghost, walk->clock_ms);
    const Square square = ghost->squares.items[steps];
    Vec position = maze_middle(&walk->maze, square);
    const int64_t since =
        steps > 0 ? walk->clock_ms - ghost->times.items[steps - 1] : MAZE_STRIDE_MS;
    if (since < MAZE_STRIDE_MS && !ui->reduced_motion) {
        position = vec_lerp(maze_middle(&walk->maze, ghost->squares.items[steps - 1]), position,
                            (float)since / MAZE_STRIDE_MS);
        ui_wake_in(ui, 0);
    }
    if (steps < ghost->times.count)
        ui_wake_in(ui, ghost->times.items[steps] - walk->clock_ms);
    if (maze_look_shows(look, square))
        maze_draw_ghost(ui, &scene->camera.grid, position);
}

static void draw_walk(MazeScene *scene, Ui *ui) {
    const MazePlay *play = &scene->play;
    const MazeWalk *walk = &scene->walk;
    const GridView *view = &scene->camera.grid;
    const float behind = glide_behind(&play->glide, ui);
    const float bump = ui_motion(ui, play->bump.start, MOTION_MS);
    Vec disc = disc_position(scene, behind);
    maze_camera_follow(&scene->camera, disc);
    if (behind == 0 && bump < 1)
        disc = short_of(&walk->maze, walk->player, play->bump.direction,
                        -BUMP_DEPTH * sinf(bump * PI));

    /* The trail over the link being crossed is drawn only as far as the disc has come. */
    MazeLook look = look_of(scene, ui->theme);
    const bool crossing = behind > 0 && play->glide.steps == 1;
    const size_t link =
        crossing ? maze_link(&walk->maze, walk->player, maze_opposite(play->glide.direction)) : 0;
    look.lines[0].left_out = crossing ? link + 1 : 0;
    maze_camera_begin_picture(&scene->camera, ui, &look, 0);
    if (crossing) {
        maze_draw_stroke(ui, view, disc_position(scene, (float)bits_get(walk->trail.pairs, link)),
                         disc, ui->theme->trail);
        maze_draw_ends(ui, view, &walk->maze);
    }
    draw_hint(ui, view, walk);
    draw_ghost(scene, ui, &look);
    if (walk->player == walk->maze.start && behind == 0)
        maze_draw_player_at_start(ui, view, disc);
    else
        maze_draw_player(ui, view, disc);
    draw_clip_pop(ui->draw);
    if (scene->options.minimap)
        maze_camera_minimap(&scene->camera, ui, &look, walk->player);
}

/* The maze is hidden whenever a running clock stands still, so that a pause gives no free time to
 * study it. */
static void draw_pause(MazeScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->scene.host;
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    if (!scene->play.paused) {
        ui_banner(ui, rect, "Paused", ui->theme->ink,
                  "The maze is hidden while the clock stands still.", 0);
        return;
    }
    host_pause_banner(host, rect, MAZE_PAUSE, "");
}

/* A star that was not earned is small as well as pale. */
static void draw_stars(Ui *ui, Rect rect, int stars) {
    const Rect row = layout_center(rect, MAZE_MOST_STARS * (2 * STAR_RADIUS + SPACE), rect.h);
    for (int star = 0; star < MAZE_MOST_STARS; star++) {
        const Vec center = rect_center(layout_column(row, star, MAZE_MOST_STARS, 0));
        Vec corners[STAR_CORNERS];
        for (int i = 0; i < STAR_CORNERS; i++) {
            const float radius =
                STAR_RADIUS * (i % 2 ? STAR_WAIST : 1) * (star < stars ? 1 : 1 - STAR_WAIST);
            const float angle = 2 * PI * (float)i / STAR_CORNERS;
            corners[i] = (Vec){center.x + radius * sinf(angle), center.y - radius * cosf(angle)};
        }
        draw_polygon(ui->draw, corners, STAR_CORNERS,
                     star < stars ? MAZE_AMBER : ui->theme->border);
    }
}

static void describe_win(const MazeScene *scene, Buffer *text) {
    const MazeWalk *walk = &scene->walk;
    const MazePlay *play = &scene->play;
    const int64_t steps = (int64_t)walk->steps.count;
    const char *unranked = maze_records_unranked(walk);
    buffer_printf(text, "%s in %s\n", format_counted(steps, "step", "steps").text,
                  format_stopwatch(walk->clock_ms).text);
    if (steps == play->rating.shortest)
        buffer_add(text, "No way is shorter.");
    else
        buffer_printf(text, "The shortest way takes %s: you rate %d%%.",
                      format_count(play->rating.shortest).text, play->rating.percent);
    const int64_t lead =
        maze_ghost_exists(&play->ghost) ? ARRAY_LAST(&play->ghost.times) - walk->clock_ms : 0;
    if (lead != 0)
        buffer_printf(text, "\n%s %s your ghost.", format_stopwatch(lead > 0 ? lead : -lead).text,
                      lead > 0 ? "ahead of" : "behind");
    if (unranked)
        buffer_printf(text, "\n%s: %s.", walk->origin.level > 0 ? "Fewer stars" : "Not ranked",
                      unranked);
}

static void draw_win(MazeScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->scene.host;
    const int level = scene->walk.origin.level;
    const Label title = level > 0 ? format_label("Level %d%s solved", level,
                                                 level == MAZE_LAST_LEVEL ? ", the last," : "")
                                  : format_label("Solved");
    Buffer detail = {0};
    describe_win(scene, &detail);
    Rect room = ui_banner(ui, rect, title.text, ui->theme->good, buffer_text(&detail),
                          2 * STAR_RADIUS + SPACE_GAP + CONTROL_HEIGHT);
    buffer_free(&detail);
    draw_stars(ui, cut_top(&room, 2 * STAR_RADIUS, SPACE_GAP), scene->play.rating.stars);
    host_button(host, layout_column(room, 0, 2, SPACE), MAZE_RESTART, "Try again", BUTTON_PLAIN);
    host_button(host, layout_column(room, 1, 2, SPACE), MAZE_NEXT, NULL, BUTTON_PRIMARY);
}

static void ask_for_frames(const MazeScene *scene, Ui *ui) {
    const int due = maze_stride_due(&scene->play.stride, &scene->walk);
    if (due >= 0)
        ui_wake_in(ui, due);
    if (maze_walk_is_running(&scene->walk))
        ui_wake_in(ui, MS_PER_SECOND - scene->walk.clock_ms % MS_PER_SECOND);
}

/* The panel's generator and size are those of the next maze, so any other maze says what it is. */
static void draw_name(const MazeWalk *walk, Ui *ui, Rect line) {
    const Label size =
        maze_size_label((MazeSize){.cols = walk->maze.cols, .rows = walk->maze.rows});
    cut_right(&line, ceilf(ui_label(ui, line, STYLE_MUTED, ALIGN_RIGHT, size.text)), SPACE_GAP);
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, walk->origin.name.text);
}

void maze_play_draw_board(MazeScene *scene, Ui *ui, Rect rect) {
    if (!scene->walk.origin.generated)
        draw_name(&scene->walk, ui, cut_top(&rect, SPACE_MARGIN, SPACE));
    if (scene->play.paused || (scene->suspended && maze_walk_is_running(&scene->walk))) {
        draw_pause(scene, ui, rect);
        return;
    }
    maze_camera_lay_out(&scene->camera, ui, rect, &scene->walk.maze, true);
    handle_pointer(scene, ui);
    draw_walk(scene, ui);
    particles_draw(&scene->play.confetti, ui, rect);
    if (maze_walk_is_won(&scene->walk))
        draw_win(scene, ui, rect);
    ask_for_frames(scene, ui);
}
