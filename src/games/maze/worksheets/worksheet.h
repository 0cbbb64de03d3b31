/* A set of different mazes to print, with their answers. Release it with maze_worksheet_free. */
#pragma once

#include "base/progress.h"
#include "engine/print/worksheet.h"
#include "games/maze/rules/carver.h"

enum {
    WORKSHEET_MOST_MAZES = 10000,
    WORKSHEET_MIXED = GRID_KINDS,
    WORKSHEET_GRIDS,
    WORKSHEET_LAYOUTS = 4,
    WORKSHEET_EASY_PASSAGE_MM = 5,
};

extern const char *const WORKSHEET_GRID_NAMES[WORKSHEET_GRIDS];
extern const char *const WORKSHEET_LAYOUT_NAMES[WORKSHEET_LAYOUTS]; /* "1", "2", "4" and "6" */

/* All that decides the mazes. They are made in the proportions of their places on the paper. */
typedef struct {
    int count;
    int layout;
    int grid; /* a GridKind, or WORKSHEET_MIXED for each in turn */
    MazeOutline outline;
    WorksheetLevel level;
    Paper paper;
    uint64_t seed;
} WorksheetOrder;

typedef struct {
    MazeRecipe recipe;
    double effort;
    Maze maze;
} WorksheetMaze;

typedef struct {
    WorksheetOrder order;
    char title[HEADING_LONGEST_TITLE + 1];
    bool answers;

    ARRAY(WorksheetMaze) mazes;
    bool cramped; /* an outline left some Easy maze with narrower passages than it should have */
} MazeWorksheet;

/* Chooses the mazes for the order, in place of any that it had. False if it fails or is cancelled.
 */
bool maze_worksheet_make(MazeWorksheet *sheet, Progress progress, Error *error);
void maze_worksheet_free(MazeWorksheet *sheet);

/* The pages before the answers. */
int maze_worksheet_puzzle_pages(const WorksheetOrder *order);

/* It borrows the worksheet, whose mazes are needed only to draw. */
Printout maze_worksheet_printout(const MazeWorksheet *sheet);
