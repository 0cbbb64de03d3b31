/* The sizes on offer, the one that is remembered, and the form for setting any other. */
#pragma once

#include "engine/settings.h"
#include "games/maze/rules/carver.h"
#include "ui/widgets.h"

typedef struct {
    int cols;
    int rows;
} MazeSize;

enum { MAZE_SIZE_COUNT = 6 };
extern const MazeSize MAZE_SIZES[MAZE_SIZE_COUNT];

static inline MazeSize maze_size_of(const Maze *maze) {
    return (MazeSize){.cols = maze->cols, .rows = maze->rows};
}

static inline MazeSize maze_recipe_size(const MazeRecipe *recipe) {
    return (MazeSize){.cols = recipe->cols, .rows = recipe->rows};
}

/* Its position in MAZE_SIZES, or -1. */
int maze_size_index(MazeSize size);

Label maze_size_label(MazeSize size); /* "32 × 20" */

MazeSize maze_size_remembered(const Settings *settings);
void maze_size_remember(Settings *settings, MazeSize size);

/* The body of a dialog. It confirms only a size that can be played. */
static const float MAZE_SIZE_FORM_WIDTH = 380;
static const float MAZE_SIZE_FORM_HEIGHT = 152;
Reply maze_size_form(Ui *ui, Rect body, MazeSize *size);
