/* One game of Mastermind: the secret, the guesses so far and the row being filled. A Round is a plain value that holds
 * no memory. A move that the rules forbid changes nothing. */
#pragma once

#include "games/mastermind/rules/clues.h"

typedef enum { ROUND_PLAYING, ROUND_WON, ROUND_LOST } RoundState;

enum { FRAME_EMPTY = -1, NO_FRAME = -1 };

typedef struct {
    Variant variant;
    uint64_t seed;
    bool chosen; /* somebody chose the secret, so it is not the seed's and the game is not ranked */
    Code secret;
    Guess guesses[VARIANT_MAX_GUESSES];
    int guess_count;
    int frames[CODE_MAX_PEGS]; /* the current row: a colour or FRAME_EMPTY each, with gaps allowed */
    bool given_up;
    int64_t elapsed_ms; /* only breaks ties on the leader board */
} Round;

/* `variant` must pass variant_check, and allow `secret`. */
Round round_deal(Variant variant, uint64_t seed);
Round round_with_secret(Variant variant, uint64_t seed, Code secret);

RoundState round_state(const Round *round);
bool round_is_begun(const Round *round);

/* The leftmost empty and the rightmost filled frame, or NO_FRAME. */
int round_next_empty(const Round *round);
int round_last_filled(const Round *round);

/* Puts a colour or FRAME_EMPTY in any frame of the current row. Returns whether that was allowed. */
bool round_set_frame(Round *round, int frame, int color);

/* Fill the next empty frame, and empty the last filled one. Each returns that frame, or NO_FRAME. */
int round_place(Round *round, int color);
int round_clear(Round *round);

/* Scores the current row and starts the next. False unless every frame is filled. */
bool round_guess(Round *round);
void round_give_up(Round *round);
