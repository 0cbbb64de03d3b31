/* A set of puzzles to print, with their answers. All are of the default game, so that one line
 * explains them. Release it with mastermind_worksheet_free. */
#pragma once

#include "base/progress.h"
#include "engine/print/worksheet.h"
#include "games/mastermind/rules/reasoning/step.h"
#include "games/mastermind/rules/round.h"

enum {
    PUZZLE_SHEET_MOST = 1000,
    PUZZLE_SHEET_PER_PAGE = 6,
    PUZZLE_SHEET_MOST_ROWS = 5,
};

static const char PUZZLE_SHEET_TITLE[] = "Mastermind puzzles";

typedef struct {
    int count;
    WorksheetLevel level;
    Paper paper;
    uint64_t seed;
} PuzzleOrder;

typedef struct {
    Round round;
    WorksheetLevel level; /* never LEVEL_RISING */
    int effort;
    char *opening; /* owned: the first steps of the reasoning, in words */
} SheetPuzzle;

typedef struct {
    PuzzleOrder order;
    char title[HEADING_LONGEST_TITLE + 1];
    bool answers;

    ARRAY(SheetPuzzle) puzzles;
} PuzzleSheet;

/* Chooses the puzzles for the order, in place of any that it had. False if it is cancelled. */
bool mastermind_worksheet_make(PuzzleSheet *sheet, Progress progress);
void mastermind_worksheet_free(PuzzleSheet *sheet);
