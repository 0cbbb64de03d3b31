#include "games/maze/scene/play/play_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/art.h"

static const float BUMP_DEPTH = 0.14F;
static const float HINT_SHARE = 0.36F;
static const float HINT_PEN = 0.14F;

static void handle_pointer(MazePlay *play, Ui *ui) {
    MazeWalk *walk = &play->walk;
    const Touch touch = ui_area(ui, "maze", play->camera->grid.rect, AREA_WHEEL);
    const Square square = touch.hovered || touch.held
                              ? maze_camera_square(play->camera, &walk->maze, touch.pointer)
                              : NO_SQUARE;
    const bool reachable =
        square != NO_SQUARE && (square == walk->player || maze_walk_can_approach(walk, square));
    if (touch.pressed) {
        const bool can_pan = !grid_view_shows_all(&play->camera->grid);
        play->drawing = touch.button == POINTER_LEFT && (reachable || !can_pan);
    }
    maze_camera_handle(play->camera, &touch, !play->drawing);
    if (reachable)
        ui_set_cursor(ui, CURSOR_HAND);
    if (reachable && play->drawing && (touch.pressed || touch.moved))
        maze_play_approach(play, square);
}

/* A little way from the middle of the player's square, towards the wall that it has bumped. */
static Vec bumped_to(const MazePlay *play, float depth) {
    const Vec middle = maze_middle(&play->walk.maze, play->walk.player);
    return (Vec){middle.x + (float)maze_dx(play->bump.direction) * depth,
                 middle.y + (float)maze_dy(play->bump.direction) * depth};
}

/* How many squares the disc is short of the player. One step's glide is even, so that held steps
 * join into one motion.
 */
static float glide_behind(const MazeMotion *glide, Ui *ui) {
    if (glide->steps > 1)
        return (1 - ui_motion(ui, glide->start, MOTION_SLOW_MS)) * (float)glide->steps;
    if (ui_motion(ui, glide->start, MAZE_REPEAT_MS) >= 1)
        return 0;
    return 1 - (float)(ui->now - glide->start) / MAZE_REPEAT_MS;
}

