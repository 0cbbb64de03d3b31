/* The player's choice of well and difficulty: remembered between runs, edited in a dialog, and ranked on a board. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/setup.h"

#define TETRIS_OPTIONS_WIDTH 540.0F
#define TETRIS_OPTIONS_HEIGHT 288.0F

TetrisOptions tetris_options_recall(const Settings *settings);
void tetris_options_remember(Settings *settings, TetrisOptions options);

/* The body of the dialog. */
Reply tetris_options_edit(Ui *ui, Rect body, TetrisOptions *options);

/* Difficulties share a board, since Faster turns an easy game into a hard one and pays the same. */
BoardKind tetris_options_board(TetrisOptions options);
