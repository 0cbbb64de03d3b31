/* Editing by pointer. A drag goes from corner to corner for walls, and from square to square for
 * all else. */
#include "games/maze/scene/scene.h"
#include "games/maze/scene/sounds.h"

enum { ACROSS, DOWN };
static const float GRIP_SHARE = 0.4F;
static const float SMALLEST_GRIP = 6;
static const float SMALLEST_BRUSH = 9;
static const float PREVIEW_OPACITY = 0.45F;

typedef struct {
    Square square;
    MazeDirection side;
} Edge;

static Edge nearest_edge(const MazeScene *scene, Vec pointer) {
    const Square square = maze_camera_square(&scene->camera, &scene->edit.editor.maze, pointer);
    const Vec at = grid_view_to_grid(&scene->camera.grid, pointer);
    const Vec off = {at.x - floorf(at.x) - 0.5F, at.y - floorf(at.y) - 0.5F};
    if (fabsf(off.x) > fabsf(off.y))
        return (Edge){.square = square, .side = off.x > 0 ? MAZE_EAST : MAZE_WEST};
    return (Edge){.square = square, .side = off.y > 0 ? MAZE_SOUTH : MAZE_NORTH};
}

static bool grips(const MazeScene *scene, Square square, Vec pointer) {
    const GridView *grid = &scene->camera.grid;
    const Vec at = grid_view_to_screen(grid, maze_middle(&scene->edit.editor.maze, square));
    return hypotf(at.x - pointer.x, at.y - pointer.y) <=
           fmaxf(SMALLEST_GRIP, grid->cell * GRIP_SHARE);
}

/* What a press would begin. */
static MazeDrag drag_from(const MazeScene *scene, Vec pointer) {
    const Maze *maze = &scene->edit.editor.maze;
    if (grips(scene, maze->finish, pointer))
        return DRAG_FINISH;
    if (grips(scene, maze->start, pointer))
        return DRAG_START;
    if (scene->edit.tool != TOOL_SOLID)
        return scene->edit.tool == TOOL_WALLS ? DRAG_WALLS : DRAG_PASSAGES;
    const Square square = maze_camera_square(&scene->camera, maze, pointer);
    return square != NO_SQUARE && maze_is_solid(maze, square) ? DRAG_EMPTY : DRAG_FILL;
}

static void locate(const MazeScene *scene, Vec pointer, int place[2]) {
    const Maze *maze = &scene->edit.editor.maze;
    const Vec at = grid_view_to_grid(&scene->camera.grid, pointer);
    const float corners = scene->edit.drag == DRAG_WALLS;
    place[ACROSS] = (int)CLAMP(at.x + corners / 2, 0.0F, (float)maze->cols - 1 + corners);
    place[DOWN] = (int)CLAMP(at.y + corners / 2, 0.0F, (float)maze->rows - 1 + corners);
}

/* Squares on each side of the pointer's, so that the brush can be seen however small they are. */
static int brush_reach(const MazeScene *scene) {
    return (int)(SMALLEST_BRUSH / scene->camera.grid.cell / 2);
}

static void paint(MazeScene *scene) {
    MazeEdit *edit = &scene->edit;
    const Maze *maze = &edit->editor.maze;
    const int reach = brush_reach(scene);
    const int *at = edit->drag_at;
    for (int row = MAX(0, at[DOWN] - reach); row <= MIN(maze->rows - 1, at[DOWN] + reach); row++) {
        for (int col = MAX(0, at[ACROSS] - reach); col <= MIN(maze->cols - 1, at[ACROSS] + reach);
             col++) {
            maze_editor_set_solid(&edit->editor, maze_square(maze, col, row),
                                  edit->drag == DRAG_FILL);
        }
    }
}

static void drag_one(MazeScene *scene, int axis, int sign) {
    MazeEdit *edit = &scene->edit;
    const Maze *maze = &edit->editor.maze;
    int low[] = {edit->drag_at[ACROSS], edit->drag_at[DOWN]};
    edit->drag_at[axis] += sign;
    edit->dragged = true;
    low[axis] -= sign < 0;
    if (edit->drag == DRAG_FILL || edit->drag == DRAG_EMPTY) {
        paint(scene);
    } else if (low[ACROSS] < maze->cols && low[DOWN] < maze->rows) {
        const Square square = maze_square(maze, low[ACROSS], low[DOWN]);
        if (edit->drag == DRAG_WALLS)
            maze_editor_set_wall(&edit->editor, square, axis == ACROSS ? MAZE_NORTH : MAZE_WEST,
                                 true);
        else
            maze_editor_set_wall(&edit->editor, square, axis == ACROSS ? MAZE_EAST : MAZE_SOUTH,
                                 false);
    }
}

