#include "games/maze/scene/board.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/picture.h"
#include "games/maze/scene/records.h"
#include "ui/art.h"

/* Sides of a square. A maze is shown whole if that leaves them SMALLEST_FITTED; a larger one is followed at FOLLOWED.
 * SMALLEST_ZOOMED bounds the number of walls in a frame. */
static const float SMALLEST_FITTED = 11, FOLLOWED = 22, LARGEST_FITTED = 120, SMALLEST_ZOOMED = 6;
static const float ZOOM_NOTCH = 1.25F, FOLLOW_MARGIN = 0.35F, BUMP_DEPTH = 0.14F;
static const float COMPASS_RADIUS = 11, COMPASS_INSET = 30, COMPASS_ARROW = 9;

static void lay_out(MazeScene *scene, const Ui *ui, Rect rect) {
    const Maze *maze = &scene->walk.maze;
    GridView *grid = &scene->view.grid;
    const bool fits = fminf(rect.w / (float)maze->cols, rect.h / (float)maze->rows) >= SMALLEST_FITTED;
    grid->smallest_cell = fits ? 0 : FOLLOWED;
    grid->largest_cell = LARGEST_FITTED;
    if (grid->zoom_cell > 0) grid->zoom_cell = fmaxf(grid->zoom_cell, SMALLEST_ZOOMED);
    grid_view_layout(grid, ui, rect, maze->cols, maze->rows);
}

void maze_board_zoom(MazeScene *scene, int notch) {
    GridView *grid = &scene->view.grid;
    scene->view.roaming = false;
    if (notch == 0) grid_view_fit(grid);
    else if (grid->cell > 0) grid_view_zoom(grid, notch > 0 ? ZOOM_NOTCH : 1 / ZOOM_NOTCH, rect_center(grid->rect));
}

/* The square under the pointer, if the player can walk straight to it. */
static Square square_in_line(const MazeScene *scene, Vec pointer, MazeDirection *direction) {
    const Maze *maze = &scene->walk.maze;
    const GridView *grid = &scene->view.grid;
    const Vec at = grid_view_to_grid(grid, pointer);
    const bool inside = at.x >= 0 && at.y >= 0 && at.x < (float)maze->cols && at.y < (float)maze->rows;
    if (!inside || !rect_contains(grid->rect, pointer) || maze_walk_is_won(&scene->walk)) return NO_SQUARE;
    const Square square = maze_square(maze, (int)at.x, (int)at.y);
    return maze_walk_sees(&scene->walk, square, direction) ? square : NO_SQUARE;
}

static void handle_pointer(MazeScene *scene, Ui *ui) {
    GridView *grid = &scene->view.grid;
    Touch touch = ui_area(ui, "maze", grid->rect, AREA_WHEEL);
    if (touch.wheel.y < 0 && grid->cell <= SMALLEST_ZOOMED) touch.wheel = (Vec){0};
    if (grid_view_handle(grid, &touch, false)) scene->view.roaming = true;
    if (!touch.hovered && !touch.held) return;

    MazeDirection direction = MAZE_EAST;
    const Square target = square_in_line(scene, touch.pointer, &direction);
    if (target == NO_SQUARE) return;
    ui_set_cursor(ui, CURSOR_HAND);
    if (touch.button != POINTER_LEFT || !(touch.pressed || touch.moved)) return;
    bool stepped = false;
    while (scene->walk.player != target && maze_walk_step(&scene->walk, direction)) stepped = true;
    if (stepped) maze_scene_stepped(scene);
}

/* How far the disc is short of its square. The glide is even, so that held steps join into one motion. */
static float glide_behind(const MazeView *view, Ui *ui) {
    if (ui_motion(ui, view->glide.start, MAZE_STRIDE_MS) >= 1) return 0;
    return 1 - (float)(ui->now - view->glide.start) / MAZE_STRIDE_MS;
}

