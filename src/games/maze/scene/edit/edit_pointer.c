#include "games/maze/scene/edit/edit_pointer.h"

#include "games/maze/rules/bridges.h"
#include "games/maze/scene/edit/edit_grid_pointer.h"
#include "games/maze/scene/sounds.h"

enum { HORIZONTAL, VERTICAL };
static const float GRIP_SHARE = 0.4F;
static const float BRIDGE_REACH = 0.22F;
static const float SMALLEST_GRIP = 6;
static const float SMALLEST_BRUSH = 9;
static const float PREVIEW_OPACITY = 0.45F;

typedef struct {
    Square square;
    MazeDirection side;
    bool bridge; /* the pointer is in the middle of a cell that can be one */
} Edge;

static Edge nearest_edge(const MazeEdit *edit, Vec pointer) {
    const Maze *maze = &edit->editor.maze;
    const Square square = maze_camera_square(edit->camera, maze, pointer);
    const Vec at = grid_view_to_grid(&edit->camera->grid, pointer);
    if (square == NO_SQUARE)
        return (Edge){.square = square};
    const Vec middle = maze_middle(maze, square);
    return (Edge){.square = square,
                  .side = maze_edit_nearest_side(maze, square, at),
                  .bridge = hypotf(at.x - middle.x, at.y - middle.y) < BRIDGE_REACH &&
                            maze_can_bridge(maze, square)};
}

static bool grips(const MazeEdit *edit, Square square, Vec pointer) {
    const GridView *grid = &edit->camera->grid;
    const Vec at = grid_view_to_screen(grid, maze_middle(&edit->editor.maze, square));
    return hypotf(at.x - pointer.x, at.y - pointer.y) <=
           fmaxf(SMALLEST_GRIP, grid->cell * GRIP_SHARE);
}

/* What a press would begin. */
static MazeDrag drag_from(const MazeEdit *edit, Vec pointer) {
    const Maze *maze = &edit->editor.maze;
    if (grips(edit, maze->finish, pointer))
        return DRAG_FINISH;
    if (grips(edit, maze->start, pointer))
        return DRAG_START;
    if (edit->tool != TOOL_SOLID)
        return edit->tool == TOOL_WALLS ? DRAG_WALLS : DRAG_PASSAGES;
    const Square square = maze_camera_square(edit->camera, maze, pointer);
    return square != NO_SQUARE && maze_is_solid(maze, square) ? DRAG_EMPTY : DRAG_FILL;
}

/* The nearest corner while walls are drawn, and else the square under the pointer. There is one
 * more corner than there are squares along each axis. */
static void locate(const MazeEdit *edit, Vec pointer, int place[2]) {
    const Maze *maze = &edit->editor.maze;
    const Vec at = grid_view_to_grid(&edit->camera->grid, pointer);
    const float corners = edit->drag == DRAG_WALLS ? 1 : 0;
    place[HORIZONTAL] = (int)CLAMP(at.x + corners / 2, 0.0F, (float)maze->cols - 1 + corners);
    place[VERTICAL] = (int)CLAMP(at.y + corners / 2, 0.0F, (float)maze->rows - 1 + corners);
}

/* Squares on each side of the pointer's, so that the brush can be seen however small they are. */
static int brush_reach(const MazeEdit *edit) {
    return (int)(SMALLEST_BRUSH / edit->camera->grid.cell / 2);
}

static void paint(MazeEdit *edit) {
    const Maze *maze = &edit->editor.maze;
    const int reach = brush_reach(edit);
    const int *at = edit->drag_at;
    const int last_col = MIN(maze->cols - 1, at[HORIZONTAL] + reach);
    const int last_row = MIN(maze->rows - 1, at[VERTICAL] + reach);
    const bool solid = edit->drag == DRAG_FILL;
    for (int row = MAX(0, at[VERTICAL] - reach); row <= last_row; row++) {
        for (int col = MAX(0, at[HORIZONTAL] - reach); col <= last_col; col++)
            maze_editor_set_solid(&edit->editor, maze_square(maze, col, row), solid);
    }
}

/* Moves the drag by one. Whichever way it goes, the wall that it runs along or crosses belongs to
 * the lower of the two places. */
static void drag_one(MazeEdit *edit, int axis, int sign) {
    const Maze *maze = &edit->editor.maze;
    int low[] = {edit->drag_at[HORIZONTAL], edit->drag_at[VERTICAL]};
    edit->drag_at[axis] += sign;
    edit->dragged = true;
    low[axis] -= sign < 0;
    if (edit->drag == DRAG_FILL || edit->drag == DRAG_EMPTY) {
        paint(edit);
    } else if (low[HORIZONTAL] < maze->cols && low[VERTICAL] < maze->rows) {
        const Square square = maze_square(maze, low[HORIZONTAL], low[VERTICAL]);
        const MazeDirection along = axis == HORIZONTAL ? MAZE_NORTH : MAZE_WEST;
        const MazeDirection crossed = axis == HORIZONTAL ? MAZE_EAST : MAZE_SOUTH;
        const bool wall = edit->drag == DRAG_WALLS;
        maze_editor_set_wall(&edit->editor, square, wall ? along : crossed, wall);
    }
}

/* A quick drag skips squares, so the straight line to the pointer is followed one at a time.
 * Each move is along the axis whose next boundary the line meets first: the one with the smaller
 * (done + 1/2) / whole, compared here without dividing. */
