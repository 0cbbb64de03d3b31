/* One game of Mastermind in any mode: the secret, the guesses so far and the row being filled. A
 * Round is a plain value that holds no memory. A move that the rules forbid changes nothing. */
#pragma once

#include "games/mastermind/rules/clues.h"

typedef enum {
    ROUND_SOLO,   /* the player breaks a dealt code */
    ROUND_MAKER,  /* the computer breaks a code that the player keeps in mind */
    ROUND_DUEL,   /* one player sets a code for another */
    ROUND_PUZZLE, /* given rows leave one code, and there is one guess */
    ROUND_MODE_COUNT,
} RoundMode;

extern const char *const ROUND_MODE_NAMES[ROUND_MODE_COUNT];

/* What the round is waiting for. */
typedef enum {
    STAGE_SETTING,  /* a code to hide from the other player */
    STAGE_GUESSING, /* a player's guess */
    STAGE_HINTING,  /* the computer's guess in the frames, and then the maker's hints */
    STAGE_SHOWING,  /* the maker's code, since the computer cannot find it */
    STAGE_OVER,
} RoundStage;

typedef enum { ROUND_PLAYING, ROUND_WON, ROUND_LOST } RoundState; /* for whoever is guessing */

enum {
    FRAME_EMPTY = -1,
    NO_FRAME = -1,
};

typedef struct {
    Variant variant;
    RoundMode mode;
    uint64_t seed;
    bool chosen; /* somebody chose the secret, so it is not the seed's and the game is not ranked */
    Code secret; /* of no pegs while it is unknown */
    Guess guesses[VARIANT_MAX_GUESSES];
    int guess_count;
    int given; /* a puzzle's rows, which come first among the guesses */

    /* The current row: a colour or FRAME_EMPTY in each frame, with gaps allowed. */
    int frames[CODE_MAX_PEGS];
    int selected;     /* the frame that the player wants to change, or NO_FRAME */
    unsigned held;    /* a bit for each frame whose peg stays for the next row */
    unsigned crossed; /* a bit for each colour crossed out; only a note */

    bool stuck; /* no code fits the maker's hints */
    bool given_up;
    bool coached;       /* the coach has told the player something, so the game is not ranked */
    bool seen;          /* the player has met this deal outside this game, so it is not ranked */
    int64_t elapsed_ms; /* only breaks ties on the leader board */
} Round;

/* `variant` must pass variant_check, and allow `secret`. The last two are of ROUND_SOLO. */
Round round_start(Variant variant, RoundMode mode, uint64_t seed);
Round round_deal(Variant variant, uint64_t seed);
Round round_with_secret(Variant variant, uint64_t seed, Code secret);

RoundStage round_stage(const Round *round);
RoundState round_state(const Round *round);
bool round_is_begun(const Round *round);
bool round_is_under_way(const Round *round); /* a guess has been made, or help or the answer had */
bool round_takes_pegs(const Round *round);   /* whether a player is filling the frames */
bool round_wants_code(const Round *round);   /* whether with a secret, not a guess */

/* The rows so far. Their variant allows as many guesses as the board has rows. */
Clues round_clues(const Round *round);
int round_rows(const Round *round);

/* Scores the current row and starts the next, or takes the row as the code that is wanted. False
 * unless every frame is filled, and for a guess or a code to hide that the variant does not allow.
 */
bool round_guess(Round *round);
void round_give_up(Round *round);

/* The maker's hints for the computer's guess, which must pass hints_check; and taking the last ones
 * back. */
bool round_answer(Round *round, Hints hints);
bool round_take_back(Round *round);
