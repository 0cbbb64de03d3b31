/* A maze of any grid as anti-aliased pixels, for the window and for PNG. The cost follows the
 * pixels asked for, not the maze's size. Colours are 0xAARRGGBB and opaque. */
#pragma once

#include "games/maze/rules/maze.h"

/* A line through the centres of cells. */
typedef struct {
    MazeLinks links; /* NULL for none */
    uint32_t color;
    double width; /* pixels */
    bool dotted;
    size_t left_out; /* 1 + a link to take as unset, or 0 */
} MazePaintedLine;

enum { MAZE_PAINTED_LINES = 2 };

typedef struct {
    const Maze *maze;
    /* Pixels: to a unit of the grid, and across an inner wall and the rim. */
    double scale;
    double wall;
    double rim;
    uint32_t paper;
    uint32_t ink;
    uint32_t between; /* the ground between a weave's passages */
    uint32_t ruling;  /* of faint lines round every cell, or 0 */
    uint32_t (*floor)(const void *context, MazeCell cell); /* NULL if all are paper */
    const void *context;
    const uint8_t *seen; /* NULL, or the cells whose walls show */
    MazePaintedLine lines[MAZE_PAINTED_LINES];
} MazePainting;

/* A block of pixels, whose first is `left` and `top` pixels from the grid's corner. */
typedef struct {
    uint32_t *pixels;
    size_t stride;
    int64_t left;
    int64_t top;
    int width;
    int height;
} MazePixels;

/* Below this scale there is no room for walls, and each pixel shows the cell under it. */
static const double MAZE_SMALLEST_WALLED = 4;

void maze_paint(const MazePainting *painting, MazePixels target);
