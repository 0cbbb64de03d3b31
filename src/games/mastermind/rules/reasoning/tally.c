#include "games/mastermind/rules/reasoning/tally.h"

enum { MOST_DIFFERENCES = 4 }; /* claims, between two rows that the eye can compare */

static void add(Tallies *tallies, Tally tally) {
    ARRAY_PUSH(tallies, tally);
}

static void add_rules(Tallies *tallies, Variant variant) {
    const Claims all = claims_possible(variant);
    for (int place = 0; place < variant.pegs; place++)
        add(tallies, (Tally){.kind = TALLY_PLACE,
                             .plus.at = all.at & claim_level(place),
                             .total = 1,
                             .subject = place});
    for (int color = 0; color < variant.colors; color++)
        add(tallies, (Tally){.kind = TALLY_COLOR,
                             .plus.at = all.at & claim_color(color),
                             .minus.has = all.has & claim_color(color),
                             .subject = color});
    add(tallies, (Tally){.kind = TALLY_PEGS, .plus.has = all.has, .total = variant.pegs});
}

/* A row earns a hint for each of its own claims that is true of the secret too: a black for each
 * place, and a black or a grey for each count. */
static Claims claims_of_row(const Clues *clues, int row) {
    return claims_both(claims_of_code(clues->rows[row].code), claims_possible(clues->variant));
}

static int right_colors(const Clues *clues, int row) {
    return clues->rows[row].hints.black + clues->rows[row].hints.grey;
}

static void add_row(Tallies *tallies, const Clues *clues, int row) {
    const Claims own = claims_of_row(clues, row);
    const Hints hints = clues->rows[row].hints;
    const size_t first = tallies->count;
    add(tallies, (Tally){.kind = TALLY_RIGHT_COLORS,
                         .plus.has = own.has,
                         .total = right_colors(clues, row)});
    add(tallies, (Tally){.kind = TALLY_RIGHT_PLACES, .plus.at = own.at, .total = hints.black});
    for (int color = 0; color < clues->variant.colors; color++)
        if (hints.grey == 0 && hints.black > 0 && own.has & claim_color(color))
            add(tallies, (Tally){.kind = TALLY_NO_GREY,
                                 .plus.at = own.at & claim_color(color),
                                 .minus.has = own.has & claim_color(color),
                                 .subject = color});
    if (right_colors(clues, row) > 0)
        add(tallies, (Tally){.kind = TALLY_REST,
                             .plus.has = claims_possible(clues->variant).has & ~own.has,
                             .total = clues->variant.pegs - right_colors(clues, row)});
    for (size_t i = first; i < tallies->count; i++) {
        tallies->items[i].row = row;
        tallies->items[i].rows = 1U << row;
    }
}

Tallies tallies_of_rows(const Clues *clues) {
    Tallies tallies = {0};
    add_rules(&tallies, clues->variant);
    for (int row = 0; row < clues->count; row++)
        add_row(&tallies, clues, row);
    return tallies;
}

/* What the two have in common cancels out. */
static void add_comparison(Tallies *tallies, Tally tally, Claims first, Claims second) {
    if (tally.kind == TALLY_COLORS_COMPARED)
        first.at = second.at = 0;
    else
        first.has = second.has = 0;
    tally.plus = claims_except(first, second);
    tally.minus = claims_except(second, first);
    if (claims_any(claims_both(first, second)) &&
        claims_count(claims_either(tally.plus, tally.minus)) <= MOST_DIFFERENCES)
        add(tallies, tally);
}

