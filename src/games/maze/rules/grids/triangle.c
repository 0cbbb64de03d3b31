/* Triangles that point up and down in turn, the first up. Their sides are numbered as the compass
 * directions: one that points up has no north side, and one that points down no south side. */
#include "games/maze/rules/grids/grids.h"

#include "games/maze/rules/maze.h"

/* Of a size that leaves about as much room between the walls as a square has. */
static const double HALF_BASE = 0.75;
static const double HEIGHT = 1.299038105676658;
static const double CENTER_TO_BASE = 0.4330127018922193;

static bool points_up(GridPlace at) {
    return (at.col + at.row) % 2 == 0;
}

static MazeDirection missing_side(const Grid *grid, MazeCell cell) {
    return points_up(rows_place(grid, cell)) ? MAZE_NORTH : MAZE_SOUTH;
}

static MazePoint extent(int cols, int rows) {
    return (MazePoint){(cols + 1) * HALF_BASE, rows * HEIGHT};
}

static void neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out) {
    compass_neighbors(grid, cell, out);
    out->sides ^= 1U << missing_side(grid, cell);
    out->inner &= out->sides;
}

static MazePoint center(const Grid *grid, MazeCell cell) {
    const GridPlace at = rows_place(grid, cell);
    const double below_top = points_up(at) ? HEIGHT - CENTER_TO_BASE : CENTER_TO_BASE;
    return (MazePoint){grid->corner.x + (at.col + 1) * HALF_BASE,
                       grid->corner.y + at.row * HEIGHT + below_top};
}

static MazeSegment wall(const Grid *grid, MazeCell cell, int side) {
    const GridPlace at = rows_place(grid, cell);
    const bool up = points_up(at);
    const double x = grid->corner.x + (at.col + 1) * HALF_BASE;
    const double base = grid->corner.y + (at.row + up) * HEIGHT;
    const MazePoint tip = {x, grid->corner.y + (at.row + !up) * HEIGHT};
    const MazePoint left = {x - HALF_BASE, base};
    const MazePoint right = {x + HALF_BASE, base};
    MazeSegment upright = {.from = right, .to = left};
    if (side == MAZE_EAST)
        upright = (MazeSegment){.from = tip, .to = right};
    else if (side == MAZE_WEST)
        upright = (MazeSegment){.from = left, .to = tip};
    return up ? upright : segment_reversed(upright);
}

/* Each strip half a base wide is shared by two triangles, along one slanting side. */
static MazeCell cell_at(const Grid *grid, MazePoint point) {
    const double x = (point.x - grid->corner.x) / HALF_BASE;
    const double y = (point.y - grid->corner.y) / HEIGHT;
    const double col = floor(x);
    const double row = floor(y);
    const double half_width = (int64_t)(col + row) % 2 == 0 ? y - row : 1 - (y - row);
    return rows_cell(grid, col + 1 - x <= half_width ? col : col - 1, row);
}

static void visit(const Grid *grid, MazeArea area, GridVisitor visitor, void *context) {
    rows_visit(grid, area, (MazePoint){HALF_BASE, HEIGHT}, (MazePoint){HALF_BASE, 0}, visitor,
               context);
}

static int side_for_arrow(const Grid *grid, MazeCell cell, int arrow) {
    return arrow == (int)missing_side(grid, cell) ? NO_SIDE : arrow;
}

const GridVtable TRIANGLE_GRID = {
    .links_per_cell = 2,
    .extent = extent,
    .neighbors = neighbors,
    .center = center,
    .wall = wall,
    .cell_at = cell_at,
    .visit = visit,
    .distance = compass_distance,
    .side_for_arrow = side_for_arrow,
};
