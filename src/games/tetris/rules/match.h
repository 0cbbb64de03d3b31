/* The wells of one game on one clock: a single one, or in Versus two that pass garbage and end
 * together. Like a TetrisGame, a match is a plain value and a function of its setup and timed
 * inputs. */
#pragma once

#include "games/tetris/rules/game.h"

enum { TETRIS_MAX_PLAYERS = 2 };

typedef struct {
    TetrisGame games[TETRIS_MAX_PLAYERS]; /* the first has the match's setup, clock and end */
    int players;
} TetrisMatch;

enum { TETRIS_PRESSED_EARLY = 2 }; /* see tetris_game_press_early */

/* A key going down or up, or a change of handling. */
typedef struct {
    int32_t time_ms;
    uint8_t player;
    uint8_t what;   /* a TetrisKey, or TETRIS_KEY_COUNT plus a TetrisParamId */
    uint16_t value; /* 0 for a release, 1 or TETRIS_PRESSED_EARLY; or the parameter's */
} TetrisInput;

void tetris_match_start(TetrisMatch *match, const TetrisSetup *setup);

/* Applies the input now, whatever its time. Returns false if it changed nothing. */
bool tetris_match_input(TetrisMatch *match, TetrisInput input);

void tetris_match_advance(TetrisMatch *match, int32_t ms);
int32_t tetris_match_next_change(const TetrisMatch *match);
void tetris_match_forget_events(TetrisMatch *match);

static inline int32_t tetris_match_time(const TetrisMatch *match) {
    return match->games[0].time_ms;
}
static inline bool tetris_match_is_over(const TetrisMatch *match) {
    return match->games[0].over;
}
static inline const TetrisSetup *tetris_match_setup(const TetrisMatch *match) {
    return &match->games[0].setup;
}
static inline const TetrisOptions *tetris_match_options(const TetrisMatch *match) {
    return &match->games[0].setup.options;
}
