/* How hard a maze is: the length of its shortest way and the wrong turns that are on offer along
 * it. A difficulty is a range of those, and a maze is made for it by trying sizes and seeds. */
#pragma once

#include "games/maze/rules/carver.h"

extern const char *const MAZE_DIFFICULTY_NAMES[DIFFICULTY_COUNT]; /* "none", "easy" and so on */

typedef struct {
    uint32_t moves;
    uint32_t wrong_turns; /* openings off the way that lead further than one cell */
} MazeMeasure;

/* Fails if there is no way. */
bool maze_measure(const Maze *maze, MazeMeasure *measure, Error *error);

/* The two in one number, by which mazes can be put in order. */
double maze_effort(MazeMeasure measure);

/* The difficulty whose range has the measure, or DIFFICULTY_NONE between ranges. */
MazeDifficulty maze_difficulty_of(MazeMeasure measure);

/* Sets the size and the seed of a recipe that has a difficulty, to those of a maze in its range.
 * Where none of its tries is, as when a long word cannot be read any smaller, it takes the nearest.
 * The same recipe always gives the same result. `stencil` is as for maze_lay_out. */
bool maze_recipe_fit(MazeRecipe *recipe, const MazeStencil *stencil, Error *error);

typedef struct {
    MazeMeasure measure;
    Maze maze;
} MazeFit;

/* The same for a place of that width to height, which a plain outline then fills. `fit` is NULL, or
 * is zeroed and gets the maze that was chosen, which the caller frees either way. */
bool maze_recipe_fit_in(MazeRecipe *recipe, const MazeStencil *stencil, double aspect, MazeFit *fit,
                        Error *error);

/* Sets the size to one in the outline's proportions, with about that many cells inside it. */
void maze_recipe_size_for(MazeRecipe *recipe, const MazeStencil *stencil, double cells);
