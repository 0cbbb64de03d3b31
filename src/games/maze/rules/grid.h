/* What generators, solvers, play and renderers know of a maze's shape: its cells, their neighbours
 * and the geometry of their walls. Nothing is stored for a cell, so a Grid is a plain value. Each
 * kind is a file in grids/. Lengths are in passage widths, and y grows downwards. */
#pragma once

#include "base/error.h"
#include "games/maze/rules/segment.h"

/* Share codes hold these numbers. */
typedef enum { GRID_SQUARE, GRID_HEX, GRID_TRIANGLE, GRID_CIRCLE, GRID_WEAVE, GRID_KINDS } GridKind;

extern const char *const GRID_NAMES[GRID_KINDS];

/* Cells are numbered from 0, row by row, or ring by ring from the centre. */
typedef uint32_t MazeCell;
#define NO_CELL UINT32_MAX

/* A cell's sides are numbered clockwise, perhaps with gaps. A set of them has a bit for each. */
enum { GRID_MAX_SIDES = 8, NO_SIDE = -1 };

static const double GRID_TURN = 6.283185307179586; /* radians */

typedef struct {
    unsigned sides; /* all that the cell has */
    unsigned inner; /* those with a cell beyond; the arrays hold only for these */
    MazeCell cells[GRID_MAX_SIDES];
    uint8_t backs[GRID_MAX_SIDES]; /* the side of that cell which leads back */
} GridNeighbors;

/* On a weave: which way the passage under a cell runs. Such a cell has neighbours only on its other
 * two sides, and the cells before and behind it are each other's. No two of them share a side. */
typedef enum { UNDER_NONE, UNDER_HORIZONTAL, UNDER_VERTICAL } GridUnder;

/* How far a weave's walls stand inside their cell. */
static const double GRID_WEAVE_INSET = 0.14;

typedef struct GridVtable GridVtable;

typedef struct {
    const GridVtable *vtable;
    GridKind kind;
    int cols; /* for a circle both are its rings */
    int rows;
    uint32_t cells;
    /* The picture is centred in a box of whole units, with its own top left at `corner`. */
    int width;
    int height;
    MazePoint corner;
    uint8_t *under; /* a weave's: a GridUnder in a pair of bits for each cell. Its Maze owns it. */
} Grid;

typedef void (*GridVisitor)(void *context, MazeCell cell);

struct GridVtable {
    /* A link between two cells is stored once: by the cell for which its side is below this. */
    int links_per_cell;
    MazePoint (*extent)(int cols, int rows);
    void (*neighbors)(const Grid *grid, MazeCell cell, GridNeighbors *out);
    MazePoint (*center)(const Grid *grid, MazeCell cell);
    MazeSegment (*wall)(const Grid *grid, MazeCell cell, int side); /* clockwise round the cell */
    MazeCell (*cell_at)(const Grid *grid, MazePoint point);         /* or NO_CELL */
    /* Calls for each cell that overlaps the area, and perhaps for a few more. */
    void (*visit)(const Grid *grid, MazeArea area, GridVisitor visitor, void *context);
    /* A number of moves that is never too high, and that one move changes by at most one. */
    uint32_t (*distance)(const Grid *grid, MazeCell from, MazeCell to);
    /* The side that a MazeDirection stands for in the editor, or NO_SIDE. Every wall is one of
     * these from at least one of its cells. */
    int (*side_for_arrow)(const Grid *grid, MazeCell cell, int arrow);
    /* Optional: the line from a cell's centre to a side, where that is not straight. */
    MazeSegment (*path)(const Grid *grid, MazeCell cell, int side);
    /* Optional, where rows differ in length: the first cell of one. */
    uint64_t (*row_start)(int row);
};

/* Whether there can be a maze of that size with at most `limit` squares; if not, says why. */
bool maze_check_size(int64_t cols, int64_t rows, int limit, Error *error);

/* Whether there can be such a grid with at most `limit` cells; if not, says why. A circle takes its
 * rings from `rows`. */
bool grid_check_size(GridKind kind, int64_t cols, int64_t rows, int limit, Error *error);
int64_t grid_count_cells(GridKind kind, int64_t cols, int64_t rows);
Grid grid_make(GridKind kind, int cols, int rows);

/* A cell's column and row. A circle's row 0 is its centre, and its columns run clockwise from the
 * top. */
typedef struct {
    int col;
    int row;
} GridPlace;

int grid_row_count(const Grid *grid);
MazeCell grid_row_start(const Grid *grid, int row); /* the row may be one past the last */
GridPlace grid_place(const Grid *grid, MazeCell cell);
MazeCell grid_cell(const Grid *grid, int64_t col, int64_t row); /* or NO_CELL */

static inline MazePoint grid_center(const Grid *grid, MazeCell cell) {
    return grid->vtable->center(grid, cell);
}

/* From a cell's centre to the middle of a side. */
MazeSegment grid_path(const Grid *grid, MazeCell cell, int side);

/* The direction from a cell's centre to the middle of a side, of length 1. */
MazePoint grid_heading(const Grid *grid, MazeCell cell, int side);

/* Of a set of sides, the one whose heading is nearest to a direction of length 1, or NO_SIDE if
 * none has at least that cosine to it. Of two that are as near, one outside `avoided` is taken. */
int grid_side_towards(const Grid *grid, MazeCell cell, unsigned sides, MazePoint direction,
                      double least_cosine, unsigned avoided);
