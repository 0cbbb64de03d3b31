/* The kinds of grid, and what those in columns and rows share. */
#pragma once

#include "games/maze/rules/grid.h"

#include <math.h>

extern const GridVtable SQUARE_GRID;
extern const GridVtable HEX_GRID;
extern const GridVtable TRIANGLE_GRID;
extern const GridVtable CIRCLE_GRID;
extern const GridVtable WEAVE_GRID;

static inline GridPlace rows_place(const Grid *grid, MazeCell cell) {
    return (GridPlace){.col = (int)(cell % (uint32_t)grid->cols),
                       .row = (int)(cell / (uint32_t)grid->cols)};
}

/* For a column and row that are whole numbers, but may lie anywhere. */
static inline MazeCell rows_cell(const Grid *grid, double col, double row) {
    const bool inside = col >= 0 && row >= 0 && col < grid->cols && row < grid->rows;
    return inside ? (MazeCell)row * (MazeCell)grid->cols + (MazeCell)col : NO_CELL;
}

static inline void neighbors_put(GridNeighbors *out, int side, bool exists, MazeCell cell,
                                 int back) {
    out->inner |= (unsigned)exists << side;
    out->cells[side] = cell;
    out->backs[side] = (uint8_t)back;
}

/* For cells that begin `pitch` apart and reach `overlap` into the next column and row. */
void rows_visit(const Grid *grid, MazeArea area, MazePoint pitch, MazePoint overlap,
                GridVisitor visitor, void *context);

/* For sides that are numbered as the compass directions. */
void compass_neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out);
uint32_t compass_distance(const Grid *grid, MazeCell from, MazeCell to);