static void drag_to(MazeEdit *edit, Vec pointer) {
    if (!maze_has_compass(&edit->editor.maze)) {
        const Vec point = grid_view_to_grid(&edit->camera->grid, pointer);
        maze_edit_drag_on_grid(edit, edit->drag_point, point);
        edit->drag_point = point;
        return;
    }
    int to[2];
    locate(edit, pointer, to);
    if (edit->drag == DRAG_START || edit->drag == DRAG_FINISH) {
        maze_editor_move_end(&edit->editor, edit->drag == DRAG_FINISH,
                             maze_square(&edit->editor.maze, to[HORIZONTAL], to[VERTICAL]));
        return;
    }
    const int64_t whole[] = {abs(to[HORIZONTAL] - edit->drag_at[HORIZONTAL]),
                             abs(to[VERTICAL] - edit->drag_at[VERTICAL])};
    for (int64_t done[2] = {0};
         done[HORIZONTAL] + done[VERTICAL] < whole[HORIZONTAL] + whole[VERTICAL];) {
        const int64_t next_x = (2 * done[HORIZONTAL] + 1) * whole[VERTICAL];
        const int64_t next_y = (2 * done[VERTICAL] + 1) * whole[HORIZONTAL];
        const int axis = next_x < next_y ? HORIZONTAL : VERTICAL;
        drag_one(edit, axis, to[axis] > edit->drag_at[axis] ? 1 : -1);
        done[axis]++;
    }
}

static void press(MazeEdit *edit, Vec pointer) {
    const Square square = maze_camera_square(edit->camera, &edit->editor.maze, pointer);
    maze_editor_begin_stroke(&edit->editor);
    edit->drag = drag_from(edit, pointer);
    edit->dragged = false;
    edit->cursor_shown = false;
    edit->camera->detached = true;
    locate(edit, pointer, edit->drag_at);
    edit->drag_point = grid_view_to_grid(&edit->camera->grid, pointer);
    if (square == NO_SQUARE)
        return;
    edit->cursor = square;
    if (edit->drag != DRAG_FILL && edit->drag != DRAG_EMPTY)
        return;
    if (maze_has_compass(&edit->editor.maze))
        paint(edit);
    else
        maze_editor_set_solid(&edit->editor, square, edit->drag == DRAG_FILL);
}

/* A click that was no drag puts up or takes down the nearest wall, or turns a bridge. */
static void release(MazeEdit *edit, Vec pressed_at) {
    const Edge edge = nearest_edge(edit, pressed_at);
    if (!edit->dragged && edge.square != NO_SQUARE &&
        (edit->drag == DRAG_WALLS || edit->drag == DRAG_PASSAGES)) {
        if (edge.bridge)
            maze_editor_turn_bridge(&edit->editor, edge.square);
        else
            maze_editor_set_wall(&edit->editor, edge.square, edge.side,
                                 maze_is_open(&edit->editor.maze, edge.square, edge.side));
    }
    edit->drag = DRAG_NONE;
}

void maze_edit_handle_pointer(MazeEdit *edit, const Touch *touch) {
    const uint64_t before = edit->editor.revision;
    if (touch->pressed && touch->button == POINTER_LEFT)
        press(edit, touch->pointer);
    if (edit->drag == DRAG_NONE)
        return;
    /* A hand that wavers in a click is not dragging. */
    const bool strayed = edit->dragged || hypotf(touch->pointer.x - touch->origin.x,
                                                 touch->pointer.y - touch->origin.y) > SPACE_HALF;
    if (touch->moved && strayed)
        drag_to(edit, touch->pointer);
    if (touch->released)
        release(edit, touch->origin);
    if (edit->editor.revision == before)
        return;
    host_play(edit->host, &MAZE_SOUND_STEPS[edit->editor.revision % 2]);
    maze_edit_changed(edit);
}

void maze_edit_draw_pointer(const MazeEdit *edit, Ui *ui, const Touch *touch) {
    const GridView *grid = &edit->camera->grid;
    const Maze *maze = &edit->editor.maze;
    if (!touch->hovered)
        return;
    const MazeDrag drag = touch->held ? edit->drag : drag_from(edit, touch->pointer);
    const Edge edge = nearest_edge(edit, touch->pointer);
    const bool moves_end = drag == DRAG_START || drag == DRAG_FINISH;
    ui_set_cursor(ui, moves_end ? CURSOR_MOVE : CURSOR_CROSS);
    if (moves_end || touch->held || edge.square == NO_SQUARE)
        return;
    const Color color = color_fade(ui->theme->accent, PREVIEW_OPACITY);
    const Vec middle = maze_middle(maze, edge.square);
    if (edit->tool == TOOL_SOLID ? !maze_has_compass(maze) : edge.bridge) {
        draw_disc(ui->draw, grid_view_to_screen(grid, middle), grid->cell * GRIP_SHARE, color);
    } else if (edit->tool == TOOL_SOLID) {
        const float side = grid->cell * (float)(2 * brush_reach(edit) + 1);
        draw_rect(ui->draw, rect_around(grid_view_to_screen(grid, middle), side, side), color);
    } else if (maze_can_open(maze, edge.square, edge.side)) {
        const Grid shape = maze_grid(maze);
        const MazeSegment wall = shape.vtable->wall(&shape, edge.square, (int)edge.side);
        maze_draw_stroke(ui, grid, (Vec){(float)wall.from.x, (float)wall.from.y},
                         (Vec){(float)wall.to.x, (float)wall.to.y}, color);
    }
}