static void add_pair(Tallies *tallies, const Clues *clues, int row, int other) {
    const Claims first = claims_of_row(clues, row);
    const Claims second = claims_of_row(clues, other);
    Tally tally = {.rows = 1U << row | 1U << other, .row = row, .subject = other};

    tally.kind = TALLY_COLORS_COMPARED;
    tally.total = right_colors(clues, row) - right_colors(clues, other);
    add_comparison(tallies, tally, first, second);

    tally.kind = TALLY_PLACES_COMPARED;
    tally.total = clues->rows[row].hints.black - clues->rows[other].hints.black;
    add_comparison(tallies, tally, first, second);

    tally.kind = TALLY_REST_OF_TWO;
    tally.plus.has = claims_possible(clues->variant).has & ~first.has & ~second.has;
    tally.total = clues->variant.pegs - right_colors(clues, row) - right_colors(clues, other);
    if (!(first.has & second.has))
        add(tallies, tally);
}

Tallies tallies_of_pairs(const Clues *clues) {
    Tallies tallies = {0};
    for (int row = 0; row < clues->count; row++)
        for (int other = row + 1; other < clues->count; other++)
            add_pair(&tallies, clues, row, other);
    return tallies;
}

static Claims open_among(Claims claims, Facts known) {
    return claims_except(claims, claims_either(known.yes, known.no));
}

TallyVerdict tally_judge(const Tally *tally, Facts known) {
    const int settled = claims_count(claims_both(tally->plus, known.yes)) -
                        claims_count(claims_both(tally->minus, known.yes));
    const int most = settled + claims_count(open_among(tally->plus, known));
    const int least = settled - claims_count(open_among(tally->minus, known));
    if (most < tally->total)
        return TALLY_TOO_FEW;
    if (least > tally->total)
        return TALLY_TOO_MANY;
    if (least == most)
        return TALLY_OPEN;
    return most == tally->total    ? TALLY_NEEDS_ALL
           : least == tally->total ? TALLY_IS_FULL
                                   : TALLY_OPEN;
}

/* A count that can only just be reached, or cannot, relies on the facts that keep it down; one that
 * is full relies on those that push it up. The other settled claims play no part. */
Deduction tally_deduce(const Tally *tally, Facts known) {
    Deduction deduction = {.tally = *tally, .verdict = tally_judge(tally, known)};
    if (deduction.verdict == TALLY_OPEN)
        return deduction;
    const bool kept_down =
        deduction.verdict == TALLY_NEEDS_ALL || deduction.verdict == TALLY_TOO_FEW;
    const Claims become_true = kept_down ? tally->plus : tally->minus;
    const Claims become_false = kept_down ? tally->minus : tally->plus;
    deduction.inference.given = (Facts){.yes = claims_both(become_false, known.yes),
                                        .no = claims_both(become_true, known.no)};
    if (!tally_is_broken(deduction.verdict))
        deduction.inference.found =
            (Facts){.yes = open_among(become_true, known), .no = open_among(become_false, known)};
    return deduction;
}

/* Draws every conclusion. False at a tally that cannot be met. */
static bool settle(Variant variant, const Tallies *tallies, RowSet rows, Facts *facts) {
    *facts = facts_complete(variant, *facts);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < tallies->count; i++) {
            const Tally *tally = &tallies->items[i];
            const TallyVerdict verdict =
                tally->rows & ~rows ? TALLY_OPEN : tally_judge(tally, *facts);
            if (tally_is_broken(verdict))
                return false;
            if (verdict == TALLY_OPEN)
                continue;
            const Facts found = tally_deduce(tally, *facts).inference.found;
            *facts = facts_complete(variant, facts_either(*facts, found));
            changed = true;
        }
    }
    return true;
}

/* Tries an open claim both ways, the counts of colours before their places. */
bool tallies_can_be_met(Variant variant, const Tallies *tallies, RowSet rows, Facts facts) {
    if (!settle(variant, tallies, rows, &facts))
        return false;
    Facts open = {.yes = open_among(claims_possible(variant), facts)};
    Facts tried;
    return !facts_take(&open, &tried) ||
           tallies_can_be_met(variant, tallies, rows, facts_either(facts, tried)) ||
           tallies_can_be_met(variant, tallies, rows, facts_either(facts, facts_opposite(tried)));
}
