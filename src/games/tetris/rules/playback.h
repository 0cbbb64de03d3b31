/* A place in a record: the match as it stood at some moment. A playback is a plain value, so a copy
 * is a bookmark. It is valid for as long as the record's inputs up to it stay the same. */
#pragma once

#include "games/tetris/rules/record.h"

typedef struct {
    TetrisMatch match;
    size_t played; /* inputs */
} TetrisPlayback;

void tetris_playback_start(TetrisPlayback *playback, const TetrisRecord *record);

/* Plays one input, or runs the clock to its next change. False once all up to and at `until_ms` has
 * been played. */
bool tetris_playback_step(TetrisPlayback *playback, const TetrisRecord *record, int32_t until_ms);
void tetris_playback_run(TetrisPlayback *playback, const TetrisRecord *record, int32_t until_ms);

/* Drops what came after that place from the record, and lets go of all keys. The game goes on as
 * practice. */
void tetris_playback_take_over(const TetrisPlayback *playback, TetrisRecord *record);

/* Takes the game back to where the first player's last frozen brick appeared. There must be one. */
void tetris_playback_undo_brick(TetrisRecord *record);
