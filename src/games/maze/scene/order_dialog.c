#include "games/maze/scene/order_dialog.h"

enum { PREVIEW_PANE = 1 }; /* the board draws with pane 0 */
static const float WIDTH = 520;
static const float HEIGHT = 352;
static const char QUESTION[] =
    "This maze is square, so its file does not tell whether the start and the finish are "
    "given column first or row first.";

static Square mirrored(const Maze *maze, Square square) {
    return maze_square(maze, maze_row(maze, square), maze_col(maze, square));
}

static void mirror_ends(Maze *maze) {
    maze->start = mirrored(maze, maze->start);
    maze->finish = mirrored(maze, maze->finish);
}

static void take_rows_first(MazeScene *scene) {
    const MazeOrigin origin = scene->walk.origin;
    Maze maze;
    Error error;
    bool begun = maze_copy(&maze, &scene->walk.maze, &error);
    if (begun) {
        mirror_ends(&maze);
        begun = maze_scene_begin(scene, &maze, &origin, scene->options.fog, &error);
    }
    if (!begun)
        host_alert(scene->scene.host, "The maze could not be opened", &error);
}

/* Returns whether it was chosen. `ends` is the scene's maze but for its start and finish. */
static bool draw_reading(MazeScene *scene, Ui *ui, Rect rect, const Maze *ends, const char *label,
                         ButtonKind kind) {
    const bool chosen =
        ui_button(ui, cut_bottom(&rect, CONTROL_HEIGHT, SPACE_GAP), label, kind, NULL);
    if (!ui->drawing)
        return chosen;
    GridView view = {0};
    grid_view_layout(&view, ui, rect, ends->cols, ends->rows);
    maze_draw(ui, &view,
              &(MazeLook){
                  .maze = &scene->walk.maze, .seen = scene->walk.seen, .version = scene->revision},
              &scene->camera.panes[PREVIEW_PANE]);
    maze_draw_ends(ui, &view, ends);
    return chosen;
}

static bool draw(Scene *base, Ui *ui, Rect body) {
    MazeScene *scene = (MazeScene *)base;
    Maze other = scene->walk.maze;
    if (other.cols != other.rows || other.solid)
        return false;
    mirror_ends(&other);
    cut_top(&body, ui_paragraph(ui, body, STYLE_BODY, ALIGN_LEFT, 0, QUESTION), SPACE_GAP);
    const bool kept = draw_reading(scene, ui, layout_column(body, 0, 2, SPACE_MARGIN),
                                   &scene->walk.maze, "Columns first", BUTTON_PRIMARY);
    const bool turned = draw_reading(scene, ui, layout_column(body, 1, 2, SPACE_MARGIN), &other,
                                     "Rows first", BUTTON_PLAIN);
    if (turned)
        take_rows_first(scene);
    return !kept && !turned;
}

void maze_order_dialog_open(MazeScene *scene) {
    host_dialog(scene->scene.host, &(DialogRequest){.title = "Which way round?",
                                                    .width = WIDTH,
                                                    .height = HEIGHT,
                                                    .draw = draw,
                                                    .focus = "Columns first"});
}
