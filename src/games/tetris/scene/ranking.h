/* Which games share a leader board, and what a game enters there. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/record.h"

BoardKind tetris_ranking_board(const TetrisOptions *options);
bool tetris_ranking_board_named(const char *id, BoardKind *kind);

/* Without a replay. A race counts only for a person who wins it: its score is 0 otherwise. */
Result tetris_ranking_result(const TetrisMatch *match);

/* Has the end card ask about a game that has just ended, if it is ranked and has a result. Its
 * replay is kept with the entry. */
void tetris_ranking_offer(Host *host, const TetrisRecord *record);

/* Whether a game that is over has its entry on the board. */
bool tetris_ranking_has(const Board *board, const TetrisMatch *match);

/* The times of the best Sprint, read from its replay. Zeroed, it is ready. */
typedef struct {
    uint64_t replay;
    int32_t split_ms[TETRIS_SPLITS]; /* 0 if there are none */
} TetrisBestSplits;

/* Does nothing unless the match is a Sprint in progress, so a finished one goes on being compared
 * with the best before it. Reads a file only when the board has a new best. */
void tetris_ranking_follow_best(TetrisBestSplits *best, Boards *boards, const TetrisMatch *match);
