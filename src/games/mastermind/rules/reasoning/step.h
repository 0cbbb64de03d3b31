/* One step of reasoning, of a size that a person can follow. A Step is a plain value. */
#pragma once

#include "games/mastermind/rules/reasoning/tally.h"

/* From the simplest. */
typedef enum {
    TECHNIQUE_RULES,    /* what is left, by the rules alone */
    TECHNIQUE_ONE_ROW,  /* one row's hints */
    TECHNIQUE_TWO_ROWS, /* two rows side by side */
    TECHNIQUE_WHAT_IF,  /* a supposition that fails at once, or after one consequence */
    TECHNIQUE_CHAIN,    /* one that fails after several */
    TECHNIQUE_CASES,    /* trying every case */
    TECHNIQUE_COUNT,
} Technique;

enum { STEP_MOST_LINKS = 4 };

typedef struct {
    Technique technique;

    /* What it finds follows from the rules, these rows and the facts that it is given. */
    RowSet rows;
    Inference inference;

    /* The one deduction of a direct step. A supposition has the consequences of the opposite of
     * what it finds, and last the tally that they break; only one without consequences finds
     * several facts. Trying cases has none. */
    Deduction links[STEP_MOST_LINKS];
    int link_count;
} Step;

/* Each of these looks for the simplest step of its kind that adds to `known`, which must be
 * complete. The last two find one of the `wanted` facts, which must be true. */
bool step_find_direct(const Tallies *tallies, Facts known, Step *step);
bool step_find_supposition(Variant variant, const Tallies *tallies, Facts known, Facts wanted,
                           Step *step);
bool step_find_by_cases(Variant variant, const Tallies *tallies, Facts known, Facts wanted,
                        Step *step);
