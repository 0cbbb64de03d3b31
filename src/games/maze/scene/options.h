/* The player's choices for Maze, which are remembered in the settings. */
#pragma once

#include "games/maze/rules/carver.h"
#include "games/maze/rules/search.h"
#include "games/maze/scene/sizes.h"

enum { MAZE_SPEEDS = 14 };
extern const int MAZE_STEPS_PER_SECOND[MAZE_SPEEDS];

typedef struct {
    GridKind grid;
    MazeOutline outline;
    Label stencil_name;        /* the word, or the picture's file */
    MazeDifficulty difficulty; /* without one, the size or a circle's rings count */
    MazeSize size;
    int rings;
    bool hardest_ends;
    MazeGenerator generator;
    int loops;
    bool fog;
    bool ghost;
    bool minimap;
    bool more_shown;       /* in the panel; not remembered */
    bool with_solution;    /* in exports */
    MazeSolver solvers[2]; /* the one to watch, and its rival in a race */
    int speed;             /* a position in MAZE_STEPS_PER_SECOND */
} MazeOptions;

MazeOptions maze_options_read(const Settings *settings);

/* Writes those that differ from `before`, so that what a command line or a save brought in is not
 * remembered. */
void maze_options_write(Settings *settings, const MazeOptions *before, const MazeOptions *options);

MazeRecipe maze_options_recipe(const MazeOptions *options, uint64_t seed);

/* Takes a recipe's size, or its rings. */
void maze_options_take_size(MazeOptions *options, const MazeRecipe *recipe);

/* Changes the grid, and with it a generator that cannot carve that one. */
void maze_options_set_grid(MazeOptions *options, GridKind grid);

/* Writes the grid, outline, difficulty and size, which a new maze makes the player's choice. */
void maze_options_remember_kind(Settings *settings, const MazeOptions *options);
