/* How a game stands or has ended, in words. */
#pragma once

#include "games/tetris/rules/match.h"

/* In Versus: "You", "Master", "Left". */
const char *tetris_player_name(const TetrisOptions *options, int player);

/* Of a match that is over: "Game over", "You win". */
Label tetris_outcome_title(const TetrisMatch *match);

/* "12,400 points, 46 rows" or "40 rows in 1:02.31". */
Label tetris_outcome_detail(const TetrisMatch *match);

/* For a list of saves: "12,400" in Classic, else such as "Sprint, 12 rows left". */
Label tetris_outcome_progress(const TetrisMatch *match, bool is_replay);
