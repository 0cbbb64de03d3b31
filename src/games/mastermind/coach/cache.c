#include "games/mastermind/coach/cache.h"

#include <math.h>

enum { MOST_ANALYZED_CODES = 50000 };

static bool clues_equal(const Clues *a, const Clues *b) {
    return a->count == b->count && clues_in_common(a, b) == a->count;
}

/* Starts the work unless these clues were the last to be asked about. */
static bool is_answered(CoachCache *cache, CoachQuery *query, const Clues *clues, JobWork work) {
    if (!query->asked || !clues_equal(&query->clues, clues)) {
        job_stop(&query->job);
        query->clues = *clues;
        query->asked = true;
        job_start(&query->job, NULL, work, cache);
    }
    return job_poll(&query->job) != JOB_RUNNING;
}

static bool work_out_advice(void *context, Progress progress, Error *error) {
    (void)error;
    CoachCache *cache = context;
    return coach_advise(&cache->advice_query.clues, progress, &cache->advice);
}

static bool work_out_review(void *context, Progress progress, Error *error) {
    (void)error;
    CoachCache *cache = context;
    return review_game(&cache->review_query.clues, progress, &cache->review);
}

static bool work_out_best_play(void *context, Progress progress, Error *error) {
    CoachCache *cache = context;
    const Variant variant = cache->best_play_query.clues.variant;
    BestPlay *best = &cache->best_play;
    *best = (BestPlay){0};
    if (pow(variant.colors, variant.pegs) > MOST_ANALYZED_CODES)
        return true;
    best->optimal = solver_analyze(variant, STRATEGY_OPTIMAL, progress, &best->analysis, NULL);
    return best->optimal ||
           solver_analyze(variant, STRATEGY_ENTROPY, progress, &best->analysis, error);
}

const Advice *coach_cache_advice(CoachCache *cache, const Round *round) {
    const Clues clues = round_clues(round);
    const bool ready = is_answered(cache, &cache->advice_query, &clues, work_out_advice);
    return ready ? &cache->advice : NULL;
}

const Review *coach_cache_review(CoachCache *cache, const Round *round) {
    const Clues clues = round_clues(round);
    const bool ready = is_answered(cache, &cache->review_query, &clues, work_out_review);
    return ready ? &cache->review : NULL;
}

const BestPlay *coach_cache_best_play(CoachCache *cache, Variant variant) {
    const Clues none = {.variant = variant};
    const bool ready = is_answered(cache, &cache->best_play_query, &none, work_out_best_play);
    return ready ? &cache->best_play : NULL;
}

const int *coach_cache_counts(CoachCache *cache, const Round *round) {
    const Clues clues = round_clues(round);
    const int first_unknown = clues_in_common(&cache->counted, &clues) + 1;
    if (first_unknown == 0)
        cache->counts[0] = variant_secret_count(clues.variant);
    for (int rows = MAX(first_unknown, 1); rows <= clues.count; rows++) {
        const Clues before = clues_before(&clues, rows);
        cache->counts[rows] = clues_count(&before, ALL_CODES);
    }
    cache->counted = clues;
    return cache->counts;
}

static void drop_if_unanswered(CoachQuery *query) {
    if (!job_is_running(&query->job))
        return;
    job_stop(&query->job);
    query->asked = false;
}

void coach_cache_stop(CoachCache *cache) {
    drop_if_unanswered(&cache->advice_query);
    drop_if_unanswered(&cache->review_query);
    drop_if_unanswered(&cache->best_play_query);
}
