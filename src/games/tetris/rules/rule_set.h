/* The points on which one way of playing differs from another. A rule set is a constant; its state is in the game. */
#pragma once

#include "games/tetris/rules/game.h"

struct TetrisRuleSet {
    int previews; /* at most TETRIS_QUEUE_LENGTH */
    int (*first_speed)(const TetrisSetup *setup);
    int32_t (*row_ms)(const TetrisGame *game); /* at least 1 */
    const TetrisBrickVtable *(*deal)(TetrisGame *game);
    TetrisBrick (*spawn)(const TetrisGame *game, const TetrisBrickVtable *kind);

    /* Where the falling brick would be after a turn; false if it cannot turn. */
    bool (*turn)(const TetrisGame *game, TetrisTurn turn, TetrisBrick *turned);

    /* These two are asked just after the falling brick has frozen. */
    int64_t (*points)(const TetrisGame *game, const TetrisClear *clear);
    bool (*overflows)(const TetrisGame *game);
};

extern const TetrisRuleSet TETRIS_CLASSIC_RULES;
