/* Everything that is settled before the first brick: with the timed inputs, it decides the whole game.
 * A setup is a plain value that holds no memory. */
#pragma once

#include "games/tetris/rules/well.h"

typedef enum { TETRIS_CLASSIC, TETRIS_MODE_COUNT } TetrisMode;
typedef enum { TETRIS_EASY, TETRIS_NORMAL, TETRIS_HARD, TETRIS_DIFFICULTY_COUNT } TetrisDifficulty;

/* Ids are what saves, settings and options hold; titles are for the screen. */
extern const char *const TETRIS_MODE_IDS[TETRIS_MODE_COUNT];
extern const char *const TETRIS_MODE_TITLES[TETRIS_MODE_COUNT];
extern const char *const TETRIS_DIFFICULTY_IDS[TETRIS_DIFFICULTY_COUNT];
extern const char *const TETRIS_DIFFICULTY_TITLES[TETRIS_DIFFICULTY_COUNT];

enum {
    TETRIS_DEFAULT_ROWS = 20,
    TETRIS_DEFAULT_COLS = 10,
    TETRIS_MAX_GIVEN_BRICKS = 1000,
    TETRIS_MAX_REPEAT_MS = 1000,
};

/* A held key moves the brick again after the delay, and then at every interval. Both are at least 1. */
typedef struct {
    int delay_ms, interval_ms;
} TetrisRepeat;

/* What a player chooses. */
typedef struct {
    TetrisMode mode;
    TetrisDifficulty difficulty;
    int rows, cols;
} TetrisOptions;

typedef struct {
    TetrisMode mode;
    TetrisDifficulty difficulty;
    uint64_t seed;
    TetrisRepeat repeat;
    TetrisWell well;                          /* its size, and the rows of a practice position */
    char bricks[TETRIS_MAX_GIVEN_BRICKS + 1]; /* the letters of those dealt before the random ones */
} TetrisSetup;

TetrisOptions tetris_default_options(void);

/* An empty well and random bricks. The options must be within their limits. */
void tetris_setup_init(TetrisSetup *setup, TetrisOptions options, uint64_t seed);
TetrisOptions tetris_setup_options(const TetrisSetup *setup);

/* Whether it has given rows or bricks, and so is not ranked. */
bool tetris_setup_is_practice(const TetrisSetup *setup);
