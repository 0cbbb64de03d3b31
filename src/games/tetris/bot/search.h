/* Chooses where a game's falling brick should go, by a beam search through the bricks that a player
 * can see. The work is bounded by the style, whatever the well's size, and the answer depends on
 * nothing but the arguments. */
#pragma once

#include "games/tetris/bot/reach.h"

enum { BOT_WIDEST_BEAM = 16 };

typedef struct {
    int depth; /* the bricks that it places in its head */
    int beam;  /* the wells that it keeps after each */
    bool holds;
    bool attacks;
    int noise; /* up to this much is added to each first placement's value at random */
} BotStyle;

typedef struct {
    bool hold;      /* then ask again, for the brick that comes */
    BitPlace place; /* otherwise */
} BotChoice;

/* `start` is where the falling brick is steered from, and `flags` are for reach_explore. */
BotChoice bot_choose(const TetrisGame *game, const BotStyle *style, BitPlace start, unsigned flags);

BitPlace bot_falling_place(const TetrisGame *game);

/* Where the bot would put the falling brick from where it is now, playing as suits the mode. */
TetrisBrick bot_advise(const TetrisGame *game);
