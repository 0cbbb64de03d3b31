#include "games/mastermind/rules/reasoning/facts.h"

Claims claims_possible(Variant variant) {
    uint64_t all = 0;
    for (int level = 0; level < variant.pegs; level++)
        all |= claim_bit(level, variant.colors) - claim_bit(level, 0);
    return (Claims){.at = all, .has = variant.repeats ? all : all & claim_level(0)};
}

Claims claims_of_code(Code code) {
    int seen[CODE_MAX_COLORS] = {0};
    Claims claims = {0};
    for (int place = 0; place < code.length; place++) {
        const int color = code.pegs[place];
        claims.at |= claim_bit(place, color);
        claims.has |= claim_bit(seen[color]++, color);
    }
    return claims;
}

Facts facts_either(Facts a, Facts b) {
    return (Facts){.yes = claims_either(a.yes, b.yes), .no = claims_either(a.no, b.no)};
}

Facts facts_except(Facts a, Facts b) {
    return (Facts){.yes = claims_except(a.yes, b.yes), .no = claims_except(a.no, b.no)};
}

Facts facts_opposite(Facts facts) {
    return (Facts){.yes = facts.no, .no = facts.yes};
}

int facts_count(Facts facts) {
    return claims_count(facts.yes) + claims_count(facts.no);
}

bool facts_include(Facts facts, Facts part) {
    const Facts missing = facts_except(part, facts);
    return !claims_any(missing.yes) && !claims_any(missing.no);
}

bool facts_fit(Facts facts, Code code) {
    const Claims true_of_it = claims_of_code(code);
    return !claims_any(claims_except(facts.yes, true_of_it)) &&
           !claims_any(claims_both(facts.no, true_of_it));
}

/* A number and its negative have only their lowest set bit in common. */
static bool move_lowest_bit(uint64_t *from, uint64_t *to) {
    *to = *from & (0 - *from);
    *from ^= *to;
    return *to != 0;
}

bool facts_take(Facts *facts, Facts *one) {
    *one = (Facts){.yes = {0}};
    return move_lowest_bit(&facts->no.at, &one->no.at) ||
           move_lowest_bit(&facts->no.has, &one->no.has) ||
           move_lowest_bit(&facts->yes.has, &one->yes.has) ||
           move_lowest_bit(&facts->yes.at, &one->yes.at);
}

static uint64_t levels_below(int level) {
    return claim_bit(level, 0) - 1;
}

/* A colour has at least as many pegs as are placed, and once all that it can have are placed it is
 * nowhere else. */
static void complete_color(Variant variant, Facts *facts, int color) {
    const uint64_t own = claim_color(color) & levels_below(variant.pegs);
    const uint64_t counts = variant.repeats ? own : claim_bit(0, color);
    const int placed = __builtin_popcountll(facts->yes.at & own);
    int least = placed;
    int most = variant.repeats ? variant.pegs : 1;
    for (int level = most - 1; level >= 0; level--) {
        if (facts->yes.has & claim_bit(level, color))
            least = MAX(least, level + 1);
        if (facts->no.has & claim_bit(level, color))
            most = level;
    }
    facts->yes.has |= counts & levels_below(least) & ~facts->no.has;
    facts->no.has |= counts & ~levels_below(most) & ~facts->yes.has;
    if (placed >= most)
        facts->no.at |= own & ~facts->yes.at;
}

/* Nothing that is settled is overturned, so facts that contradict each other stay for a tally to
 * find. */
Facts facts_complete(Variant variant, Facts facts) {
    for (int color = 0; color < variant.colors; color++)
        complete_color(variant, &facts, color);
    for (int place = 0; place < variant.pegs; place++) {
        const uint64_t colors = claim_bit(place, variant.colors) - claim_bit(place, 0);
        if (facts.yes.at & colors)
            facts.no.at |= colors & ~facts.yes.at;
    }
    return facts;
}

bool inferences_reach(Variant variant, Facts start, const Inference *inferences, int count,
                      Facts goal) {
    Facts known = facts_complete(variant, start);
    for (int i = 0; i < count; i++) {
        if (!facts_include(known, inferences[i].given))
            return false;
        known = facts_complete(variant, facts_either(known, inferences[i].found));
    }
    return facts_include(known, goal);
}
