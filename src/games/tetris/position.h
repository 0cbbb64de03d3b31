/* Where a game stands, as `quadrille show` prints it. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/tetris/rules/record.h"

/* The well's rows from `first_row` down, as a list of strings that the caller takes over. */
cJSON *tetris_position_rows(const TetrisWell *well, int first_row);

/* Adds the score, the visible rows, the falling brick and so on to an object; in Versus, the second
 * player's too. */
void tetris_position_json(const TetrisMatch *match, cJSON *json);

/* A title, then for each player a line of figures and the well, with the falling brick in small
 * letters. */
void tetris_position_text(const TetrisRecord *record, Buffer *text);
