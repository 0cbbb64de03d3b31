/* Judges a way that is known only as the set of squares that it marks. */
#pragma once

#include "games/maze/rules/maze.h"

typedef enum {
    WAY_LEGAL,
    WAY_CROSSES_WALL, /* from `at` to `beyond` */
    WAY_BREAKS_OFF,   /* at `at`, short of the finish */
    WAY_STRAY_MARK,   /* `at` is joined to none of the way */
    WAY_DEAD_END,     /* `at` is the tip of a branch */
    WAY_TANGLED,      /* no one way takes in every mark: it forks at `at` */
    WAY_UNDECIDED,    /* the marks touch in so many places that the search gave up */
} WayVerdict;

typedef struct {
    WayVerdict verdict;
    Square at;
    Square beyond;
} WayJudgement;

/* Legal if one walk from S to F enters each marked square once, and no other. `marked` has a bit
 * for each square, and none for the ends. The maze is of plain squares. Fails only for lack of
 * memory. */
bool maze_judge_way(const Maze *maze, const uint8_t *marked, WayJudgement *judgement, Error *error);
