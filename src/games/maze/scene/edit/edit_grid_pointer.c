#include "games/maze/scene/edit/edit_grid_pointer.h"

/* In units of the grid: the steps in which a drag is followed, and how near it must pass to the
 * middle of a wall to draw it. */
static const float STEP = 0.08F;
static const float WALL_REACH = 0.22F;
static const float MOST_STEPS = 20000;

static double distance_to_side(const Grid *grid, MazeCell cell, MazeDirection side, Vec point) {
    const MazePoint middle = grid_path(grid, cell, (int)side).to;
    return hypot(middle.x - point.x, middle.y - point.y);
}

MazeDirection maze_edit_nearest_side(const Maze *maze, MazeCell cell, Vec point) {
    const Grid grid = maze_grid(maze);
    GridNeighbors around;
    grid.vtable->neighbors(&grid, cell, &around);
    MazeDirection nearest = maze_first_direction(around.sides);
    for (unsigned sides = around.sides; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        if (distance_to_side(&grid, cell, side, point) <
            distance_to_side(&grid, cell, nearest, point))
            nearest = side;
    }
    return nearest;
}

static void dig(MazeEditor *editor, MazeCell from, MazeCell to) {
    for (unsigned sides = maze_inner_sides(&editor->maze, to); sides != 0; sides &= sides - 1) {
        if (maze_neighbor(&editor->maze, to, maze_first_direction(sides)) == from)
            maze_editor_set_wall(editor, to, maze_first_direction(sides), false);
    }
}

static void pass_through(MazeEdit *edit, MazeCell before, MazeCell cell, Vec point) {
    MazeEditor *editor = &edit->editor;
    if (edit->drag == DRAG_WALLS) {
        const MazeDirection side = maze_edit_nearest_side(&editor->maze, cell, point);
        if (distance_to_side(&editor->maze.grid, cell, side, point) < WALL_REACH)
            maze_editor_set_wall(editor, cell, side, true);
    } else if (edit->drag == DRAG_PASSAGES) {
        dig(editor, before, cell);
    } else {
        maze_editor_set_solid(editor, cell, edit->drag == DRAG_FILL);
    }
}

void maze_edit_drag_on_grid(MazeEdit *edit, Vec from, Vec to) {
    const Grid grid = edit->editor.maze.grid;
    edit->dragged = true;
    if (edit->drag == DRAG_START || edit->drag == DRAG_FINISH) {
        const MazeCell cell = grid.vtable->cell_at(&grid, (MazePoint){to.x, to.y});
        if (cell != NO_CELL)
            maze_editor_move_end(&edit->editor, edit->drag == DRAG_FINISH, cell);
        return;
    }
    const int steps = 1 + (int)fminf(hypotf(to.x - from.x, to.y - from.y) / STEP, MOST_STEPS);
    MazeCell before = NO_CELL;
    for (int i = 0; i <= steps; i++) {
        const Vec point = vec_lerp(from, to, (float)i / (float)steps);
        const MazeCell cell = grid.vtable->cell_at(&grid, (MazePoint){point.x, point.y});
        if (cell != NO_CELL)
            pass_through(edit, before, cell, point);
        before = cell;
    }
}
