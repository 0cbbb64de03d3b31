/* The inner loops, which score one secret against a whole block of guesses at once. There is a
 * version for each vector instruction set, and all give the same results. Kernels are constants;
 * the rest are plain values. */
#pragma once

#include "games/mastermind/rules/variant.h"

enum {
    BLOCK_LANES = 64,
    /* A mark is a pair of hints in one byte: this for each black, and 1 for each black or grey. */
    MARK_BLACK = 8,
    MARK_LIMIT = (MARK_BLACK + 1) * CODE_MAX_PEGS + 1,
    MARKS_AT_ONCE = 7, /* as many counters as stay in registers */
    MOST_MARKS = 28,   /* six pegs have 27 */
    SCREEN_MOST_SECRETS = UINT8_MAX,
    /* These two keep a guess's slack, which may be negative, within an unsigned byte. */
    SURVEY_MOST_SECRETS = 220,
    SURVEY_BIAS = 32,
};

static inline int mark_of(Hints hints) {
    return (MARK_BLACK + 1) * hints.black + hints.grey;
}

/* The marks that a variant's guesses can earn. The winning one is first, and unused places match
 * nothing. */
typedef struct {
    int pegs;
    int colors;
    bool digits;
    int mark_count;
    uint8_t marks[MOST_MARKS];
} MarkTable;

MarkTable mark_table_of(Variant variant);

typedef struct {
    uint8_t pegs[CODE_MAX_PEGS][BLOCK_LANES];
} GuessBlock;

/* A secret as the kernels want it: for each peg, which two of a block's planes to add up. */
typedef struct {
    uint8_t planes[2 * CODE_MAX_PEGS];
} PackedSecret;

PackedSecret secret_pack(Code secret);

/* How each guess of a block divides some secrets. Groups are in the order of MarkTable.marks. */
typedef struct {
    uint32_t sizes[MOST_MARKS][BLOCK_LANES];
    uint32_t largest[BLOCK_LANES];
} BlockGroups;

/* A survey tries every guess one move deep. This is the best that any of them does. */
typedef struct {
    int least_slack;
    int most_groups;
    int most_open_groups; /* without the winning one */
} Survey;

typedef struct {
    const char *name;

    /* Writes a row of BLOCK_LANES marks for each secret, `stride` bytes apart. */
    void (*score)(const MarkTable *table, const GuessBlock *block, const PackedSecret *secrets,
                  int count, uint8_t *rows, size_t stride);

    void (*group)(const MarkTable *table, const GuessBlock *block, const PackedSecret *secrets,
                  int count, BlockGroups *groups);

    /* Whether some guess of the block puts fewer than `bound` secrets in each of the groups of
     * MARKS_AT_ONCE marks. It takes up to SCREEN_MOST_SECRETS secrets, and costs much less than
     * `group`. */
    bool (*screen)(const MarkTable *table, const GuessBlock *block, const PackedSecret *secrets,
                   int count, const uint8_t *marks, uint8_t bound);

    /* Takes the rows of marks of up to SURVEY_MOST_SECRETS secrets, `width` long, which is a
     * multiple of BLOCK_LANES. A guess's slack is SURVEY_BIAS, less its groups, less 1 if it can
     * win, plus what its groups hold over `capacity`. It gives a lower bound on the guesses that
     * are still needed: see slack_bound in optimal.c. */
    Survey (*survey)(const MarkTable *table, const uint8_t *const *rows, int count, int width,
                     int capacity, uint8_t *slack);
} Kernel;

/* Those that this processor can run, the fastest first; NULL after the last. There is always one.
 */
const Kernel *kernel_get(int index);
