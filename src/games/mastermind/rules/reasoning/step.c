#include "games/mastermind/rules/reasoning/step.h"

#include <limits.h>

/* What makes one step harder to follow, or less worth following, than another. */
enum {
    COST_OF_TECHNIQUE = 1000,
    COST_OF_ROW = 2,
    COST_OF_LINK = 3,
    COST_OF_LITTLE_GAIN = 4,
};

/* Ruling a colour out of a place, or out of a third peg, says little. */
static int cost_of_finding(Facts found) {
    const bool gains = claims_any(found.yes) || found.no.has & (claim_level(0) | claim_level(1));
    return gains ? 0 : COST_OF_LITTLE_GAIN;
}

/* "Red is out" is a better reason than "red is not in place 2", and so is "blue is in place 2". */
static Facts plainer_reasons(Facts given, Facts known) {
    for (int color = 0; color < CODE_MAX_COLORS; color++) {
        if (given.no.at & claim_color(color) && known.no.has & claim_bit(0, color)) {
            given.no.at &= ~claim_color(color);
            given.no.has |= claim_bit(0, color);
        }
    }
    for (int place = 0; place < CODE_MAX_PEGS; place++) {
        if (given.no.at & claim_level(place) && known.yes.at & claim_level(place)) {
            given.no.at &= ~claim_level(place);
            given.yes.at |= known.yes.at & claim_level(place);
        }
    }
    return given;
}

static Technique technique_of(const Tally *tally) {
    static const Technique BY_ROWS[] = {TECHNIQUE_RULES, TECHNIQUE_ONE_ROW, TECHNIQUE_TWO_ROWS};
    return BY_ROWS[rows_count(tally->rows)];
}

bool step_find_direct(const Tallies *tallies, Facts known, Step *step) {
    int least = INT_MAX;
    for (size_t i = 0; i < tallies->count; i++) {
        const Tally *tally = &tallies->items[i];
        if (tally_judge(tally, known) == TALLY_OPEN)
            continue;
        Deduction deduction = tally_deduce(tally, known);
        Inference *inference = &deduction.inference;
        inference->given = plainer_reasons(inference->given, known);
        if (tally->kind == TALLY_COLOR && inference->found.yes.at)
            inference->found.no.has = 0; /* that there is no more of it can be another step */
        const int cost = COST_OF_TECHNIQUE * (int)technique_of(tally) +
                         facts_count(inference->given) + cost_of_finding(inference->found) +
                         (tally->kind == TALLY_REST);
        if (cost >= least)
            continue;
        least = cost;
        *step = (Step){.technique = technique_of(tally),
                       .rows = tally->rows,
                       .inference = *inference,
                       .links = {deduction},
                       .link_count = 1};
    }
    return least < INT_MAX;
}

typedef struct {
    Variant variant;
    const Tallies *tallies;
    int most_links;
    Step trial;
    Step best;
    int least; /* the cost of the best */
} ChainSearch;

static int cost_with(const Step *trial, RowSet rows, int links) {
    return cost_of_finding(trial->inference.found) + COST_OF_ROW * rows_count(rows) +
           COST_OF_LINK * links;
}

/* Follows each consequence of `facts` in turn, depth first, until one breaks a tally. A chain is
 * dropped once it costs as much as the best. */
static void extend_chain(ChainSearch *search, Facts facts, RowSet rows_so_far, int length) {
    Step *trial = &search->trial;
    for (size_t i = 0; i < search->tallies->count; i++) {
        const Tally *tally = &search->tallies->items[i];
        const RowSet rows = rows_so_far | tally->rows;
        const TallyVerdict verdict = tally_judge(tally, facts);
        const int links = length + (tally_is_broken(verdict) ? 1 : 2);
        if (verdict == TALLY_OPEN || links > search->most_links ||
            cost_with(trial, rows, links) >= search->least)
            continue;
        trial->links[length] = tally_deduce(tally, facts);
        if (tally_is_broken(verdict)) {
            search->least = cost_with(trial, rows, links);
            search->best = *trial;
            search->best.rows = rows;
            search->best.link_count = links;
        } else {
            const Facts more = facts_either(facts, trial->links[length].inference.found);
            extend_chain(search, facts_complete(search->variant, more), rows, length + 1);
        }
    }
}

