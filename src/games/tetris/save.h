/* A Tetris game as JSON. A save holds the setup and the timed inputs, and loading plays them back,
 * so only a position that the rules can reach ever loads. It also holds the position, which the
 * played-back game must match. A replay is a save that also says where its viewer is. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/tetris/rules/record.h"

void tetris_save_write(const TetrisRecord *record, cJSON *state);

/* `waiting` is NULL, or the game in progress that the viewer has put aside. */
void tetris_save_write_replay(const TetrisRecord *record, int32_t at_ms,
                              const TetrisRecord *waiting, cJSON *state);

/* It owns both records: release them with tetris_save_free. */
typedef struct {
    TetrisRecord record;
    TetrisRecord waiting;
    bool is_replay;
    bool has_waiting;
    int32_t at_ms;
} TetrisSave;

/* On failure there is nothing to release. */
bool tetris_save_read(const cJSON *state, TetrisSave *save, Error *error);
void tetris_save_free(TetrisSave *save);

/* Reads a save for its record alone. On success `record`, which must be zeroed or hold a game, is
 * replaced. */
bool tetris_save_check(const cJSON *state, TetrisRecord *record, Error *error);

/* What `show --json` prints. */
void tetris_save_summary(const TetrisRecord *record, cJSON *json);

/* For Game.show. */
bool tetris_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