/* A glide of several steps goes round bends, so the disc is found by going back along them. */
static Vec disc_position(const MazePlay *play, float behind) {
    const MazeWalk *walk = &play->walk;
    MazeDirection direction = play->glide.direction;
    Square square = walk->player;
    for (size_t step = walk->steps.count; behind > 1 && step > 1; step--) {
        square = maze_neighbor(&walk->maze, square, direction);
        direction = maze_route_back_at(&walk->steps, step - 2);
        behind--;
    }
    return maze_along_move(&walk->maze, square, direction, fminf(behind, 1));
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
static MazeLook look_of(const MazePlay *play, const Theme *theme) {
    const MazeWalk *walk = &play->walk;
    MazeLook look = {.maze = &walk->maze,
                     .lines = {{.links = walk->trail, .color = theme->trail}},
                     .version = play->camera->revision};
    if (walk->guide.way_shown)
        look.lines[1] = (MazeLine){.links = walk->guide.way, .color = theme->good, .dotted = true};
    if (!walk->seen || maze_walk_is_won(walk))
        return look;
    look.seen = walk->seen;
    look.viewer = walk->player;
    if (!maze_is_rectangle(&walk->maze))
        return look;
    look.lit[0] = range_in_sight(walk, MAZE_EAST);
    look.lit[1] = range_in_sight(walk, MAZE_SOUTH);
    return look;
}

static void draw_pointer(Ui *ui, Vec center, float size, MazePoint heading) {
    const Vec along = {(float)heading.x * size / 2, (float)heading.y * size / 2};
    const Vec tip = {center.x + along.x / 2, center.y + along.y / 2};
    for (int sign = -1; sign <= 1; sign += 2) {
        const Vec tail = {tip.x - along.x + (float)sign * along.y,
                          tip.y - along.y - (float)sign * along.x};
        draw_line(ui->draw, tail, tip, fmaxf(2, size * HINT_PEN), ui->theme->good);
    }
}

/* It stops short of a key or the finish, which show for themselves. */
static void draw_hint(Ui *ui, const GridView *view, const MazeWalk *walk) {
    const Maze *maze = &walk->maze;
    const MazeGuide *guide = &walk->guide;
    MazeSpot at = maze_walk_spot(walk);
    for (int i = 0; i < guide->hint && at.square != maze->finish; i++) {
        at = maze_spot_after(maze, &guide->locks, at, maze_guide_onward(guide, maze, at));
        if (at.square == maze->finish || at.keys != walk->keys)
            break;
        const MazeDirection onward = maze_guide_onward(guide, maze, at);
        const Grid grid = maze_grid(maze);
        draw_pointer(ui, grid_view_to_screen(view, maze_middle(maze, at.square)),
                     view->cell * HINT_SHARE, grid_heading(&grid, at.square, (int)onward));
    }
}

static void draw_ghost(const MazePlay *play, Ui *ui, const MazeLook *look) {
    const MazeGhost *ghost = &play->ghost;
    const MazeWalk *walk = &play->walk;
    if (!maze_ghost_exists(ghost) || !maze_walk_is_running(walk))
        return;
    const size_t steps = maze_ghost_steps(ghost, walk->clock_ms);
    const Square square = ghost->squares.items[steps];
    Vec position = maze_middle(&walk->maze, square);
    const int64_t since =
        steps > 0 ? walk->clock_ms - ghost->times.items[steps - 1] : MAZE_REPEAT_MS;
    if (since < MAZE_REPEAT_MS && !ui->reduced_motion) {
        position = vec_lerp(maze_middle(&walk->maze, ghost->squares.items[steps - 1]), position,
                            (float)since / MAZE_REPEAT_MS);
        ui_wake_in(ui, 0);
    }
    if (steps < ghost->times.count)
        ui_wake_in(ui, ghost->times.items[steps] - walk->clock_ms);
    if (maze_look_shows(look, square))
        maze_draw_ghost(ui, &play->camera->grid, position);
}

static void draw_walk(MazePlay *play, const MazeOptions *options, Ui *ui) {
    const MazeWalk *walk = &play->walk;
    const GridView *view = &play->camera->grid;
    const float behind = glide_behind(&play->glide, ui);
    const float bump = ui_motion(ui, play->bump.start, MOTION_MS);
    Vec disc = disc_position(play, behind);
    maze_camera_follow(play->camera, disc);
    if (behind == 0 && bump < 1)
        disc = bumped_to(play, BUMP_DEPTH * sinf(bump * PI));

    /* The trail over the link being crossed is drawn only as far as the disc has come. */
    MazeLook look = look_of(play, ui->theme);
    const bool crossing = behind > 0 && play->glide.steps == 1;
    const size_t link = crossing ? maze_link(&walk->maze, walk->player, play->glide.direction) : 0;
    look.lines[0].left_out = crossing ? link + 1 : 0;
    maze_camera_begin_picture(play->camera, ui, &look, 0);
    if (crossing) {
        const bool lengthening = bits_get(walk->trail.pairs, link);
        const Vec trail_end = disc_position(play, lengthening ? 1 : 0);
        maze_draw_stroke(ui, view, trail_end, disc, ui->theme->trail);
        maze_draw_ends(ui, view, &walk->maze);
    }
    maze_draw_locks(ui, view, &look, &walk->origin.locks, walk->keys);
    draw_hint(ui, view, walk);
    if (options->ghost)
        draw_ghost(play, ui, &look);
    if (walk->player == walk->maze.start && behind == 0)
        maze_draw_player_at_start(ui, view, disc);
    else
        maze_draw_player(ui, view, disc);
    draw_clip_pop(ui->draw);
    if (options->minimap)
        maze_camera_minimap(play->camera, ui, &look, walk->player);
}

/* The maze is hidden whenever a running clock stands still, so that a pause gives no free time to
 * study it. */
static void draw_pause(MazePlay *play, Ui *ui, Rect rect) {
    Host *host = play->host;
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    if (!play->paused) {
        ui_banner(ui, rect, "Paused", ui->theme->ink,
                  "The maze is hidden while the clock stands still.", 0);
        return;
    }
    host_pause_banner(host, rect, MAZE_PAUSE);
}

static void ask_for_frames(const MazePlay *play, Ui *ui) {
    const int due = maze_play_step_due(play);
    if (due >= 0)
        ui_wake_in(ui, due);
    if (maze_walk_is_running(&play->walk))
        ui_wake_in(ui, MS_PER_SECOND - play->walk.clock_ms % MS_PER_SECOND);
}

/* The panel's generator and size are those of the next maze, so any other maze says what it is. */
static void draw_name(const MazeWalk *walk, Ui *ui, Rect line) {
    const Label size = maze_size_label_of(&walk->maze);
    cut_right(&line, ceilf(ui_label(ui, line, STYLE_MUTED, ALIGN_RIGHT, size.text)), SPACE_GAP);
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, walk->origin.name.text);
}

/* The chapter and its idea, unless a door has something to say. */
static void draw_idea(const MazeWalk *walk, Ui *ui, Rect line) {
    const int level = walk->origin.journey;
    const JourneyChapter *chapter = journey_chapter_of(level);
    const bool fresh = journey_begins_chapter(level);
    const Label title = format_label("%s%s", fresh && level > 1 ? "New: " : "", chapter->title);
    const Color color = fresh ? ui->theme->accent : ui->theme->ink;
    const int door = maze_walk_door_ahead(walk);
    cut_left(&line, ceilf(ui_label_colored(ui, line, STYLE_STRONG, ALIGN_LEFT, color, title.text)),
             SPACE_GAP);
    if (door == NO_LOCK) {
        ui_label(ui, line, fresh ? STYLE_BODY : STYLE_MUTED, ALIGN_LEFT, chapter->idea);
        return;
    }
    maze_draw_key(ui, rect_center(cut_left(&line, SPACE_GAP, SPACE_HALF)), line.h, door, false);
    ui_label(ui, line, STYLE_BODY, ALIGN_LEFT,
             format_label("This door needs the %s key.", maze_lock_name(door)).text);
}

void maze_play_draw_board(MazePlay *play, const MazeOptions *options, Ui *ui, Rect rect,
                          bool suspended) {
    if (!play->walk.origin.generated)
        draw_name(&play->walk, ui, cut_top(&rect, SPACE_MARGIN, SPACE));
    else if (play->walk.origin.journey > 0)
        draw_idea(&play->walk, ui, cut_top(&rect, SPACE_MARGIN, SPACE));
    if (play->paused || (suspended && maze_walk_is_running(&play->walk))) {
        draw_pause(play, ui, rect);
        return;
    }
    maze_camera_lay_out(play->camera, ui, rect, &play->walk.maze, true);
    handle_pointer(play, ui);
    draw_walk(play, options, ui);
    particles_draw(&play->confetti, ui, rect);
    ask_for_frames(play, ui);
}
