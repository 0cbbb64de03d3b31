/* What the readers of all the forms are given, and what they give back. */
#pragma once

#include "base/text.h"
#include "games/maze/rules/maze.h"

typedef enum { ORDER_COLS_FIRST, ORDER_ROWS_FIRST, ORDER_UNSTATED } MazeOrder;

typedef enum {
    NOTATION_LETTERS,
    NOTATION_DRAWING,
    NOTATION_BLOCKS,
    NOTATION_GRID,
    NOTATION_FOREIGN, /* a picture or another program's form, which is never written back */
} MazeNotation;

enum { MAZE_MOST_WARNINGS = 4, MAZE_MOST_WALL_CHOICES = 3 };

typedef struct {
    bool given;
    int64_t col;
    int64_t row;
} MazePlace;

typedef struct {
    int limit;       /* a maze of more squares is refused */
    MazeOrder order; /* of a header's pairs */
    MazePlace start; /* in place of the file's own */
    MazePlace finish;
    const char *walls; /* NULL, or the characters that are solid */
    /* An end that nothing places goes to the first or last open square, and is no error. */
    bool may_guess_ends;

    Maze maze; /* the caller's after a success, and zeroed after a failure */
    MazeNotation notation;
    Error warnings[MAZE_MOST_WARNINGS]; /* what was assumed or passed over */
    int warning_count;
    /* Nothing told the order, and the other one would move the start or the finish. */
    bool order_matters;
    bool ends_guessed;
    /* What `walls` could be, where the file left that in doubt. It may have been read or not. */
    Label wall_choices[MAZE_MOST_WALL_CHOICES];
    int wall_choice_count;
} MazeReading;

/* Room for one more warning, to pass to an error's setter; NULL if there are enough already. */
static inline Error *maze_warning(MazeReading *reading) {
    return reading->warning_count < MAZE_MOST_WARNINGS
               ? &reading->warnings[reading->warning_count++]
               : NULL;
}

/* How much the start of a text is like a form, whatever mistakes it has. */
typedef enum { LIKENESS_NONE, LIKENESS_SOME, LIKENESS_CLEAR } MazeLikeness;
