#include "games/maze/scene/sizes.h"

#include "games/maze/rules/difficulty.h"
#include "ui/art.h"

#include <ctype.h>

enum { USUAL_SIZE = 2 };

const MazeSize MAZE_SIZES[MAZE_SIZE_COUNT] = {
    {.cols = 11, .rows = 7},  {.cols = 19, .rows = 12}, {.cols = 32, .rows = 20},
    {.cols = 48, .rows = 30}, {.cols = 80, .rows = 50}, {.cols = 200, .rows = 125},
};

int maze_size_index(MazeSize size) {
    for (int i = 0; i < MAZE_SIZE_COUNT; i++) {
        if (MAZE_SIZES[i].cols == size.cols && MAZE_SIZES[i].rows == size.rows)
            return i;
    }
    return -1;
}

Label maze_size_label(MazeSize size) {
    return format_label("%s × %s", format_count(size.cols).text, format_count(size.rows).text);
}

static Label label_on(GridKind grid, MazeSize size) {
    return grid == GRID_CIRCLE ? format_counted(size.rows, "ring", "rings") : maze_size_label(size);
}

Label maze_size_label_of(const Maze *maze) {
    const Grid grid = maze_grid(maze);
    return label_on(grid.kind, (MazeSize){.cols = grid.cols, .rows = grid.rows});
}

Label maze_recipe_label(const MazeRecipe *recipe) {
    if (recipe->difficulty == DIFFICULTY_NONE)
        return label_on(recipe->grid, maze_recipe_size(recipe));
    const char *name = MAZE_DIFFICULTY_NAMES[recipe->difficulty];
    return format_label("%c%s", toupper((unsigned char)name[0]), name + 1);
}

static bool is_playable(MazeSize size) {
    return maze_check_size(size.cols, size.rows, MAZE_MAX_PLAYED_SQUARES, NULL);
}

MazeSize maze_size_remembered(const Settings *settings) {
    const MazeSize size = {
        .cols = settings_int(settings, "maze.cols", 1, MAZE_MAX_PLAYED_SQUARES, 0),
        .rows = settings_int(settings, "maze.rows", 1, MAZE_MAX_PLAYED_SQUARES, 0)};
    return is_playable(size) ? size : MAZE_SIZES[USUAL_SIZE];
}

void maze_size_remember(Settings *settings, MazeSize size) {
    settings_set_int(settings, "maze.cols", size.cols);
    settings_set_int(settings, "maze.rows", size.rows);
}

Reply maze_size_form(Ui *ui, Rect body, GridKind grid, MazeSize *size) {
    Rect left = layout_column(body, 0, 2, SPACE_GAP);
    Rect right = layout_column(body, 1, 2, SPACE_GAP);
    const char *first = grid == GRID_CIRCLE ? "Rings" : "Columns";
    ui_stepper(ui, ui_field(ui, &left, first), first,
               grid == GRID_CIRCLE ? &size->rows : &size->cols, 1, MAZE_MAX_PLAYED_SQUARES, NULL);
    if (grid != GRID_CIRCLE)
        ui_stepper(ui, ui_field(ui, &right, "Rows"), "Rows", &size->rows, 1,
                   MAZE_MAX_PLAYED_SQUARES, NULL);

    const bool playable =
        grid_check_size(grid, size->cols, size->rows, MAZE_MAX_PLAYED_SQUARES, NULL);
    const int64_t cells = grid_count_cells(grid, size->cols, size->rows);
    const Label squares = grid == GRID_SQUARE ? format_counted(cells, "square", "squares")
                                              : format_counted(cells, "cell", "cells");
    const Label excess = cells <= MAZE_MAX_PLAYED_SQUARES
                             ? format_label("Triangles in one column do not all touch")
                             : format_label("%s: the limit is %s", squares.text,
                                            format_count(MAZE_MAX_PLAYED_SQUARES).text);
    ui_label_colored(ui, (Rect){body.x, left.y, body.w, CAPTION_HEIGHT}, STYLE_BODY, ALIGN_LEFT,
                     playable ? ui->theme->muted : ui->theme->bad,
                     playable ? squares.text : excess.text);
    return ui_dialog_buttons(ui, &body, "Make maze", playable ? NULL : excess.text);
}
