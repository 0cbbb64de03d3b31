/* A maze of any grid as lines and arcs, for every renderer: the window, PNG, SVG and PDF. They lie
 * in the box from (0, 0) to the width and height of maze_grid. `grid` is always that grid. */
#pragma once

#include "games/maze/rules/route.h"

typedef enum { STROKE_WALL, STROKE_RIM, STROKE_WAY } MazeStrokeKind;

typedef struct {
    void (*draw)(void *context, const MazeSegment *segment, MazeStrokeKind kind);
    void *context;
} MazePen;

/* Every wall, once. With `gaps` the rim is left open where maze_gap says. */
void maze_stroke_walls(const Maze *maze, bool gaps, MazePen pen);

/* A route from the start, in order. Each piece begins where the last ended, but for a break under
 * each bridge. */
void maze_stroke_way(const Maze *maze, const MazeRoute *way, MazePen pen);

typedef struct {
    MazePoint middle;
    MazePoint outward; /* of length 1 */
} MazeGap;

/* The entrance or exit at the start or the finish. False if that cell is not on the rim, as the
 * centre of a circle is not: mark it at grid_center instead. */
bool maze_gap(const Maze *maze, MazeCell end, MazeGap *gap);

/* One cell's share of the walls. With `seen`, only the rim and the walls beside a cell whose bit is
 * set. `gap` is a side to leave open, or NO_SIDE. */
void maze_stroke_cell(const Maze *maze, const Grid *grid, MazeCell cell, const uint8_t *seen,
                      int gap, MazePen pen);

/* The half of a move that begins at a cell's centre. Before a bridge it stops at the wall. */
MazeSegment maze_half_move(const Maze *maze, const Grid *grid, MazeCell cell, MazeDirection side);

/* The edge of a cell's floor, clockwise; or with `whole`, of the cell. They differ on a weave. */
enum { MAZE_MOST_EDGES = 12 };
int maze_cell_edges(const Maze *maze, const Grid *grid, MazeCell cell, bool whole,
                    MazeSegment edges[MAZE_MOST_EDGES]);
