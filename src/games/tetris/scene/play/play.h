/* The game that is being played, with its pause, countdown, CPU and coach. A zeroed TetrisPlay with
 * its host set is ready for tetris_play_start. It owns its record and review: release them with
 * tetris_play_free. */
#pragma once

#include "games/tetris/bot/cpu.h"
#include "games/tetris/finesse.h"
#include "games/tetris/review.h"
#include "games/tetris/scene/view/effects.h"

enum {
    TETRIS_COUNT_MS = 500,
    TETRIS_COUNTS = 3,
    TETRIS_MOST_ROUNDS = 9999,
};

/* What the shell has been told of the game. Undo can make a practice game end again, but that is
 * not reported. */
typedef enum { TETRIS_UNTOUCHED, TETRIS_BEGUN, TETRIS_REPORTED } TetrisStage;

typedef struct {
    Host *host;
    TetrisRecord record;
    TetrisStage stage;
    TetrisReview review; /* once the game is over */
    TetrisEffects effects[TETRIS_MAX_PLAYERS];
    TetrisCpu cpu;
    /* In Versus, since the options last changed. Practice does not count. */
    int rounds_won[TETRIS_MAX_PLAYERS];
    bool paused;    /* by the player, or by loading */
    bool suspended; /* by the shell */
    int countdown_ms;
    /* The keys that are down, whether or not the game has heard of them: it does not while it is
     * paused, counting down or over. */
    bool keys_down[TETRIS_MAX_PLAYERS][TETRIS_KEY_COUNT];
    bool coached;
    TetrisBrick advice; /* while coached and not over */

    /* For the finesse signal: the first player's brick in play, and the one before. */
    FinesseAttempt attempt;
    int wasted;
    FinesseWay shortest;
} TetrisPlay;

/* With the player's own handling in place of the setup's. A modern game counts down first. */
void tetris_play_start(TetrisPlay *play, const TetrisSetup *setup);

/* Goes on with a copy of that game, paused. */
void tetris_play_adopt(TetrisPlay *play, const TetrisRecord *record);

/* Goes on from a place in another record, as practice. */
void tetris_play_take_over(TetrisPlay *play, const TetrisRecord *record,
                           const TetrisPlayback *playback);

void tetris_play_free(TetrisPlay *play);

/* A key that goes down cuts a countdown short. One that is down already acts as the game goes on.
 */
void tetris_play_key(TetrisPlay *play, int player, TetrisKey key, bool pressed);
void tetris_play_advance(TetrisPlay *play, int ms);
int32_t tetris_play_next_change(const TetrisPlay *play);

/* The number that the countdown shows, or 0. */
int tetris_play_countdown(const TetrisPlay *play);

/* Unless the game is paused or over, brings in any change of handling, and in any mode but Classic
 * starts the countdown. */
void tetris_play_resume(TetrisPlay *play);

/* Lets go of all keys, or resumes. */
void tetris_play_suspend(TetrisPlay *play, bool suspended);

/* Pauses silently, for something else to come in front. */
void tetris_play_set_aside(TetrisPlay *play);

void tetris_play_toggle_pause(TetrisPlay *play);
void tetris_play_toggle_coach(TetrisPlay *play);
void tetris_play_make_practice(TetrisPlay *play);
void tetris_play_undo(TetrisPlay *play);
void tetris_play_retry(TetrisPlay *play);

bool tetris_play_in_progress(const TetrisPlay *play);
