/* A game together with every input that led to it, which is all that a save needs besides the setup.
 * A zeroed record is ready for tetris_record_start. It owns its inputs: release them with tetris_record_free. */
#pragma once

#include "base/array.h"
#include "games/tetris/rules/game.h"

typedef struct {
    int32_t time_ms;
    uint8_t key; /* a TetrisKey */
    bool pressed;
} TetrisInput;

typedef struct {
    TetrisGame game;
    ARRAY(TetrisInput) inputs;
} TetrisRecord;

/* Forgets the game that the record held. `setup` may be that game's own. */
void tetris_record_start(TetrisRecord *record, const TetrisSetup *setup);
void tetris_record_free(TetrisRecord *record);

/* tetris_game_input, noted if it counts. Time needs no note: call tetris_game_advance on the game itself. */
bool tetris_record_input(TetrisRecord *record, TetrisKey key, bool pressed);
void tetris_record_release_all(TetrisRecord *record);

/* The inputs as text, which the caller frees. Each is the milliseconds since the one before, then its key's letter:
 * a capital for a press and a small letter for a release, as in "250L80l400H60h". */
char *tetris_record_write(const TetrisRecord *record);

/* Plays such text on a record that has just been started, and runs its clock on to `end_ms`. It fails on anything that
 * no game could have written. */
bool tetris_record_play(TetrisRecord *record, const char *text, int32_t end_ms, Error *error);