/* When the finish is out of view, its badge waits at the edge and points to it. */
static void draw_compass(Ui *ui, const GridView *grid, const Maze *maze) {
    const Vec finish = grid_view_to_screen(grid, maze_middle(maze, maze->finish)), middle = rect_center(grid->rect);
    if (rect_contains(grid->rect, finish)) return;
    const Rect track = rect_inset(grid->rect, COMPASS_INSET, COMPASS_INSET);
    const Vec away = {finish.x - middle.x, finish.y - middle.y};
    const Vec at = vec_lerp(middle, finish, 1 / fmaxf(2 * fabsf(away.x) / track.w, 2 * fabsf(away.y) / track.h));
    const float length = hypotf(away.x, away.y), reach = COMPASS_RADIUS + COMPASS_ARROW,
                half = COMPASS_RADIUS * 0.5F + 2;
    const Vec unit = {away.x / length, away.y / length};
    const Vec base = {at.x + unit.x * half, at.y + unit.y * half};
    const Vec arrow[] = {{at.x + unit.x * reach, at.y + unit.y * reach},
                         {base.x - unit.y * half, base.y + unit.x * half},
                         {base.x + unit.y * half, base.y - unit.x * half}};
    draw_disc(ui->draw, at, reach + SPACE_HALF, ui->theme->panel);
    draw_ring(ui->draw, at, reach + SPACE_HALF, 1, ui->theme->border);
    draw_polygon(ui->draw, arrow, COUNT_OF(arrow), ui->theme->bad);
    maze_draw_badge(ui, at, COMPASS_RADIUS, true);
}

static void draw_maze(MazeScene *scene, Ui *ui, Rect rect) {
    MazeView *view = &scene->view;
    MazeDirection direction = view->glide.direction;
    float behind = glide_behind(view, ui);
    if (!view->roaming)
        grid_view_follow(&view->grid, maze_player_position(&scene->walk, direction, behind), FOLLOW_MARGIN);
    lay_out(scene, ui, rect);

    const float bump = ui_motion(ui, view->bump.start, MOTION_MS);
    if (behind == 0 && bump < 1) {
        direction = view->bump.direction;
        behind = -BUMP_DEPTH * sinf(bump * PI);
    }
    if (!ui->drawing) return;
    const float spare = grid_view_shows_all(&view->grid) ? SPACE : SPACE_HALF; /* for the outer wall's thickness */
    draw_clip_push(ui->draw, rect_inset(rect, -spare, -spare));
    maze_draw_walk(ui, &view->grid, &scene->walk, direction, behind);
    draw_compass(ui, &view->grid, &scene->walk.maze);
    draw_clip_pop(ui->draw);
}

/* The maze is hidden whenever a running clock stands still, so that a pause gives no free time to study it. */
static void draw_pause(MazeScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->scene.host;
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    if (!scene->paused) {
        ui_banner(ui, rect, "Paused", ui->theme->ink, "The maze is hidden while the clock stands still.", 0);
        return;
    }
    const Label key = host_key(host, MAZE_PAUSE);
    const Label detail = format_label("Press %s to go on.", key.text);
    const Rect room = ui_banner(ui, rect, "Paused", ui->theme->ink, key.text[0] ? detail.text : NULL, CONTROL_HEIGHT);
    host_button(host, room, MAZE_PAUSE, NULL, BUTTON_PRIMARY);
}

static void draw_win(MazeScene *scene, Ui *ui, Rect rect) {
    const MazeWalk *walk = &scene->walk;
    const int64_t steps = (int64_t)walk->steps.count;
    const char *unranked = maze_records_unranked(walk);
    Buffer detail = {0};
    buffer_printf(&detail, "%s in %s\n", format_counted(steps, "step", "steps").text,
                  format_stopwatch(walk->clock_ms).text);
    if (steps == scene->view.shortest) buffer_add(&detail, "No way is shorter.");
    else buffer_printf(&detail, "The shortest way takes %s.", format_count(scene->view.shortest).text);
    if (unranked) buffer_printf(&detail, "\n%s", unranked);
    const Rect room = ui_banner(ui, rect, "Solved", ui->theme->good, buffer_text(&detail), CONTROL_HEIGHT);
    buffer_free(&detail);
    host_button(scene->scene.host, layout_column(room, 0, 2, SPACE), MAZE_RESTART, "Try again", BUTTON_PLAIN);
    host_button(scene->scene.host, layout_column(room, 1, 2, SPACE), MAZE_NEW, "Next maze", BUTTON_PRIMARY);
}

void maze_board_draw(MazeScene *scene, Ui *ui, Rect rect) {
    const Rect inside = ui_panel(ui, rect, NULL);
    if (scene->paused || (scene->suspended && maze_walk_is_running(&scene->walk))) {
        draw_pause(scene, ui, inside);
        return;
    }
    lay_out(scene, ui, inside);
    handle_pointer(scene, ui);
    draw_maze(scene, ui, inside);
    particles_draw(&scene->view.confetti, ui, inside);
    if (maze_walk_is_won(&scene->walk)) draw_win(scene, ui, inside);
}
