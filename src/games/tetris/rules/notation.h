/* A record's inputs as text. Each is the milliseconds since the one before, a colon if it is the
 * second player's, and its key's letter: a capital for a press and a small letter for a release. A
 * change of handling has a letter of its own, then the value and a semicolon. A plus before L or R
 * marks a key that was held early. For example: "0+L80l12:T0:t400W120;". */
#pragma once

#include "games/tetris/rules/record.h"

/* The caller frees the text. */
char *tetris_notation_write(const TetrisRecord *record);

/* Plays such text on a record that has just been started, and runs its clock on to `end_ms`. It
 * fails on anything that no game could have written. */
bool tetris_notation_play(TetrisRecord *record, const char *text, int32_t end_ms, Error *error);
