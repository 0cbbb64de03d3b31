/* A Tetris game as JSON. A save holds the setup and the timed inputs, and loading plays them back, so only a position
 * that the rules can reach ever loads. It also holds the position, which the played-back game must match. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/tetris/rules/record.h"

void tetris_save_write(const TetrisRecord *record, cJSON *state);

/* On success `record`, which must be zeroed or hold a game, is replaced. On failure it is untouched. */
bool tetris_save_read(const cJSON *state, TetrisRecord *record, Error *error);

/* For Game.show. */
bool tetris_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
