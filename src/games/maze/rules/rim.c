#include "games/maze/rules/rim.h"

#include <math.h>

/* Cells that are level with each other but for rounding are decided by their numbers. */
static const double LEVEL = 1e-6;

unsigned maze_rim_sides(const Maze *maze, const Grid *grid, MazeCell cell) {
    GridNeighbors around;
    if (maze_is_solid(maze, cell) || maze_under(maze, cell) != UNDER_NONE)
        return 0;
    grid->vtable->neighbors(grid, cell, &around);
    return around.sides & ~maze_inner_sides(maze, cell);
}

int maze_outward_side(const Maze *maze, const Grid *grid, MazeCell cell) {
    const MazePoint at = grid_center(grid, cell);
    const double angle = atan2(at.y - grid->height / 2.0, at.x - grid->width / 2.0);
    return grid_side_towards(grid, cell, maze_rim_sides(maze, grid, cell),
                             (MazePoint){cos(angle), sin(angle)}, -2, 0);
}

/* The cell of the maze that lies furthest along a direction. */
static MazeCell furthest_along(const Maze *maze, const Grid *grid, MazePoint direction) {
    MazeCell best = 0;
    double most = -INFINITY;
    for (MazeCell cell = 0; cell < grid->cells; cell++) {
        if (maze_is_solid(maze, cell))
            continue;
        const MazePoint at = grid_center(grid, cell);
        const double along = at.x * direction.x + at.y * direction.y;
        if (along > most + LEVEL) {
            best = cell;
            most = along;
        }
    }
    return best;
}

void maze_place_usual_ends(Maze *maze) {
    const Grid grid = maze_grid(maze);
    const bool round = grid.kind == GRID_CIRCLE;
    if (!maze->solid) {
        maze->start = round ? grid_row_start(&grid, grid.rows) : 0;
        maze->finish = round ? 0 : grid.cells - 1;
        return;
    }
    maze->start = furthest_along(maze, &grid, (MazePoint){round ? 0 : -1, -1});
    maze->finish = furthest_along(maze, &grid, (MazePoint){round ? 0 : 1, 1});
    if (round && !maze_is_solid(maze, 0) && maze->start != 0)
        maze->finish = 0;
}
