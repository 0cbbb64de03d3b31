/* The rating of a walk against the shortest way; and the run of ever larger mazes that the first
 * release had in place of the journey, which its saves and codes still go on with. */
#pragma once

#include "games/maze/rules/walk.h"

enum {
    MAZE_LAST_LEVEL = 24,
    MAZE_MOST_STARS = 3,
};

/* The recipe with the size of a level, from 1. */
MazeRecipe maze_level_recipe(MazeRecipe recipe, int level);

/* The level after a won one, which is not the last. Its seed follows from this one's, so a code
 * gives the whole run. */
MazeOrigin maze_level_after(const MazeOrigin *origin, int stars_earned);

typedef struct {
    uint32_t shortest;
    int percent; /* the shortest way's share of the steps taken */
    int stars;   /* from 1 */
} MazeRating;

/* The most steps that earn two stars, or three. */
uint32_t maze_steps_for_stars(const MazeWalk *walk, uint32_t shortest, int stars);

/* Before the finish, its stars are the most that the walk can still earn. */
MazeRating maze_rate(const MazeWalk *walk, uint32_t shortest);
