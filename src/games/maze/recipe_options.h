/* The options that describe a new maze, for `quadrille maze` and `maze generate` alike. */
#pragma once

#include "engine/cli.h"
#include "games/maze/rules/difficulty.h"

#define MAZE_RECIPE_OPTIONS(most_cells, most_in_words)                         \
    {.name = "--cols",                                                         \
     .kind = OPTION_INT,                                                       \
     .value = "N",                                                             \
     .help = "the number of columns",                                          \
     .low = 1,                                                                 \
     .high = (most_cells)},                                                    \
        {.name = "--rows",                                                     \
         .kind = OPTION_INT,                                                   \
         .value = "N",                                                         \
         .help = "the number of rows; at most " most_in_words " cells in all", \
         .low = 1,                                                             \
         .high = (most_cells)},                                                \
        {.name = "--rings",                                                    \
         .kind = OPTION_INT,                                                   \
         .value = "N",                                                         \
         .help = "a circle's size, in place of those",                         \
         .low = 1,                                                             \
         .high = (most_cells)},                                                \
        {.name = "--difficulty",                                               \
         .kind = OPTION_CHOICE,                                                \
         .value = "NAME",                                                      \
         .help = "in place of a size",                                         \
         .choices = MAZE_DIFFICULTY_NAMES + DIFFICULTY_EASY,                   \
         .choice_count = DIFFICULTY_COUNT - DIFFICULTY_EASY},                  \
        {.name = "--grid",                                                     \
         .kind = OPTION_CHOICE,                                                \
         .value = "NAME",                                                      \
         .help = "the shape of the cells; square unless given",                \
         .choices = GRID_NAMES,                                                \
         .choice_count = GRID_KINDS},                                          \
        {.name = "--outline",                                                  \
         .kind = OPTION_CHOICE,                                                \
         .value = "NAME",                                                      \
         .help = "cut the maze to a shape",                                    \
         .choices = MAZE_OUTLINE_NAMES,                                        \
         .choice_count = OUTLINE_WORD},                                        \
        {.name = "--text",                                                     \
         .kind = OPTION_TEXT,                                                  \
         .value = "WORD",                                                      \
         .help = "or to a word in large letters"},                             \
        {.name = "--mask",                                                     \
         .kind = OPTION_TEXT,                                                  \
         .value = "PICTURE",                                                   \
         .help = "or to a picture's silhouette"},                              \
        {.name = "--ends",                                                     \
         .kind = OPTION_CHOICE,                                                \
         .value = "WHERE",                                                     \
         .help = "hardest takes the two rim cells furthest apart by path",     \
         .choices = MAZE_ENDS_NAMES,                                           \
         .choice_count = 2},                                                   \
        {.name = "--generator",                                                \
         .kind = OPTION_CHOICE,                                                \
         .value = "NAME",                                                      \
         .help = "how to carve; backtracker unless given",                     \
         .choices = MAZE_GENERATOR_NAMES,                                      \
         .choice_count = GENERATOR_COUNT},                                     \
        {.name = "--loops",                                                    \
         .kind = OPTION_INT,                                                   \
         .value = "PERCENT",                                                   \
         .help = "the share of dead ends to open",                             \
         .high = PERCENT},                                                     \
    {                                                                          \
        .name = "--seed", .kind = OPTION_SEED, .value = "N",                   \
        .help = "the same seed and options give the same maze"                 \
    }

extern const char *const MAZE_ENDS_NAMES[2]; /* by MazeRecipe.hardest_ends */

/* Changes a recipe by the options that are given. An outline without a size is Medium. A difficulty
 * is left for maze_recipe_fit. On success the caller frees the stencil's bits, which are NULL
 * without --text or --mask. */
bool maze_recipe_from_args(const Args *args, MazeRecipe *recipe, MazeStencil *stencil,
                           Error *error);
