/* The coach's answers for a window: ask on every frame, and each is worked out once, as a job. A
 * function returns NULL until its answer is ready, and the answer lasts until that function is
 * asked something else. A zeroed CoachCache is ready. It must not move while it works, and
 * coach_cache_stop ends that. */
#pragma once

#include "engine/job.h"
#include "games/mastermind/coach/review.h"
#include "games/mastermind/rules/round.h"
#include "games/mastermind/solver/solver.h"

/* The last question of one kind. Its answer is in once its job is idle. */
typedef struct {
    Clues clues;
    bool asked;
    Job job;
} CoachQuery;

/* The best known play of a variant, to compare a player's games with. */
typedef struct {
    Analysis analysis; /* of no secrets, if the game is too large */
    bool optimal;      /* otherwise it is `entropy` */
} BestPlay;

typedef struct {
    CoachQuery advice_query;
    Advice advice;
    CoachQuery review_query;
    Review review;
    CoachQuery best_play_query;
    BestPlay best_play;
    Clues counted;
    int counts[VARIANT_MAX_GUESSES + 1];
} CoachCache;

const Advice *coach_cache_advice(CoachCache *cache, const Round *round);
const Review *coach_cache_review(CoachCache *cache, const Round *round);
const BestPlay *coach_cache_best_play(CoachCache *cache, Variant variant);

/* The number of possible codes before each row and after the last. This one answers at once. */
const int *coach_cache_counts(CoachCache *cache, const Round *round);

/* Drops the questions that are still being worked on. */
void coach_cache_stop(CoachCache *cache);
