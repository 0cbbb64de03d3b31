#include "games/maze/rules/bridges.h"

static MazeCell beside(const Maze *maze, MazeCell cell, MazeDirection side) {
    return cell + (MazeCell)(maze_dx(side) + maze_dy(side) * maze->cols);
}

bool maze_can_bridge(const Maze *maze, MazeCell cell) {
    const int col = maze_col(maze, cell);
    const int row = maze_row(maze, cell);
    if (!maze->grid.under || maze_is_solid(maze, cell))
        return false;
    if (col == 0 || row == 0 || col + 1 == maze->cols || row + 1 == maze->rows)
        return false;
    for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++) {
        const MazeCell next = beside(maze, cell, side);
        if (maze_is_solid(maze, next) || maze_under(maze, next) != UNDER_NONE)
            return false;
    }
    return true;
}

/* The link of a passage under a cell is kept by the cell to its west or north, and the bridge's own
 * link on that axis is clear. */
void maze_set_bridge(Maze *maze, MazeCell cell, GridUnder under) {
    pairs_put(maze->grid.under, cell, UNDER_NONE);
    for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++)
        maze_carve(maze, cell, side);
    if (under != UNDER_NONE)
        maze_build_wall(maze, cell, under == UNDER_HORIZONTAL ? MAZE_EAST : MAZE_SOUTH);
    pairs_put(maze->grid.under, cell, under);
}

MazeCell maze_bridge_at(const Maze *maze, MazeCell cell, MazeDirection side) {
    if (!maze->grid.under)
        return NO_CELL;
    if (maze_under(maze, cell) != UNDER_NONE)
        return cell;
    const MazeCell next = grid_cell(&maze->grid, maze_col(maze, cell) + maze_dx(side),
                                    maze_row(maze, cell) + maze_dy(side));
    return next != NO_CELL && maze_under(maze, next) != UNDER_NONE ? next : NO_CELL;
}

bool maze_is_open_under(const Maze *maze, MazeCell cell) {
    const GridUnder under = maze_under(maze, cell);
    const MazeDirection along = under == UNDER_HORIZONTAL ? MAZE_EAST : MAZE_SOUTH;
    return under != UNDER_NONE &&
           maze_is_open(maze, beside(maze, cell, maze_opposite(along)), along);
}

/* Places come first, since neighbours can be asked for only where they are sound. */
bool maze_check_bridges(const Maze *maze, Error *error) {
    for (int pass = 0; pass < 2; pass++) {
        for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
            const GridUnder under = maze_under(maze, cell);
            if (under == UNDER_NONE)
                continue;
            const bool sound =
                pass == 0 ? under <= UNDER_VERTICAL && maze_can_bridge(maze, cell)
                          : maze_is_open_under(maze, cell) &&
                                maze_count_directions(maze_links_at(maze, maze->open, cell)) == 2;
            if (!sound) {
                return error_set(error, "the bridge in column %d, row %d needs %s",
                                 maze_col(maze, cell), maze_row(maze, cell),
                                 pass == 0 ? "a plain cell on each side"
                                           : "an open passage over it and one under it");
            }
        }
    }
    return true;
}
