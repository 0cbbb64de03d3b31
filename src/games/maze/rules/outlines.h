/* Outlines: a maze cut to a shape, a word or a picture's silhouette, always in one piece. */
#pragma once

#include "games/maze/rules/maze.h"

/* Share codes hold the numbers of those before OUTLINE_WORD. */
typedef enum {
    OUTLINE_PLAIN,
    OUTLINE_HEART,
    OUTLINE_STAR,
    OUTLINE_DIAMOND,
    OUTLINE_RING,
    OUTLINE_MOON,
    OUTLINE_CLOUD,
    OUTLINE_HOUSE,
    OUTLINE_TREE,
    OUTLINE_FISH,
    OUTLINE_CAT,
    OUTLINE_BUTTERFLY,
    OUTLINE_ROCKET,
    OUTLINE_WORD,
    OUTLINE_PICTURE,
    OUTLINE_COUNT,
} MazeOutline;

extern const char *const MAZE_OUTLINE_NAMES[OUTLINE_COUNT];

/* A word or a silhouette: a bit for each pixel, row by row, set inside the shape, with no margin.
 * A zeroed one is none. Its owner frees `bits`. */
typedef struct {
    int width;
    int height;
    uint8_t *bits;
    int fewest_rows; /* passage widths from top to bottom, below which it cannot be made out */
} MazeStencil;

static inline bool maze_outline_has_stencil(MazeOutline outline) {
    return outline >= OUTLINE_WORD;
}

typedef struct {
    double aspect; /* width to height */
    double filled; /* the share of its box */
    double reach;  /* from the middle of its box to its furthest part, as a share of its height */
    int fewest_rows;
} MazeOutlineFigures;

MazeOutlineFigures maze_outline_figures(MazeOutline outline, const MazeStencil *stencil);

/* For a maze with all its walls. The outline is made as large as fits, and the cells outside it
 * solid. Its pieces are joined by the shortest passages, and S and F go to their usual places. */
bool maze_cut_out(Maze *maze, MazeOutline outline, const MazeStencil *stencil, Error *error);
