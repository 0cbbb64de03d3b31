/* The player's choices for Maze, which are remembered in the settings. */
#pragma once

#include "games/maze/rules/carver.h"
#include "games/maze/rules/search.h"
#include "games/maze/scene/sizes.h"

enum { MAZE_SPEEDS = 14 };
extern const int MAZE_STEPS_PER_SECOND[MAZE_SPEEDS];

typedef struct {
    MazeSize size;
    MazeGenerator generator;
    int loops;
    bool fog;
    bool ghost;
    bool minimap;
    bool with_solution;    /* in exports */
    MazeSolver solvers[2]; /* the one to watch, and its rival in a race */
    int speed;             /* a position in MAZE_STEPS_PER_SECOND */
} MazeOptions;

MazeOptions maze_options_read(const Settings *settings);

/* Writes those that differ from `before`, so that what a command line or a save brought in is not
 * remembered. */
void maze_options_write(Settings *settings, const MazeOptions *before, const MazeOptions *options);

MazeRecipe maze_options_recipe(const MazeOptions *options, uint64_t seed);
