/* Where a game stands, as `quadrille show` prints it. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/tetris/rules/game.h"

/* The well's rows from `first_row` down, as a list of strings that the caller takes over. */
cJSON *tetris_position_rows(const TetrisWell *well, int first_row);

/* Adds the score, the visible rows, the falling brick and so on to an object. */
void tetris_position_json(const TetrisGame *game, cJSON *json);

/* Two lines of figures, then the well, with the falling brick in small letters. */
void tetris_position_text(const TetrisGame *game, Buffer *text);
