/* Editing the sandbox: its cells, queue and hold. Each change can be undone. */
#pragma once

#include "games/tetris/train/training.h"

/* Takes the position in view to the sandbox, if it is not there, and begins to edit. */
void sandbox_begin_editing(Training *training);

/* Rows that were painted full vanish. */
void sandbox_end_editing(Training *training);

/* With `joins`, a change is undone together with the one before, as within one stroke. These return
 * whether anything changed. */
bool sandbox_paint(Training *training, TetrisCell cell, char letter, bool joins);
bool sandbox_empty(Training *training);

/* As typed: letters of either case, which a held brick may precede in square brackets. With none,
 * bags of seven are dealt. */
bool sandbox_set_queue(Training *training, const char *text, bool joins, Error *error);

/* The same text, which the caller frees. */
char *sandbox_queue_text(const Training *training);
