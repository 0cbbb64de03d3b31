#include "games/maze/rules/grids/grids.h"

#include "base/format.h"
#include "games/maze/rules/maze.h"

enum { MOST_RINGS = 100000 }; /* far over any limit, but its cells can still be counted */

static const double SAME_COSINE = 1e-6;

const char *const GRID_NAMES[GRID_KINDS] = {"square", "hex", "triangle", "circle", "weave"};

static const GridVtable *const GRIDS[GRID_KINDS] = {
    &SQUARE_GRID, &HEX_GRID, &TRIANGLE_GRID, &CIRCLE_GRID, &WEAVE_GRID,
};

int64_t grid_count_cells(GridKind kind, int64_t cols, int64_t rows) {
    const GridVtable *vtable = GRIDS[kind];
    if (vtable->row_start)
        return (int64_t)vtable->row_start((int)MIN(rows, MOST_RINGS) + 1);
    return MIN(cols, INT32_MAX) * MIN(rows, INT32_MAX);
}

bool maze_check_size(int64_t cols, int64_t rows, int limit, Error *error) {
    if (cols < 1 || rows < 1)
        return error_set(error, "a maze needs at least one column and one row");
    if (cols <= limit / rows)
        return true;
    return error_set(error, "a maze of %s x %s is too large: the limit%s is %s squares",
                     format_count(cols).text, format_count(rows).text,
                     limit == MAZE_MAX_PLAYED_SQUARES ? " in the window" : "",
                     format_count(limit).text);
}

bool grid_check_size(GridKind kind, int64_t cols, int64_t rows, int limit, Error *error) {
    if (kind == GRID_TRIANGLE && cols == 1 && rows > 2)
        return error_set(error, "triangles in one column do not all touch: take two or more");
    if (kind != GRID_CIRCLE)
        return maze_check_size(cols, rows, limit, error);
    if (rows < 1)
        return error_set(error, "a circle needs at least one ring");
    return grid_count_cells(kind, cols, rows) <= limit ||
           error_set(error, "a circle of %s rings is too large: the limit%s is %s cells",
                     format_count(rows).text,
                     limit == MAZE_MAX_PLAYED_SQUARES ? " in the window" : "",
                     format_count(limit).text);
}

Grid grid_make(GridKind kind, int cols, int rows) {
    const MazePoint extent = GRIDS[kind]->extent(cols, rows);
    const MazePoint box = {ceil(extent.x), ceil(extent.y)};
    return (Grid){
        .vtable = GRIDS[kind],
        .kind = kind,
        .cols = kind == GRID_CIRCLE ? rows : cols,
        .rows = rows,
        .cells = (uint32_t)grid_count_cells(kind, cols, rows),
        .width = (int)box.x,
        .height = (int)box.y,
        .corner = {(box.x - extent.x) / 2, (box.y - extent.y) / 2},
    };
}

int grid_row_count(const Grid *grid) {
    return grid->rows + (grid->kind == GRID_CIRCLE);
}

MazeCell grid_row_start(const Grid *grid, int row) {
    return grid->vtable->row_start ? (MazeCell)grid->vtable->row_start(row)
                                   : (MazeCell)row * (MazeCell)grid->cols;
}

GridPlace grid_place(const Grid *grid, MazeCell cell) {
    if (!grid->vtable->row_start)
        return rows_place(grid, cell);
    const int row = (int)grid->vtable->distance(grid, 0, cell);
    return (GridPlace){.col = (int)(cell - grid_row_start(grid, row)), .row = row};
}

MazeCell grid_cell(const Grid *grid, int64_t col, int64_t row) {
    if (col < 0 || row < 0 || row >= grid_row_count(grid))
        return NO_CELL;
    const MazeCell first = grid_row_start(grid, (int)row);
    return col < grid_row_start(grid, (int)row + 1) - first ? first + (MazeCell)col : NO_CELL;
}

static MazePoint side_middle(const Grid *grid, MazeCell cell, int side) {
    const MazeSegment wall = grid->vtable->wall(grid, cell, side);
    return segment_point(&wall, 0.5);
}

MazeSegment grid_path(const Grid *grid, MazeCell cell, int side) {
    if (grid->vtable->path)
        return grid->vtable->path(grid, cell, side);
    return (MazeSegment){.from = grid_center(grid, cell), .to = side_middle(grid, cell, side)};
}

MazePoint grid_heading(const Grid *grid, MazeCell cell, int side) {
    const MazePoint from = grid_center(grid, cell);
    const MazePoint to = side_middle(grid, cell, side);
    const double length = hypot(to.x - from.x, to.y - from.y);
    return (MazePoint){(to.x - from.x) / length, (to.y - from.y) / length};
}

int grid_side_towards(const Grid *grid, MazeCell cell, unsigned sides, MazePoint direction,
                      double least_cosine, unsigned avoided) {
    int best = NO_SIDE;
    for (; sides != 0; sides &= sides - 1) {
        const int side = __builtin_ctz(sides);
        const MazePoint heading = grid_heading(grid, cell, side);
        const double cosine = heading.x * direction.x + heading.y * direction.y -
                              2 * SAME_COSINE * ((avoided >> side) & 1U);
        if (cosine < least_cosine + SAME_COSINE)
            continue;
        best = side;
        least_cosine = cosine;
    }
    return best;
}
