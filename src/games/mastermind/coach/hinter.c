#include "games/mastermind/coach/hinter.h"

#include "games/mastermind/rules/reasoning/explanation.h"

/* The step that would leave one code is not told. The last hint only points at it. */
static Hint last_hint(const Clues *clues, const Reasoning *reasoning, Facts known) {
    Hint hint = {.known = known, .ends_puzzle = reasoning->codes == 1};
    if (hint.ends_puzzle) {
        const Step *step = &reasoning->steps.items[reasoning->safe_steps];
        hint.text = explain_where_to_look(clues, step);
        hint.rows = step->rows;
    } else {
        hint.text = explain_what_is_open(clues, known, reasoning->codes, &hint.rows);
    }
    return hint;
}

static bool work_out_hints(void *context, Progress progress, Error *error) {
    (void)error;
    Hinter *hinter = context;
    const Clues *clues = &hinter->clues;
    Reasoning reasoning = {0};
    Facts known = hinter->start;
    const bool done = reasoning_work_out(&reasoning, clues, known, TECHNIQUE_CASES, progress);
    for (int i = 0; i < reasoning.safe_steps; i++) {
        const Step *step = &reasoning.steps.items[i];
        known = facts_complete(clues->variant, facts_either(known, step->inference.found));
        const Hint hint = {
            .text = explain_step(clues, step), .rows = step->rows, .known = known, .number = i + 1};
        ARRAY_PUSH(&hinter->hints, hint);
    }
    if (done)
        ARRAY_PUSH(&hinter->hints, last_hint(clues, &reasoning, known));
    reasoning_free(&reasoning);
    return done;
}

void hinter_free(Hinter *hinter) {
    job_stop(&hinter->job);
    for (size_t i = 0; i < hinter->hints.count; i++)
        free(hinter->hints.items[i].text);
    ARRAY_FREE(&hinter->hints);
    *hinter = (Hinter){.open = false};
}

/* A round that is not coached is a new one, even if it has the same rows. */
static bool continues(const Hinter *hinter, const Round *round) {
    const Clues clues = round_clues(round);
    return round->coached && clues_in_common(&hinter->clues, &clues) == hinter->clues.count;
}

static bool is_current(const Hinter *hinter, const Round *round) {
    return continues(hinter, round) && hinter->clues.count == round->guess_count;
}

static bool is_ready(const Hinter *hinter) {
    return !job_is_running(&hinter->job) && hinter->hints.count > 0;
}

static void start(Hinter *hinter, const Round *round) {
    Facts told = {.yes = {0}};
    if (continues(hinter, round))
        told = is_ready(hinter) ? hinter->hints.items[hinter->furthest].known : hinter->start;
    hinter_free(hinter);
    hinter->clues = round_clues(round);
    hinter->start = told;
    job_start(&hinter->job, NULL, work_out_hints, hinter);
}

void hinter_ask(Hinter *hinter, const Round *round) {
    hinter_poll(hinter);
    if (!is_current(hinter, round))
        start(hinter, round);
    else if (hinter->open && is_ready(hinter))
        hinter->shown = MIN(hinter->shown + 1, (int)hinter->hints.count - 1);
    hinter->furthest = MAX(hinter->furthest, hinter->shown);
    hinter->open = true;
}

void hinter_go_back(Hinter *hinter) {
    hinter->shown = MAX(hinter->shown - 1, 0);
}

void hinter_close(Hinter *hinter) {
    hinter->open = false;
}

bool hinter_is_open(const Hinter *hinter, const Round *round) {
    return hinter->open && round_stage(round) == STAGE_GUESSING && is_current(hinter, round);
}

void hinter_poll(Hinter *hinter) {
    job_poll(&hinter->job);
}

const Hint *hinter_hint(const Hinter *hinter, const Round *round) {
    return hinter_is_open(hinter, round) && is_ready(hinter) ? &hinter->hints.items[hinter->shown]
                                                             : NULL;
}
