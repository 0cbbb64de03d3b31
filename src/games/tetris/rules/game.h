/* TetrisGame: all the logic. It is a function of its setup and of the times at which keys go down and up, and comes to
 * the same state however its clock's steps are sliced. It is a plain value, so a copy is a snapshot.
 * Others read its fields and change them only through these functions. */
#pragma once

#include "base/random.h"
#include "games/tetris/rules/setup.h"

typedef enum {
    TETRIS_LEFT,
    TETRIS_RIGHT,
    TETRIS_DOWN,
    TETRIS_TURN,
    TETRIS_HARD_DROP,
    TETRIS_SONIC_DROP,
    TETRIS_FASTER,
    TETRIS_KEY_COUNT
} TetrisKey;

enum { TETRIS_MAX_SPEED = 10, TETRIS_QUEUE_LENGTH = 5 };

/* A game ends after 100 hours, which bounds the work of playing a save back. */
#define TETRIS_MAX_MS INT32_C(360000000)

enum {
    TETRIS_MOVED = 1 << 0,
    TETRIS_TURNED = 1 << 1,
    TETRIS_LOWERED = 1 << 2, /* by the player */
    TETRIS_HARD_DROPPED = 1 << 3,
    TETRIS_SONIC_DROPPED = 1 << 4,
    TETRIS_FROZE = 1 << 5,
    TETRIS_SPED_UP = 1 << 6,
    TETRIS_ENDED = 1 << 7,
};

/* What has happened since it was last taken, for sounds and effects. The rules never read it. */
typedef struct {
    unsigned happened;
    TetrisClear clear; /* the latest, if there was one */
} TetrisEvents;

/* The keys, and the moments on the game's clock that depend on them. */
typedef struct {
    bool held[TETRIS_KEY_COUNT];
    int direction; /* of the sideways key in force: -1, 1, or 0 for none */
    int32_t shift_due, down_due;
    int32_t drop_ready; /* a hard drop before this is taken for a slip */
} TetrisControls;

typedef struct TetrisRuleSet TetrisRuleSet;

typedef struct {
    TetrisSetup setup;
    const TetrisRuleSet *rules;
    Random random;
    TetrisWell well;
    TetrisBrick falling; /* meaningless once the game is over */
    const TetrisBrickVtable *queue[TETRIS_QUEUE_LENGTH];
    int given_dealt; /* how many of the setup's bricks have entered the queue */
    TetrisControls controls;
    int32_t time_ms, fall_due;
    int64_t score;
    int speed, rows_cleared, bricks_frozen;
    bool over;
    TetrisEvents events;
} TetrisGame;

void tetris_game_start(TetrisGame *game, const TetrisSetup *setup);

/* A key goes down or up at the game's present time. Returns false, having changed nothing, if it was so already or the
 * game is over. */
bool tetris_game_input(TetrisGame *game, TetrisKey key, bool pressed);

/* Runs the clock, which stops when the game ends. */
void tetris_game_advance(TetrisGame *game, int32_t ms);

/* The milliseconds until the brick next moves without further input. */
int32_t tetris_game_next_change(const TetrisGame *game);

TetrisBrick tetris_game_ghost(const TetrisGame *game);
TetrisEvents tetris_game_take_events(TetrisGame *game);
