/* The points on which one way of playing differs from another. A rule set is a constant; its state
 * is in the game. */
#pragma once

#include "games/tetris/rules/game.h"

enum { TETRIS_ALL_KEYS = (1 << TETRIS_KEY_COUNT) - 1 };

struct TetrisRuleSet {
    int previews;  /* at most TETRIS_QUEUE_LENGTH */
    unsigned keys; /* a bit for each TetrisKey that it has */
    TetrisTurning turning;
    bool soft_drops; /* a held Down speeds gravity up, instead of repeating */

    /* After a freeze the next brick is `entering` until the rule set lets it in. It may then
     * overlap the stack, which ends the game only if it freezes so. */
    bool entry_delay;

    int (*first_speed)(const TetrisOptions *options);
    int32_t (*row_us)(const TetrisGame *game); /* gravity, in microseconds a row */
    const TetrisBrickVtable *(*deal)(TetrisGame *game);
    TetrisBrick (*spawn)(const TetrisWell *well, const TetrisBrickVtable *kind);

    /* Told that a brick has appeared and fits; that it has changed position, `how` being the event
     * and `rows` how far it has dropped; and that Down has gone down or up. */
    void (*began)(TetrisGame *game);
    void (*moved)(TetrisGame *game, unsigned how, int rows);
    void (*down)(TetrisGame *game, bool pressed);

    /* NULL, or told of each press of Left or Right by a rule set that repeats them itself, whatever
     * the handling. */
    void (*sideways)(TetrisGame *game, bool early);

    /* The next moment at which the brick falls or freezes by itself, and doing so if that moment is
     * now. `fall` returns true if the brick is to freeze. */
    int32_t (*fall_due)(const TetrisGame *game);
    bool (*fall)(TetrisGame *game);

    /* Both are called just after the falling brick has frozen and its rows have been counted. */
    void (*reward)(TetrisGame *game, const TetrisPlacement *placement);
    bool (*overflows)(const TetrisGame *game);
};

extern const TetrisRuleSet TETRIS_CLASSIC_RULES;
extern const TetrisRuleSet TETRIS_MODERN_RULES;
extern const TetrisRuleSet TETRIS_FIRST_MODERN_RULES; /* their first revision */
extern const TetrisRuleSet TETRIS_RETRO_RULES;
