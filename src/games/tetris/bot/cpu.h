/* The computer as a player. It taps the same keys as a person, into the same record, so a replay
 * needs no CPU. What it presses and when depends on the game alone: a loaded game goes on exactly
 * as the saved one would have. A TetrisCpu only remembers its latest search. Zero it whenever the
 * record is replaced or taken back. */
#pragma once

#include "games/tetris/bot/search.h"
#include "games/tetris/rules/record.h"

typedef struct {
    bool planned;
    bool swapped;
    int brick; /* the bricks frozen before the one that the choice is for */
    BotChoice choice;
} TetrisCpu;

/* The milliseconds, at least 1, until a CPU of that strength, from 0, next has its turn at the
 * keys. */
int32_t tetris_cpu_next_turn(const TetrisGame *game, int strength);

/* Taps a key if this millisecond is its turn. Call it once, as the clock gets there. */
void tetris_cpu_act(TetrisCpu *cpu, TetrisRecord *record, int player, int strength);

/* tetris_match_advance, with the CPU playing as `player`. */
void tetris_cpu_advance(TetrisCpu *cpu, TetrisRecord *record, int player, int strength, int32_t ms);