/* A quick drag skips squares, so the straight line to the pointer is followed one at a time. */
static void drag_to(MazeScene *scene, Vec pointer) {
    MazeEdit *edit = &scene->edit;
    int to[2];
    locate(scene, pointer, to);
    if (edit->drag == DRAG_START || edit->drag == DRAG_FINISH) {
        maze_editor_move_end(&edit->editor, edit->drag == DRAG_FINISH,
                             maze_square(&edit->editor.maze, to[ACROSS], to[DOWN]));
        return;
    }
    const int64_t whole[] = {abs(to[ACROSS] - edit->drag_at[ACROSS]),
                             abs(to[DOWN] - edit->drag_at[DOWN])};
    for (int64_t done[2] = {0}; done[ACROSS] + done[DOWN] < whole[ACROSS] + whole[DOWN];) {
        const int axis = (2 * done[ACROSS] + 1) * whole[DOWN] < (2 * done[DOWN] + 1) * whole[ACROSS]
                             ? ACROSS
                             : DOWN;
        drag_one(scene, axis, to[axis] > edit->drag_at[axis] ? 1 : -1);
        done[axis]++;
    }
}

static void press(MazeScene *scene, Vec pointer) {
    MazeEdit *edit = &scene->edit;
    const Square square = maze_camera_square(&scene->camera, &edit->editor.maze, pointer);
    maze_editor_begin_stroke(&edit->editor);
    edit->drag = drag_from(scene, pointer);
    edit->dragged = edit->cursor_shown = false;
    scene->camera.roaming = true;
    locate(scene, pointer, edit->drag_at);
    if (square == NO_SQUARE)
        return;
    edit->cursor = square;
    if (edit->drag == DRAG_FILL || edit->drag == DRAG_EMPTY)
        paint(scene);
}

/* A click that was no drag puts up or takes down the nearest wall. */
static void release(MazeScene *scene, Vec pressed_at) {
    MazeEdit *edit = &scene->edit;
    const Edge edge = nearest_edge(scene, pressed_at);
    if (!edit->dragged && edge.square != NO_SQUARE &&
        (edit->drag == DRAG_WALLS || edit->drag == DRAG_PASSAGES)) {
        maze_editor_set_wall(&edit->editor, edge.square, edge.side,
                             maze_is_open(&edit->editor.maze, edge.square, edge.side));
    }
    edit->drag = DRAG_NONE;
}

void maze_edit_handle_pointer(MazeScene *scene, const Touch *touch) {
    MazeEdit *edit = &scene->edit;
    const uint64_t before = edit->editor.revision;
    if (touch->pressed && touch->button == POINTER_LEFT)
        press(scene, touch->pointer);
    if (edit->drag == DRAG_NONE)
        return;
    /* A hand that wavers in a click is not dragging. */
    const bool strayed = edit->dragged || hypotf(touch->pointer.x - touch->origin.x,
                                                 touch->pointer.y - touch->origin.y) > SPACE_HALF;
    if (touch->moved && strayed)
        drag_to(scene, touch->pointer);
    if (touch->released)
        release(scene, touch->origin);
    if (edit->editor.revision == before)
        return;
    host_play(scene->scene.host, &MAZE_SOUND_STEPS[edit->editor.revision % 2]);
    maze_edit_changed(scene);
}

void maze_edit_draw_pointer(const MazeScene *scene, Ui *ui, const Touch *touch) {
    const GridView *grid = &scene->camera.grid;
    const Maze *maze = &scene->edit.editor.maze;
    if (!touch->hovered)
        return;
    const MazeDrag drag = touch->held ? scene->edit.drag : drag_from(scene, touch->pointer);
    const Edge edge = nearest_edge(scene, touch->pointer);
    const bool moves_end = drag == DRAG_START || drag == DRAG_FINISH;
    ui_set_cursor(ui, moves_end ? CURSOR_MOVE : CURSOR_CROSS);
    if (moves_end || touch->held || edge.square == NO_SQUARE)
        return;
    const Color color = color_fade(ui->theme->accent, PREVIEW_OPACITY);
    const Vec middle = maze_middle(maze, edge.square);
    if (scene->edit.tool == TOOL_SOLID) {
        const float side = grid->cell * (float)(2 * brush_reach(scene) + 1);
        draw_rect(ui->draw, rect_around(grid_view_to_screen(grid, middle), side, side), color);
    } else if (!maze_is_solid(maze, edge.square) &&
               maze_inner_sides(maze, edge.square) >> edge.side & 1U) {
        const Vec out = {(float)maze_dx(edge.side) / 2, (float)maze_dy(edge.side) / 2};
        maze_draw_stroke(ui, grid, (Vec){middle.x + out.x - out.y, middle.y + out.y - out.x},
                         (Vec){middle.x + out.x + out.y, middle.y + out.y + out.x}, color);
    }
}
