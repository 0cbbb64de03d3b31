/* Making mazes: ten generators behind one interface that runs for any number of steps at a time,
 * with the same result. A MazeCarver borrows its maze and owns the rest. Release it with
 * maze_carver_free, whether or not it started. */
#pragma once

#include "base/progress.h"
#include "base/random.h"
#include "games/maze/rules/outlines.h"
#include "games/maze/rules/trace.h"

/* Share codes hold these numbers. */
typedef enum {
    GENERATOR_BACKTRACKER,
    GENERATOR_WILSON,
    GENERATOR_KRUSKAL,
    GENERATOR_PRIM,
    GENERATOR_ELLER,
    GENERATOR_HUNT_AND_KILL,
    GENERATOR_DIVISION,
    GENERATOR_SIDEWINDER,
    GENERATOR_BINARY_TREE,
    GENERATOR_GROWING_TREE,
    GENERATOR_COUNT,
} MazeGenerator;

extern const char *const MAZE_GENERATOR_NAMES[GENERATOR_COUNT];

/* A sentence on how it works. */
const char *maze_generator_summary(MazeGenerator generator);

/* Whether it can carve that grid; if not, says which can. */
bool maze_generator_fits(MazeGenerator generator, GridKind grid, Error *error);

/* See difficulty.h. Share codes hold these numbers. */
typedef enum {
    DIFFICULTY_NONE,
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_HUGE,
    DIFFICULTY_COUNT
} MazeDifficulty;

/* All that decides a maze, but for the stencil of a word or a picture. */
typedef struct {
    int cols; /* for a circle both are its rings */
    int rows;
    uint64_t seed;
    MazeGenerator generator;
    int loops; /* the percentage of dead ends to open */
    GridKind grid;
    MazeOutline outline;
    bool hardest_ends;         /* S and F go to the two rim cells that are furthest apart by path */
    MazeDifficulty difficulty; /* that the size and the seed were chosen for; it changes nothing */
} MazeRecipe;

typedef enum { CARVING, CARVED, CARVING_FAILED } MazeCarving;
typedef struct MazeCarverVtable MazeCarverVtable;

typedef struct {
    Maze *maze;
    MazeRecipe recipe;
    Random random;
    MazeTrace trace;
    uint32_t settled; /* for progress: by the end, about as many as the maze has squares */
    MazeCarving status;
    int stage;
    const MazeCarverVtable *vtable; /* of the stage */
    void *state;                    /* the stage's own */
} MazeCarver;

/* The maze must have all its walls; it gives the size, in place of the recipe's. Solid squares are
 * carved round, and each part that they leave becomes one maze. */
bool maze_carver_start(MazeCarver *carver, Maze *maze, const MazeRecipe *recipe, bool traced,
                       Error *error);
void maze_carver_free(MazeCarver *carver);

/* Takes at most that many steps. Only a shortage of memory fails. */
MazeCarving maze_carver_run(MazeCarver *carver, uint64_t steps, Error *error);

/* Of a traced carver. What follows the generator itself, such as opening loops, is its last line.
 */
MazeWorkings maze_carver_workings(const MazeCarver *carver);

/* Takes all the steps that are left. False if it fails or is cancelled. */
bool maze_carver_finish(MazeCarver *carver, Progress progress, Error *error);

/* The recipe's cells and ends with every wall in place, ready for a carver. `stencil` is NULL
 * unless the outline is a word or a picture. */
bool maze_lay_out(Maze *maze, const MazeRecipe *recipe, const MazeStencil *stencil, Error *error);

/* A new maze in one go. */
bool maze_generate_in(Maze *maze, const MazeRecipe *recipe, const MazeStencil *stencil,
                      Error *error);
bool maze_generate(Maze *maze, const MazeRecipe *recipe, Error *error);
