/* What can be known of a code: which simple claims about it are true, and which false. All are
 * plain values. */
#pragma once

#include "games/mastermind/rules/variant.h"

/* A set of claims. Each word has a bit for every pair of a level and a colour: see claim_bit. */
typedef struct {
    uint64_t at;  /* the place `level` has the colour */
    uint64_t has; /* the code has more than `level` pegs of the colour */
} Claims;

typedef struct {
    Claims yes;
    Claims no;
} Facts;

/* One piece of reasoning: what it relies on, and what it adds. */
typedef struct {
    Facts given;
    Facts found;
} Inference;

static inline uint64_t claim_bit(int level, int color) {
    return UINT64_C(1) << (level * CODE_MAX_COLORS + color);
}

/* Every colour's bit at one level. */
static inline uint64_t claim_level(int level) {
    return (claim_bit(1, 0) - 1) << (level * CODE_MAX_COLORS);
}

/* One colour's bit at every level. The quotient is 1 in each digit of base 2^CODE_MAX_COLORS. */
static inline uint64_t claim_color(int color) {
    return (claim_bit(CODE_MAX_PEGS, 0) - 1) / claim_level(0) << color;
}

static inline Claims claims_both(Claims a, Claims b) {
    return (Claims){.at = a.at & b.at, .has = a.has & b.has};
}

static inline Claims claims_either(Claims a, Claims b) {
    return (Claims){.at = a.at | b.at, .has = a.has | b.has};
}

static inline Claims claims_except(Claims a, Claims b) {
    return (Claims){.at = a.at & ~b.at, .has = a.has & ~b.has};
}

static inline bool claims_any(Claims claims) {
    return claims.at || claims.has;
}

static inline int claims_count(Claims claims) {
    return __builtin_popcountll(claims.at) + __builtin_popcountll(claims.has);
}

Claims claims_possible(Variant variant); /* those that some secret makes true */
Claims claims_of_code(Code code);        /* those that this code makes true */

Facts facts_either(Facts a, Facts b);
Facts facts_except(Facts a, Facts b);
Facts facts_opposite(Facts facts);
int facts_count(Facts facts);
bool facts_include(Facts facts, Facts part);
bool facts_fit(Facts facts, Code code);

/* Removes one fact and returns it: a place ruled out if there is one, since those say least. False
 * if there are none. */
bool facts_take(Facts *facts, Facts *one);

/* Adds what goes without saying, such as that a colour which is out is in no place. */
Facts facts_complete(Variant variant, Facts facts);

/* Whether each inference in turn has what it relies on, and `goal` is known after the last. */
bool inferences_reach(Variant variant, Facts start, const Inference *inferences, int count,
                      Facts goal);
