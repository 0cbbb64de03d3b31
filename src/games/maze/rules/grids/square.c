/* Square cells, plain and woven. Their sides are the compass directions. A plain square maze goes
 * through this only to be drawn: for all else maze.h has a faster way. */
#include "games/maze/rules/grids/grids.h"

#include "games/maze/rules/maze.h"

static MazePoint extent(int cols, int rows) {
    return (MazePoint){cols, rows};
}

static MazePoint center(const Grid *grid, MazeCell cell) {
    const GridPlace at = rows_place(grid, cell);
    return (MazePoint){at.col + 0.5, at.row + 0.5};
}

static MazeSegment wall(const Grid *grid, MazeCell cell, int side) {
    const MazePoint middle = center(grid, cell);
    const MazePoint out = {maze_dx((MazeDirection)side) * 0.5, maze_dy((MazeDirection)side) * 0.5};
    return (MazeSegment){.from = {middle.x + out.x + out.y, middle.y + out.y - out.x},
                         .to = {middle.x + out.x - out.y, middle.y + out.y + out.x}};
}

static MazeCell cell_at(const Grid *grid, MazePoint point) {
    return rows_cell(grid, floor(point.x), floor(point.y));
}

static void visit(const Grid *grid, MazeArea area, GridVisitor visitor, void *context) {
    rows_visit(grid, area, (MazePoint){1, 1}, (MazePoint){0, 0}, visitor, context);
}

static int side_for_arrow(const Grid *grid, MazeCell cell, int arrow) {
    (void)grid;
    (void)cell;
    return arrow;
}

const GridVtable SQUARE_GRID = {
    .links_per_cell = 2,
    .extent = extent,
    .neighbors = compass_neighbors,
    .center = center,
    .wall = wall,
    .cell_at = cell_at,
    .visit = visit,
    .distance = compass_distance,
    .side_for_arrow = side_for_arrow,
};

static void weave_neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out) {
    const unsigned own = pairs_get(grid->under, cell);
    compass_neighbors(grid, cell, out);
    for (unsigned sides = out->inner; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        const GridUnder along = maze_under_along(side);
        if (own == along)
            out->inner ^= 1U << side;
        else if (pairs_get(grid->under, out->cells[side]) == along)
            out->cells[side] += out->cells[side] - cell;
    }
}

/* A move under a bridge covers two cells. */
static uint32_t weave_distance(const Grid *grid, MazeCell from, MazeCell to) {
    const GridPlace a = rows_place(grid, from);
    const GridPlace b = rows_place(grid, to);
    return (uint32_t)((abs(a.col - b.col) + 1) / 2 + (abs(a.row - b.row) + 1) / 2);
}

const GridVtable WEAVE_GRID = {
    .links_per_cell = 2,
    .extent = extent,
    .neighbors = weave_neighbors,
    .center = center,
    .wall = wall,
    .cell_at = cell_at,
    .visit = visit,
    .distance = weave_distance,
    .side_for_arrow = side_for_arrow,
};
