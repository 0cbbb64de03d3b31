/* A match together with every input that led to it, which is all that a save or a replay needs
 * besides the setup. A zeroed record is ready for tetris_record_start. It owns its inputs: release
 * them with tetris_record_free. */
#pragma once

#include "base/array.h"
#include "games/tetris/rules/match.h"

typedef struct {
    TetrisMatch match;
    ARRAY(TetrisInput) inputs;
    bool assisted; /* by the coach, or taken over, or made practice by the player */
} TetrisRecord;

/* Forgets the game that the record held. `setup` may be that game's own. */
void tetris_record_start(TetrisRecord *record, const TetrisSetup *setup);
void tetris_record_copy(TetrisRecord *record, const TetrisRecord *source);
void tetris_record_free(TetrisRecord *record);

/* A practice game is not ranked, and its bricks can be undone. */
bool tetris_record_is_practice(const TetrisRecord *record);

/* tetris_match_input, noted if it counts. Time needs no note: call tetris_match_advance on the
 * match itself. */
bool tetris_record_apply(TetrisRecord *record, TetrisInput input);
bool tetris_record_input(TetrisRecord *record, int player, TetrisKey key, bool pressed);

/* These two are for all the players. */
void tetris_record_adjust(TetrisRecord *record, const TetrisHandling *handling);
void tetris_record_release_all(TetrisRecord *record);
