/* The look that the printed pictures share. Lengths are in sides of a square. */
#pragma once

#include "games/maze/rules/maze.h"

static const double PAGE_MARGIN = 0.5;
static const double PAGE_WALL = 0.1;
static const double PAGE_RIM = 0.15; /* where it is not a rectangle */
static const double PAGE_WAY = 0.26;
static const double PAGE_BADGE = 0.34;
static const double PAGE_LETTER_PEN = 0.065;

enum {
    PAGE_PAPER = 0xFFFFFF,
    PAGE_INK = 0x000000,
    PAGE_SOLID = 0xD9DCE1,
    PAGE_BETWEEN = 0xE8EAEE, /* the ground of a weave */
    PAGE_WAY_COLOR = 0x7C9BF0,
    PAGE_START_COLOR = 0x197849,
    PAGE_FINISH_COLOR = 0xC03434,
};

/* Whether a wall is drawn on the east or south side of a square: solid squares have none between
 * them. */
static inline bool maze_page_has_wall(const Maze *maze, Square square, MazeDirection side) {
    if (maze_is_open(maze, square, side))
        return false;
    if (!maze_is_solid(maze, square))
        return true;
    const bool outer = side == MAZE_EAST ? maze_col(maze, square) + 1 == maze->cols
                                         : maze_row(maze, square) + 1 == maze->rows;
    return outer || !maze_is_solid(maze, maze_neighbor(maze, square, side));
}

/* S and F as lines of a pen, so that no font is needed: points in hundredths, from the middle of
 * the square. */
enum { PAGE_LETTER_POINTS = 14 };
typedef struct {
    int count;
    int8_t points[PAGE_LETTER_POINTS][2];
} PageLetter;

static const PageLetter PAGE_START_LETTER = {.count = 14,
                                             .points = {{10, -12},
                                                        {6, -16},
                                                        {0, -17},
                                                        {-6, -16},
                                                        {-10, -12},
                                                        {-10, -6},
                                                        {-6, -2},
                                                        {6, 2},
                                                        {10, 6},
                                                        {10, 12},
                                                        {6, 16},
                                                        {0, 17},
                                                        {-6, 16},
                                                        {-10, 12}}};
static const PageLetter PAGE_FINISH_LETTER = {
    .count = 6, .points = {{11, -16}, {-8, -16}, {-8, 0}, {8, 0}, {-8, 0}, {-8, 17}}};
