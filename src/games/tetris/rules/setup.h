/* Everything that is settled before the first brick: with the timed inputs, it decides the whole
 * game. A setup is a plain value that holds no memory. */
#pragma once

#include "games/tetris/rules/options.h"
#include "games/tetris/rules/well.h"

enum { TETRIS_MAX_GIVEN_BRICKS = 1000 };

/* How held keys act: DAS, ARR and SDF, for which 0 is instant, then a switch. */
typedef enum {
    TETRIS_REPEAT_DELAY,    /* milliseconds until a held key moves the brick again */
    TETRIS_REPEAT_INTERVAL, /* and then between its moves */
    TETRIS_SOFT_DROP, /* in the modern modes, how many times faster a brick falls with Down held */
    TETRIS_EARLY_TURNS, /* there too: 1 if a turn or hold that is down applies to a new brick */
    TETRIS_PARAM_COUNT
} TetrisParamId;

typedef struct {
    const char *id; /* in saves and settings */
    int max;
    int default_value;
} TetrisParam;

extern const TetrisParam TETRIS_HANDLING_PARAMS[TETRIS_PARAM_COUNT];

typedef struct {
    int params[TETRIS_PARAM_COUNT];
} TetrisHandling;

typedef struct {
    TetrisOptions options;
    uint64_t seed;
    TetrisHandling handling; /* at the start: a change is an input */
    TetrisWell well;         /* with the rows of a practice position */
    /* The letters of the bricks dealt before the random ones. */
    char bricks[TETRIS_MAX_GIVEN_BRICKS + 1];
} TetrisSetup;

/* An empty well, random bricks and the usual handling. The options must be within their limits. */
void tetris_setup_init(TetrisSetup *setup, TetrisOptions options, uint64_t seed);

/* Whether it has given rows or bricks. */
bool tetris_setup_is_given(const TetrisSetup *setup);
