/* TetrisDisplay: draws a well and its bricks at one place on the screen, with a function for each
 * thing drawn. It is a value made anew for each frame, and changes nothing in the game. */
#pragma once

#include "games/tetris/rules/game.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    int rows;
    int cols;
    float cell;
    Rect inside; /* the visible cells */
    bool original_colors;
} TetrisDisplay;

/* The largest well that fits in `room` with its walls and floor, in the middle of it. */
TetrisDisplay tetris_display_fit(Ui *ui, Rect room, int rows, int cols);
Rect tetris_display_outline(const TetrisDisplay *display); /* round the walls and floor */
Rect tetris_display_tile(const TetrisDisplay *display, TetrisCell cell);

Color tetris_display_color(const TetrisDisplay *display, const TetrisBrickVtable *kind);

void tetris_display_well(const TetrisDisplay *display);
void tetris_display_frozen(const TetrisDisplay *display, const TetrisWell *well);
void tetris_display_brick(const TetrisDisplay *display, const TetrisBrick *brick);
void tetris_display_ghost(const TetrisDisplay *display, const TetrisBrick *brick);
void tetris_display_flash(const TetrisDisplay *display, const TetrisBrick *brick, float strength);

/* Ticks the cells where the coach would put the brick. */
void tetris_display_advice(const TetrisDisplay *display, const TetrisBrick *brick);

/* The garbage that waits, as a meter in the left wall. */
void tetris_display_garbage(const TetrisDisplay *display, int rows);

/* A brick alone in the middle of `room`, in the display's colours and at its size of cell. A locked
 * one is a mere outline. */
void tetris_display_preview(TetrisDisplay display, Rect room, TetrisBrick brick, bool locked);
