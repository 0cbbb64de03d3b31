/* Hexagons with a corner at the top, one unit from side to side. Odd rows are half a cell to the
 * right. */
#include "games/maze/rules/grids/grids.h"

#include <stdlib.h>

enum { EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST, SIDES };

static const double RADIUS = 0.5773502691896258;
static const double ROW_PITCH = 0.8660254037844386;

static MazePoint extent(int cols, int rows) {
    return (MazePoint){cols + (rows > 1 ? 0.5 : 0), (rows - 1) * ROW_PITCH + 2 * RADIUS};
}

static void neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out) {
    const GridPlace at = rows_place(grid, cell);
    const int odd = at.row % 2;
    const MazeCell below = cell + (MazeCell)(grid->cols + odd);
    const MazeCell above = cell - (MazeCell)(grid->cols - odd);
    const bool south = at.row + 1 < grid->rows;
    const bool north = at.row > 0;
    const bool right = at.col + odd < grid->cols;
    const bool left = at.col + odd > 0;
    out->sides = (1U << SIDES) - 1;
    out->inner = 0;
    neighbors_put(out, EAST, at.col + 1 < grid->cols, cell + 1, WEST);
    neighbors_put(out, SOUTH_EAST, south && right, below, NORTH_WEST);
    neighbors_put(out, SOUTH_WEST, south && left, below - 1, NORTH_EAST);
    neighbors_put(out, WEST, at.col > 0, cell - 1, EAST);
    neighbors_put(out, NORTH_WEST, north && left, above - 1, SOUTH_EAST);
    neighbors_put(out, NORTH_EAST, north && right, above, SOUTH_WEST);
}

static MazePoint center(const Grid *grid, MazeCell cell) {
    const GridPlace at = rows_place(grid, cell);
    return (MazePoint){grid->corner.x + at.col + (at.row % 2 ? 1 : 0.5),
                       grid->corner.y + RADIUS + at.row * ROW_PITCH};
}

static MazeSegment wall(const Grid *grid, MazeCell cell, int side) {
    /* Where each side begins: x in units, and y in radii. */
    static const MazePoint CORNERS[SIDES + 1] = {{0.5, -0.5},  {0.5, 0.5}, {0, 1},     {-0.5, 0.5},
                                                 {-0.5, -0.5}, {0, -1},    {0.5, -0.5}};
    const MazePoint middle = center(grid, cell);
    const MazePoint *corner = &CORNERS[side];
    return (MazeSegment){.from = {middle.x + corner[0].x, middle.y + corner[0].y * RADIUS},
                         .to = {middle.x + corner[1].x, middle.y + corner[1].y * RADIUS}};
}

/* A point is in the hexagon whose centre is nearest, which is in the row above it or below it. */
static MazeCell cell_at(const Grid *grid, MazePoint point) {
    const double y = point.y - grid->corner.y - RADIUS;
    const double upper = floor(y / ROW_PITCH);
    double nearest = INFINITY;
    MazeCell found = NO_CELL;
    for (int i = 0; i < 2; i++) {
        const double row = upper + i;
        const double x = point.x - grid->corner.x - ((int64_t)row % 2 ? 0.5 : 0);
        const double col = floor(x);
        const MazePoint off = {x - col - 0.5, y - row * ROW_PITCH};
        if (off.x * off.x + off.y * off.y >= nearest)
            continue;
        nearest = off.x * off.x + off.y * off.y;
        found = rows_cell(grid, col, row);
    }
    return found;
}

static void visit(const Grid *grid, MazeArea area, GridVisitor visitor, void *context) {
    rows_visit(grid, area, (MazePoint){1, ROW_PITCH}, (MazePoint){0.5, RADIUS / 2}, visitor,
               context);
}

/* Each move to another row also goes half a cell across. What is left takes a move a cell. */
static uint32_t distance(const Grid *grid, MazeCell from, MazeCell to) {
    const GridPlace a = rows_place(grid, from);
    const GridPlace b = rows_place(grid, to);
    const int down = abs(a.row - b.row);
    const int halves = abs(2 * (a.col - b.col) + a.row % 2 - b.row % 2);
    return (uint32_t)(down + MAX(0, halves - down) / 2);
}

static int side_for_arrow(const Grid *grid, MazeCell cell, int arrow) {
    static const int BY_ARROW[] = {EAST, SOUTH_EAST, WEST, NORTH_EAST};
    (void)grid;
    (void)cell;
    return BY_ARROW[arrow];
}

const GridVtable HEX_GRID = {
    .links_per_cell = SIDES / 2,
    .extent = extent,
    .neighbors = neighbors,
    .center = center,
    .wall = wall,
    .cell_at = cell_at,
    .visit = visit,
    .distance = distance,
    .side_for_arrow = side_for_arrow,
};