static bool chain_holds(Variant variant, const Step *step) {
    Inference links[STEP_MOST_LINKS];
    for (int i = 0; i < step->link_count; i++)
        links[i] = step->links[i].inference;
    const Facts supposed = facts_opposite(step->inference.found);
    return inferences_reach(variant, facts_either(step->inference.given, supposed), links,
                            step->link_count, supposed);
}

/* Takes out of `part`, a member of the step, each fact that the chain can do without. */
static void trim_chain(Variant variant, Step *step, Facts *part) {
    Facts one;
    for (Facts rest = *part; facts_take(&rest, &one);) {
        *part = facts_except(*part, one);
        if (!chain_holds(variant, step))
            *part = facts_either(*part, one);
    }
}

/* When a supposition breaks a row at once, others often break it in the same way. They are told
 * together. */
static void add_similar(Variant variant, const Tallies *tallies, Facts known, Facts wanted,
                        Step *step) {
    const Deduction clash = step->links[0];
    Step other = *step;
    while (facts_take(&wanted, &other.inference.found)) {
        const Facts supposed =
            facts_complete(variant, facts_either(known, facts_opposite(other.inference.found)));
        for (size_t i = 0; i < tallies->count; i++) {
            const Tally *tally = &tallies->items[i];
            if (tally->rows != step->rows || tally->kind != clash.tally.kind ||
                tally_judge(tally, supposed) != clash.verdict)
                continue;
            other.links[0] = tally_deduce(tally, supposed);
            other.inference.given = known;
            trim_chain(variant, &other, &other.inference.given);
            step->inference.given = facts_either(step->inference.given, other.inference.given);
            step->inference.found = facts_either(step->inference.found, other.inference.found);
        }
    }
}

/* Short chains are looked for first, so that their cost cuts down the search for long ones. */
bool step_find_supposition(Variant variant, const Tallies *tallies, Facts known, Facts wanted,
                           Step *step) {
    ChainSearch search = {.variant = variant, .tallies = tallies, .least = INT_MAX};
    for (search.most_links = 2; search.most_links <= STEP_MOST_LINKS && search.least == INT_MAX;
         search.most_links += 2) {
        Facts *found = &search.trial.inference.found;
        for (Facts rest = wanted; facts_take(&rest, found);) {
            const Facts supposed = facts_either(known, facts_opposite(*found));
            extend_chain(&search, facts_complete(variant, supposed), 0, 0);
        }
    }
    if (search.least == INT_MAX)
        return false;
    *step = search.best;
    step->technique = step->link_count <= 2 ? TECHNIQUE_WHAT_IF : TECHNIQUE_CHAIN;
    step->inference.given = known;
    for (int i = 0; i + 1 < step->link_count; i++)
        trim_chain(variant, step, &step->links[i].inference.found);
    trim_chain(variant, step, &step->inference.given);
    if (step->link_count == 1 && step->rows)
        add_similar(variant, tallies, known, wanted, step);
    return true;
}

static bool follows(Variant variant, const Tallies *tallies, RowSet rows, Inference inference) {
    const Facts doubt = facts_either(inference.given, facts_opposite(inference.found));
    return !tallies_can_be_met(variant, tallies, rows, doubt);
}

/* Leaves out each row, the oldest first, without which it still follows. */
static RowSet rows_needed(Variant variant, const Tallies *tallies, Inference inference) {
    RowSet rows = 0;
    for (size_t i = 0; i < tallies->count; i++)
        rows |= tallies->items[i].rows;
    for (RowSet row = 1; row <= rows; row <<= 1)
        if (follows(variant, tallies, rows & ~row, inference))
            rows &= ~row;
    return rows;
}

bool step_find_by_cases(Variant variant, const Tallies *tallies, Facts known, Facts wanted,
                        Step *step) {
    int least = INT_MAX;
    Inference trial = {.given = known};
    while (facts_take(&wanted, &trial.found)) {
        const RowSet rows = rows_needed(variant, tallies, trial);
        const int cost = cost_of_finding(trial.found) + COST_OF_ROW * rows_count(rows);
        if (cost < least) {
            least = cost;
            *step = (Step){.technique = TECHNIQUE_CASES, .rows = rows, .inference = trial};
        }
    }
    if (least == INT_MAX)
        return false;
    Facts one;
    while (facts_take(&known, &one)) {
        trial = step->inference;
        trial.given = facts_except(trial.given, one);
        if (follows(variant, tallies, step->rows, trial))
            step->inference = trial;
    }
    return true;
}
