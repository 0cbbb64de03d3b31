/* What a Tetris player can ask for. */
#pragma once

#include "engine/action.h"

typedef enum {
    TETRIS_DO_LEFT,
    TETRIS_DO_RIGHT,
    TETRIS_DO_TURN,
    TETRIS_DO_DOWN,
    TETRIS_DO_HARD_DROP,
    TETRIS_DO_SONIC_DROP,
    TETRIS_DO_PAUSE,
    TETRIS_DO_NEW,
    TETRIS_DO_RETRY,
    TETRIS_DO_FASTER,
    TETRIS_DO_BOARD,
    TETRIS_DO_GHOST,
    TETRIS_DO_EASY, /* these three are in TetrisDifficulty's order */
    TETRIS_DO_NORMAL,
    TETRIS_DO_HARD,
    TETRIS_DO_OPTIONS,
    TETRIS_ACTION_COUNT
} TetrisAction;

enum { TETRIS_IN_RANKED = 1 << 0, TETRIS_IN_PRACTICE = 1 << 1 };

extern const Action TETRIS_ACTIONS[TETRIS_ACTION_COUNT];
