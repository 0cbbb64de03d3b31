#include "games/maze/rules/strokes.h"

#include "games/maze/rules/bridges.h"
#include "games/maze/rules/rim.h"

/* A way ends this far before a bridge's wall, so that its round end does not touch it. */
static const double BRIDGE_CLEARANCE = 0.2;

static MazePoint towards(MazePoint from, MazePoint to, double share) {
    return (MazePoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* A side of a woven cell: the wall across it, or where it is open the two short walls that lead out
 * to the cell's edge, with the mouth between them. */
typedef struct {
    MazeSegment across;
    MazeSegment out;
    MazeSegment mouth;
    MazeSegment in;
} WovenSide;

static inline WovenSide woven_side(const Grid *grid, MazeCell cell, int side) {
    const MazeSegment edge = grid->vtable->wall(grid, cell, side);
    const MazePoint center = grid_center(grid, cell);
    const MazeSegment across = {.from = towards(edge.from, center, 2 * GRID_WEAVE_INSET),
                                .to = towards(edge.to, center, 2 * GRID_WEAVE_INSET)};
    const MazeSegment mouth = {.from = towards(edge.from, edge.to, GRID_WEAVE_INSET),
                               .to = towards(edge.to, edge.from, GRID_WEAVE_INSET)};
    return (WovenSide){.across = across,
                       .out = {.from = across.from, .to = mouth.from},
                       .mouth = mouth,
                       .in = {.from = mouth.to, .to = across.to}};
}

/* The sides at which a passage comes in to go under the cell. */
static unsigned sides_under(const Maze *maze, MazeCell cell) {
    return maze_is_open_under(maze, cell) ? ALL_DIRECTIONS ^ maze_inner_sides(maze, cell) : 0;
}

static void stroke_woven(const Maze *maze, MazeCell cell, int gap, MazePen pen) {
    const unsigned open = maze_links_at(maze, maze->open, cell) | (gap == NO_SIDE ? 0 : 1U << gap);
    const unsigned entered = open | sides_under(maze, cell);
    for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++) {
        const WovenSide parts = woven_side(&maze->grid, cell, (int)side);
        if (!maze_has_direction(open, side))
            pen.draw(pen.context, &parts.across, STROKE_WALL);
        if (maze_has_direction(entered, side)) {
            pen.draw(pen.context, &parts.out, STROKE_WALL);
            pen.draw(pen.context, &parts.in, STROKE_WALL);
        }
    }
}

/* Of the two cells beside an inner wall, the one that keeps its link draws it. */
void maze_stroke_cell(const Maze *maze, const Grid *grid, MazeCell cell, const uint8_t *seen,
                      int gap, MazePen pen) {
    if (maze_is_solid(maze, cell))
        return;
    if (grid->under) {
        if (!seen || bits_get(seen, cell))
            stroke_woven(maze, cell, gap, pen);
        return;
    }
    GridNeighbors around;
    grid->vtable->neighbors(grid, cell, &around);
    const size_t links = (size_t)grid->vtable->links_per_cell;
    for (unsigned sides = around.sides; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        const bool rim =
            !maze_has_direction(around.inner, side) || maze_is_solid(maze, around.cells[side]);
        if (rim ? (int)side == gap
                : side >= links || bits_get(maze->open.pairs, cell * links + side))
            continue;
        if (!rim && seen && !bits_get(seen, cell) && !bits_get(seen, around.cells[side]))
            continue;
        const MazeSegment wall = grid->vtable->wall(grid, cell, (int)side);
        pen.draw(pen.context, &wall, rim ? STROKE_RIM : STROKE_WALL);
    }
}

void maze_stroke_walls(const Maze *maze, bool gaps, MazePen pen) {
    const Grid grid = maze_grid(maze);
    for (MazeCell cell = 0; cell < grid.cells; cell++) {
        const bool open = gaps && (cell == maze->start || cell == maze->finish);
        maze_stroke_cell(maze, &grid, cell, NULL,
                         open ? maze_outward_side(maze, &grid, cell) : NO_SIDE, pen);
    }
}

bool maze_gap(const Maze *maze, MazeCell end, MazeGap *gap) {
    const Grid grid = maze_grid(maze);
    const int side = maze_outward_side(maze, &grid, end);
    if (side == NO_SIDE)
        return false;
    *gap = (MazeGap){.middle = grid_path(&grid, end, side).to,
                     .outward = grid_heading(&grid, end, side)};
    return true;
}

MazeSegment maze_half_move(const Maze *maze, const Grid *grid, MazeCell cell, MazeDirection side) {
    MazeSegment half = grid_path(grid, cell, (int)side);
    if (grid->under &&
        grid->vtable->cell_at(grid, segment_point(&half, 2)) != maze_neighbor(maze, cell, side))
        half.to = segment_point(&half, 1 + 2 * (GRID_WEAVE_INSET - BRIDGE_CLEARANCE));
    return half;
}

void maze_stroke_way(const Maze *maze, const MazeRoute *way, MazePen pen) {
    const Grid grid = maze_grid(maze);
    MazeCell cell = maze->start;
    for (size_t i = 0; i < way->count; i++) {
        const MazeSegment leaving = maze_half_move(maze, &grid, cell, maze_route_at(way, i));
        cell = maze_neighbor(maze, cell, maze_route_at(way, i));
        const MazeSegment entering =
            segment_reversed(maze_half_move(maze, &grid, cell, maze_route_back_at(way, i)));
        pen.draw(pen.context, &leaving, STROKE_WAY);
        pen.draw(pen.context, &entering, STROKE_WAY);
    }
}

int maze_cell_edges(const Maze *maze, const Grid *grid, MazeCell cell, bool whole,
                    MazeSegment edges[MAZE_MOST_EDGES]) {
    GridNeighbors around;
    int count = 0;
    grid->vtable->neighbors(grid, cell, &around);
    const bool woven = grid->under && !whole;
    const unsigned entered =
        woven ? maze_links_at(maze, maze->open, cell) | sides_under(maze, cell) : 0;
    for (unsigned sides = around.sides; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        if (!woven) {
            edges[count++] = grid->vtable->wall(grid, cell, (int)side);
            continue;
        }
        const WovenSide parts = woven_side(grid, cell, (int)side);
        if (maze_has_direction(entered, side)) {
            edges[count++] = parts.out;
            edges[count++] = parts.mouth;
            edges[count++] = parts.in;
        } else {
            edges[count++] = parts.across;
        }
    }
    return count;
}
