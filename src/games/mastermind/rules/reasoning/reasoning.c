#include "games/mastermind/rules/reasoning/reasoning.h"

typedef struct {
    Variant variant;
    Tallies single;
    Tallies pairs;
    Facts certain; /* true of every code that fits */
    Facts goal;
} Reasoner;

/* Lists the codes by a search that shares nothing with the tallies. Returns how many there are. */
static int find_certain(const Clues *clues, Facts *certain) {
    const Claims all = claims_possible(clues->variant);
    CodeList codes = clues_solutions(clues, ALL_CODES);
    const int count = (int)codes.count;
    *certain = (Facts){.yes = all, .no = all};
    for (int i = 0; i < count; i++) {
        const Claims own = claims_of_code(codes.items[i]);
        certain->yes = claims_both(certain->yes, own);
        certain->no = claims_except(certain->no, own);
    }
    ARRAY_FREE(&codes);
    return count;
}

/* The places of the one code; or else all that is certain, bar trifles such as "no third red". */
static Facts goal_of(Facts certain, int codes) {
    if (codes == 1)
        return (Facts){.yes.at = certain.yes.at};
    certain.no.has &= claim_level(0) | claim_level(1);
    return certain;
}

static bool find_step(const Reasoner *reasoner, Facts known, Technique hardest, Step *step) {
    const Variant variant = reasoner->variant;
    const Facts wanted = facts_except(reasoner->certain, known);
    const bool found = step_find_direct(&reasoner->single, known, step) ||
                       step_find_direct(&reasoner->pairs, known, step) ||
                       (hardest >= TECHNIQUE_WHAT_IF &&
                        step_find_supposition(variant, &reasoner->single, known, wanted, step)) ||
                       (hardest >= TECHNIQUE_CASES &&
                        step_find_by_cases(variant, &reasoner->single, known,
                                           facts_except(reasoner->goal, known), step));
    return found && step->technique <= hardest && facts_count(step->inference.found) > 0 &&
           facts_include(wanted, step->inference.found);
}

/* From the last step back, drops each without which the others still reach the goal. */
static void drop_needless_steps(const Reasoner *reasoner, Facts start, Steps *steps) {
    ARRAY(Inference) inferences = {0};
    for (size_t i = 0; i < steps->count; i++)
        ARRAY_PUSH(&inferences, steps->items[i].inference);
    for (size_t i = steps->count; i-- > 0;) {
        inferences.items[i] = (Inference){.given.yes = {0}};
        if (inferences_reach(reasoner->variant, start, inferences.items, (int)inferences.count,
                             reasoner->goal))
            ARRAY_REMOVE(steps, i);
        else
            inferences.items[i] = steps->items[i].inference;
    }
    ARRAY_FREE(&inferences);
}

/* Whether the facts, without any row, allow a code other than the answer. */
static bool leave_a_choice(const Reasoner *reasoner, Facts known) {
    Facts peg;
    for (Facts rest = facts_except(reasoner->goal, known); facts_take(&rest, &peg);)
        if (tallies_can_be_met(reasoner->variant, &reasoner->single, 0,
                               facts_either(known, facts_opposite(peg))))
            return true;
    return false;
}

static int count_safe_steps(const Reasoner *reasoner, Facts known, const Reasoning *reasoning) {
    const int count = (int)reasoning->steps.count;
    for (int i = 0; i < count && reasoning->codes == 1; i++) {
        known = facts_either(known, reasoning->steps.items[i].inference.found);
        if (!leave_a_choice(reasoner, facts_complete(reasoner->variant, known)))
            return i;
    }
    return count;
}

bool reasoning_work_out(Reasoning *reasoning, const Clues *clues, Facts known, Technique hardest,
                        Progress progress) {
    Reasoner reasoner = {
        .variant = clues->variant,
        .single = tallies_of_rows(clues),
        .pairs = tallies_of_pairs(clues),
    };
    reasoning_free(reasoning);
    reasoning->codes = find_certain(clues, &reasoner.certain);
    reasoner.goal = goal_of(reasoner.certain, reasoning->codes);
    const Facts start = facts_complete(clues->variant, known);
    bool going = reasoning->codes > 0;
    for (known = start; going && !facts_include(known, reasoner.goal);) {
        Step step;
        going = !progress_is_cancelled(progress) && find_step(&reasoner, known, hardest, &step);
        if (going) {
            ARRAY_PUSH(&reasoning->steps, step);
            known = facts_complete(clues->variant, facts_either(known, step.inference.found));
        }
    }
    if (going) {
        drop_needless_steps(&reasoner, start, &reasoning->steps);
        reasoning->safe_steps = count_safe_steps(&reasoner, start, reasoning);
    }
    ARRAY_FREE(&reasoner.single);
    ARRAY_FREE(&reasoner.pairs);
    return going;
}

void reasoning_free(Reasoning *reasoning) {
    ARRAY_FREE(&reasoning->steps);
    *reasoning = (Reasoning){.codes = 0};
}

Technique reasoning_technique(const Reasoning *reasoning) {
    Technique hardest = TECHNIQUE_RULES;
    for (size_t i = 0; i < reasoning->steps.count; i++)
        hardest = MAX(hardest, reasoning->steps.items[i].technique);
    return hardest;
}

int reasoning_effort(const Reasoning *reasoning) {
    static const int WEIGHTS[TECHNIQUE_COUNT] = {
        [TECHNIQUE_RULES] = 1,   [TECHNIQUE_ONE_ROW] = 2, [TECHNIQUE_TWO_ROWS] = 5,
        [TECHNIQUE_WHAT_IF] = 8, [TECHNIQUE_CHAIN] = 14,  [TECHNIQUE_CASES] = 30,
    };
    int effort = 0;
    for (size_t i = 0; i < reasoning->steps.count; i++)
        effort += WEIGHTS[reasoning->steps.items[i].technique];
    return effort;
}
