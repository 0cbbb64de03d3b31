#include "games/mastermind/coach/counsel.h"

#include <math.h>

enum { MOST_YARDSTICK_CODES = 50000 };

/* How many rows the two start with in common, or -1 for different variants. */
static int rows_in_common(const Clues *a, const Clues *b) {
    if (!variant_equal(a->variant, b->variant))
        return -1;
    int same = 0;
    while (same < MIN(a->count, b->count) && code_equal(a->rows[same].code, b->rows[same].code) &&
           hints_equal(a->rows[same].hints, b->rows[same].hints))
        same++;
    return same;
}

static bool task_goes_on(void *task, double share) {
    (void)share;
    return !task_is_cancelled(task);
}

static bool is_answered(Counsel *counsel, Enquiry *enquiry, const Clues *clues,
                        void (*work)(Task *, void *)) {
    if (!enquiry->asked ||
        rows_in_common(&enquiry->clues, clues) != MAX(enquiry->clues.count, clues->count)) {
        task_cancel(enquiry->task);
        *enquiry = (Enquiry){.clues = *clues, .asked = true};
        enquiry->task = task_start(work, counsel);
    }
    if (enquiry->task && task_is_done(enquiry->task)) {
        task_finish(enquiry->task);
        enquiry->task = NULL;
    }
    return !enquiry->task;
}

static void work_out_advice(Task *task, void *context) {
    Counsel *counsel = context;
    coach_advise(&counsel->for_advice.clues, (Watch){.go_on = task_goes_on, .context = task},
                 &counsel->advice);
}

static void work_out_review(Task *task, void *context) {
    Counsel *counsel = context;
    review_game(&counsel->for_review.clues, (Watch){.go_on = task_goes_on, .context = task},
                &counsel->review);
}

static void work_out_yardstick(Task *task, void *context) {
    Counsel *counsel = context;
    const Variant variant = counsel->for_yardstick.clues.variant;
    const Watch watch = {.go_on = task_goes_on, .context = task};
    Yardstick *yardstick = &counsel->yardstick;
    *yardstick = (Yardstick){0};
    if (pow(variant.colors, variant.pegs) > MOST_YARDSTICK_CODES)
        return;
    yardstick->optimal =
        solver_analyze(variant, STRATEGY_OPTIMAL, watch, &yardstick->analysis, NULL);
    if (!yardstick->optimal)
        solver_analyze(variant, STRATEGY_ENTROPY, watch, &yardstick->analysis, NULL);
}

const Advice *counsel_advice(Counsel *counsel, const Clues *clues) {
    return is_answered(counsel, &counsel->for_advice, clues, work_out_advice) ? &counsel->advice
                                                                              : NULL;
}

const Review *counsel_review(Counsel *counsel, const Clues *clues) {
    return is_answered(counsel, &counsel->for_review, clues, work_out_review) ? &counsel->review
                                                                              : NULL;
}

const Yardstick *counsel_yardstick(Counsel *counsel, Variant variant) {
    const Clues none = {.variant = variant};
    return is_answered(counsel, &counsel->for_yardstick, &none, work_out_yardstick)
               ? &counsel->yardstick
               : NULL;
}

const int *counsel_counts(Counsel *counsel, const Clues *clues) {
    for (int rows = rows_in_common(&counsel->counted, clues) + 1; rows <= clues->count; rows++) {
        const Clues before = clues_before(clues, rows);
        counsel->counts[rows] =
            rows == 0 ? variant_secret_count(clues->variant) : clues_count(&before, ALL_CODES);
    }
    counsel->counted = *clues;
    return counsel->counts;
}

static void drop(Enquiry *enquiry) {
    if (!enquiry->task)
        return;
    task_cancel(enquiry->task);
    *enquiry = (Enquiry){0};
}

void counsel_stop(Counsel *counsel) {
    drop(&counsel->for_advice);
    drop(&counsel->for_review);
    drop(&counsel->for_yardstick);
}
