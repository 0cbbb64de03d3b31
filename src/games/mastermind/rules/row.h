/* Filling a Round's current row, and the notes beside it. Those that return a bool say whether it
 * was allowed. */
#pragma once

#include "games/mastermind/rules/round.h"

/* The leftmost empty and the rightmost filled frame, or NO_FRAME. */
int round_next_empty(const Round *round);
int round_last_filled(const Round *round);

/* Where the next colour goes: the selected frame, or else the next empty one; or NO_FRAME. */
int round_target(const Round *round);

/* The selected frame if it has a peg; without a selection the last filled one; or NO_FRAME. */
int round_frame_to_hold(const Round *round);

bool round_is_held(const Round *round, int frame);
bool round_is_crossed(const Round *round, int color);

/* False unless every frame is filled. */
bool round_row_code(const Round *round, Code *code);

/* Puts a colour or FRAME_EMPTY in any frame. Both also serve the computer's guess. */
bool round_set_frame(Round *round, int frame, int color);
bool round_fill(Round *round, Code code); /* lets go of the held pegs that it changes */

/* Fill the target, and empty the selected frame or else the last filled one, held pegs last of all.
 * Each returns that frame, or NO_FRAME. */
int round_place(Round *round, int color);
int round_clear(Round *round);

bool round_select(Round *round, int frame);  /* or NO_FRAME */
bool round_swap(Round *round, int a, int b); /* a hold moves with its peg */
bool round_toggle_hold(Round *round, int frame);
bool round_toggle_cross(Round *round, int color);
