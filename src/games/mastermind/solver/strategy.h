/* The ways of choosing a guess. */
#pragma once

typedef enum {
    STRATEGY_KNUTH,
    STRATEGY_MOST_PARTS,
    STRATEGY_EXPECTED_SIZE,
    STRATEGY_ENTROPY,
    STRATEGY_OPTIMAL,
    STRATEGY_NAMED_COUNT,
    STRATEGY_ESTIMATE =
        STRATEGY_NAMED_COUNT, /* the coach's, where `optimal` is too slow: see greedy_estimate */
} Strategy;
