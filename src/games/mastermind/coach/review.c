#include "games/mastermind/coach/review.h"

typedef struct {
    Progress whole;
    double share;
} Step;

/* Reports the share of the whole review, whatever that of the search within one row. */
static bool report_step(void *context, double share) {
    const Step *step = context;
    (void)share;
    return progress_report(step->whole, step->share);
}

/* Leaves the row's luck as it would be if no guess were needed after it. */
static bool review_row(const Clues *clues, int index, Progress progress, Review *review,
                       double *par) {
    const Clues before = clues_before(clues, index);
    const Clues after = clues_before(clues, index + 1);
    const Code played = clues->rows[index].code;
    Advice best;
    double expected = 0;
    if (!coach_compare(&before, played, progress, &best, &expected))
        return false;
    ReviewRow *row = &review->rows[index];
    *row = (ReviewRow){.before = best.remaining,
                       .after = clues_count(&after, ALL_CODES),
                       .best = best.guess,
                       .contradicts = clues_first_broken(&before, played)};
    /* On the last turn every possible code has the same chance, and any other guess has none,
     * however much it tells. */
    const bool possible =
        row->contradicts == NO_ROW && variant_allows_secret(clues->variant, played);
    const bool last_turn = index + 1 == clues->variant.guesses;
    if (last_turn ? possible : expected <= best.expected)
        row->best = played;
    else
        row->wasted = MAX(expected - best.expected, 0);
    row->luck = best.expected + row->wasted - 1;
    review->basis = MAX(review->basis, best.basis);
    *par = best.expected;
    return true;
}

/* A row's luck needs the average game after its hints, which the next row's review works out. */
static void finish_luck(Review *review, int index, double par_after) {
    if (index < 0) {
        review->par = par_after;
        return;
    }
    ReviewRow *row = &review->rows[index];
    row->luck -= par_after;
    review->luck += row->luck;
    review->wasted += row->wasted;
}

bool review_game(const Clues *clues, Progress progress, Review *review) {
    *review = (Review){.count = clues->count};
    Step step = {.whole = progress};
    const Progress inner = {.callback = report_step, .context = &step};
    for (int i = 0; i < clues->count; i++) {
        double par = 0;
        if (!review_row(clues, i, inner, review, &par))
            return false;
        finish_luck(review, i - 1, par);
        step.share = (i + 1.0) / (clues->count + 1);
    }
    if (clues->count == 0 || clues->rows[clues->count - 1].hints.black < clues->variant.pegs) {
        Advice next;
        if (!coach_advise(clues, inner, &next))
            return false;
        review->still_needed = next.expected;
        review->basis = MAX(review->basis, next.basis);
    }
    finish_luck(review, clues->count - 1, review->still_needed);
    return true;
}
