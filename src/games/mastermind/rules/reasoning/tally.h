/* Every rule of the game and every row's hints, as something to count: of these claims, less those,
 * exactly so many are true. A person reasons by noticing that a count leaves no choice. The caller
 * owns every Tallies. */
#pragma once

#include "games/mastermind/rules/clues.h"
#include "games/mastermind/rules/reasoning/facts.h"

typedef uint32_t RowSet; /* a bit for each row */

/* From the simplest. */
typedef enum {
    TALLY_PLACE, /* a place has one colour */
    TALLY_COLOR, /* a colour is in as many places as the code has of it */
    TALLY_PEGS,  /* the colours add up to the pegs */

    TALLY_RIGHT_COLORS, /* a row's black and grey together */
    TALLY_RIGHT_PLACES, /* its black */
    TALLY_NO_GREY,      /* as much of a colour as counts in the row is in place */
    TALLY_REST,         /* what the row does not account for is of other colours */

    TALLY_REST_OF_TWO,     /* the same for two rows with no colour in common */
    TALLY_COLORS_COMPARED, /* one row's right colours less another's */
    TALLY_PLACES_COMPARED, /* one row's black less another's */
} TallyKind;

typedef struct {
    TallyKind kind;
    Claims plus;
    Claims minus;
    int total;
    RowSet rows;
    int row;     /* the first or only one */
    int subject; /* the place, the colour, or the row that is compared with */
} Tally;

typedef ARRAY(Tally) Tallies;

typedef enum {
    TALLY_OPEN,      /* nothing new follows */
    TALLY_NEEDS_ALL, /* it reaches its total only if all that is open counts */
    TALLY_IS_FULL,   /* it has its total, so nothing that is open may count */
    TALLY_TOO_FEW,
    TALLY_TOO_MANY,
} TallyVerdict;

typedef struct {
    Tally tally;
    TallyVerdict verdict;
    Inference inference; /* finds nothing when the tally cannot be met */
} Deduction;

/* Those of the rules and of single rows; and those of two rows that are easily compared. */
Tallies tallies_of_rows(const Clues *clues);
Tallies tallies_of_pairs(const Clues *clues);

TallyVerdict tally_judge(const Tally *tally, Facts known);
Deduction tally_deduce(const Tally *tally, Facts known);

static inline bool tally_is_broken(TallyVerdict verdict) {
    return verdict == TALLY_TOO_FEW || verdict == TALLY_TOO_MANY;
}

static inline int rows_count(RowSet rows) {
    return __builtin_popcount(rows);
}

/* Whether some code fits the facts, the rules and these rows. `tallies` is of tallies_of_rows. */
bool tallies_can_be_met(Variant variant, const Tallies *tallies, RowSet rows, Facts facts);
