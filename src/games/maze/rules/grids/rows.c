/* What the grids in columns and rows share. */
#include "games/maze/rules/grids/grids.h"

#include "games/maze/rules/maze.h"

void rows_visit(const Grid *grid, MazeArea area, MazePoint pitch, MazePoint overlap,
                GridVisitor visitor, void *context) {
    const double left = floor((area.left - grid->corner.x - overlap.x) / pitch.x);
    const double top = floor((area.top - grid->corner.y - overlap.y) / pitch.y);
    const double right = ceil((area.right - grid->corner.x) / pitch.x);
    const double bottom = ceil((area.bottom - grid->corner.y) / pitch.y);
    const int end_col = (int)CLAMP(right, 0, grid->cols);
    const int end_row = (int)CLAMP(bottom, 0, grid->rows);
    for (int row = (int)CLAMP(top, 0, grid->rows); row < end_row; row++) {
        for (int col = (int)CLAMP(left, 0, grid->cols); col < end_col; col++)
            visitor(context, (MazeCell)(row * grid->cols + col));
    }
}

void compass_neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out) {
    const GridPlace at = rows_place(grid, cell);
    const MazeCell cols = (MazeCell)grid->cols;
    out->sides = ALL_DIRECTIONS;
    out->inner = 0;
    neighbors_put(out, MAZE_EAST, at.col + 1 < grid->cols, cell + 1, MAZE_WEST);
    neighbors_put(out, MAZE_SOUTH, at.row + 1 < grid->rows, cell + cols, MAZE_NORTH);
    neighbors_put(out, MAZE_WEST, at.col > 0, cell - 1, MAZE_EAST);
    neighbors_put(out, MAZE_NORTH, at.row > 0, cell - cols, MAZE_SOUTH);
}

uint32_t compass_distance(const Grid *grid, MazeCell from, MazeCell to) {
    const GridPlace a = rows_place(grid, from);
    const GridPlace b = rows_place(grid, to);
    return (uint32_t)(abs(a.col - b.col) + abs(a.row - b.row));
}
