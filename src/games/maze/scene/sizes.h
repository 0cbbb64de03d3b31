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

static inline MazeSize maze_recipe_size(const MazeRecipe *recipe) {
    return (MazeSize){.cols = recipe->cols, .rows = recipe->rows};
}

/* Its position in MAZE_SIZES, or -1. */
int maze_size_index(MazeSize size);

Label maze_size_label(MazeSize size); /* "32 × 20" */

Label maze_size_label_of(const Maze *maze);        /* that, or "11 rings" */
Label maze_recipe_label(const MazeRecipe *recipe); /* either, or "Easy" */

MazeSize maze_size_remembered(const Settings *settings);
void maze_size_remember(Settings *settings, MazeSize size);

/* The body of a dialog. It confirms only a size that can be played. A circle's rings are its
 * rows. */
static const float MAZE_SIZE_FORM_WIDTH = 380;
static const float MAZE_SIZE_FORM_HEIGHT = 152;
Reply maze_size_form(Ui *ui, Rect body, GridKind grid, MazeSize *size);
