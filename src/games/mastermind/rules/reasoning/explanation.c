#include "games/mastermind/rules/reasoning/explanation.h"

#include "games/mastermind/rules/reasoning/phrases.h"

enum { MOST_FACTS_REPEATED = 3 }; /* before a long step; more are called the earlier steps */

/* The text is written in small letters, and gets its capitals last. */
static char *finish(Buffer *buffer) {
    char *text = buffer_take(buffer);
    for (size_t i = 0; text[i]; i++) {
        const bool begins = i == 0 || (i >= 2 && (text[i - 2] == '.' || text[i - 2] == '?'));
        if (begins && text[i] >= 'a' && text[i] <= 'z')
            text[i] = (char)(text[i] - 'a' + 'A');
    }
    return text;
}

static Label right_colors(Variant variant, int count, const char *more) {
    const char *color = variant_peg_noun(variant);
    if (count == 0)
        return format_label("no right %s", color);
    return format_label("%d %sright %s%s", count, more, color, count == 1 ? "" : "s");
}

static void add_colors_compared(Buffer *text, Variant variant, const Tally *tally) {
    const bool first_leads = tally->total > 0 || (tally->total == 0 && tally->plus.has);
    const int leader = (first_leads ? tally->row : tally->subject) + 1;
    const int other = (first_leads ? tally->subject : tally->row) + 1;
    const uint64_t leader_only = first_leads ? tally->plus.has : tally->minus.has;
    const uint64_t other_only = first_leads ? tally->minus.has : tally->plus.has;
    if (other_only) {
        buffer_printf(text, "row %d has the %ss of row %d, but with ", leader,
                      variant_peg_noun(variant), other);
        phrase_pegs(text, variant, leader_only, " and ");
        buffer_add(text, " instead of ");
        phrase_pegs(text, variant, other_only, " and ");
    } else {
        buffer_printf(text, "row %d adds ", leader);
        phrase_pegs(text, variant, leader_only, " and ");
        buffer_printf(text, " to the %ss of row %d", variant_peg_noun(variant), other);
    }
    if (tally->total == 0)
        buffer_printf(text, ", and gets just as many %ss right", variant_peg_noun(variant));
    else
        buffer_printf(text, ", and gets %s",
                      right_colors(variant, abs(tally->total), "more ").text);
}

static void add_places_compared(Buffer *text, const Tally *tally) {
    phrase_rows(text, tally->rows);
    buffer_add(text, " differ only in ");
    phrase_places(text, tally->plus.at, " and ");
    if (tally->total == 0)
        buffer_add(text, ", and have equally many in the right place");
    else
        buffer_printf(text, ", and row %d has %d more in the right place",
                      (tally->total > 0 ? tally->row : tally->subject) + 1, abs(tally->total));
}

static void add_rest(Buffer *text, Variant variant, const Tally *tally) {
    const bool two = tally->kind == TALLY_REST_OF_TWO;
    phrase_rows(text, tally->rows);
    if (two)
        buffer_printf(text, " share no %s, and together account", variant_peg_noun(variant));
    else
        buffer_add(text, " accounts");
    if (tally->total == 0)
        buffer_printf(text, " for all %d %ss", variant.pegs, phrase_peg_word(variant));
    else
        buffer_printf(text, " for %d of the %d %ss, which leaves %d from outside %s",
                      variant.pegs - tally->total, variant.pegs, phrase_peg_word(variant),
                      tally->total, two ? "them" : "it");
}

/* What the tally says by itself. */
static void add_observation(Buffer *text, Variant variant, const Tally *tally) {
    const char *color = variant_peg_noun(variant);
    const int row = tally->row + 1;
    switch (tally->kind) {
    case TALLY_PLACE:
        buffer_printf(text, "all %ss but one are ruled out for place %d", color,
                      tally->subject + 1);
        break;
    case TALLY_COLOR:
        buffer_add(text, "look at the places left for ");
        phrase_color(text, variant, tally->subject);
        break;
    case TALLY_PEGS:
        buffer_printf(text, "the code has %d %s%ss", variant.pegs,
                      variant.repeats ? "" : "different ",
                      variant.repeats ? phrase_peg_word(variant) : color);
        break;
    case TALLY_RIGHT_COLORS:
        buffer_printf(text, "row %d has %s", row, right_colors(variant, tally->total, "").text);
        break;
    case TALLY_RIGHT_PLACES:
        buffer_printf(text, "row %d has %s %s%s in the right place", row,
                      tally->total ? format_count(tally->total).text : "no",
                      phrase_peg_word(variant), tally->total > 1 ? "s" : "");
        break;
    case TALLY_NO_GREY:
        buffer_printf(text, "row %d has no right %s in a wrong place", row, color);
        break;
    case TALLY_REST:
    case TALLY_REST_OF_TWO: add_rest(text, variant, tally); break;
    case TALLY_COLORS_COMPARED: add_colors_compared(text, variant, tally); break;
    case TALLY_PLACES_COMPARED: add_places_compared(text, tally); break;
    }
}

/* A place's tally has said its reasons in its observation. */
static void add_reasons(Buffer *text, Variant variant, const Deduction *deduction) {
    const Facts given = deduction->inference.given;
    if (deduction->tally.kind == TALLY_PLACE || facts_count(given) == 0)
        return;
    buffer_add(text, ". ");
    phrase_facts(text, variant, given);
}

static void add_places_left(Buffer *text, Variant variant, const Deduction *deduction) {
    const Facts found = deduction->inference.found;
    if (found.yes.at) {
        phrase_facts(text, variant, (Facts){.yes.has = deduction->inference.given.yes.has});
        buffer_add(text, ", and only ");
        phrase_places(text, found.yes.at, " and ");
        buffer_printf(text, " %s left for it, so it goes there",
                      claims_count(found.yes) == 1 ? "is" : "are");
    } else {
        buffer_add(text, found.no.has & claim_level(0) ? "no place is" : "too few places are");
        buffer_add(text, " left for ");
        phrase_color(text, variant, deduction->tally.subject);
        buffer_add(text, ", so ");
        phrase_facts(text, variant, found);
    }
}

static void add_direct(Buffer *text, Variant variant, const Deduction *deduction) {
    const Tally *tally = &deduction->tally;
    const Facts found = deduction->inference.found;
    const bool counts_pegs =
        tally->kind == TALLY_PEGS || tally->kind == TALLY_REST || tally->kind == TALLY_REST_OF_TWO;
    add_observation(text, variant, tally);
    add_reasons(text, variant, deduction);
    buffer_add(text, ", so ");
    if (tally->kind == TALLY_PEGS && deduction->verdict == TALLY_IS_FULL && variant.repeats) {
        buffer_add(text, "there is no room for anything more");
    } else if (counts_pegs && deduction->verdict == TALLY_IS_FULL) {
        buffer_add(text, "there is no room for ");
        phrase_pegs(text, variant, phrase_lowest_counts(found.no.has), " or ");
    } else if (tally->kind == TALLY_RIGHT_PLACES && tally->total == 0) {
        buffer_printf(text, "each of its %ss is ruled out where it stands",
                      variant_peg_noun(variant));
    } else {
        phrase_facts(text, variant, found);
    }
}

static void add_clash(Buffer *text, Variant variant, const Deduction *clash) {
    const Tally *tally = &clash->tally;
    const bool few = clash->verdict == TALLY_TOO_FEW;
    const char *color = variant_peg_noun(variant);
    const char *amount = few ? "too few" : "too many";
    const int row = tally->row + 1;
    switch (tally->kind) {
    case TALLY_PLACE:
        buffer_printf(text,
                      few ? "no %s would be left for place %d" : "two %ss would need place %d",
                      color, tally->subject + 1);
        break;
    case TALLY_COLOR:
        phrase_color(text, variant, tally->subject);
        buffer_add(text, few ? " would have no place to go" : " would be in too many places");
        break;
    case TALLY_RIGHT_COLORS:
        buffer_printf(text, "row %d would have %s right %ss", row, amount, color);
        break;
    case TALLY_RIGHT_PLACES:
        buffer_printf(text, "row %d would have %s in the right place", row, amount);
        break;
    case TALLY_NO_GREY:
        buffer_printf(text, "row %d would have a right %s in a wrong place", row, color);
        break;
    case TALLY_REST:
        buffer_printf(text, "%s %ss would come from outside row %d", amount,
                      phrase_peg_word(variant), row);
        break;
    default: buffer_printf(text, "the code would have %s %ss", amount, phrase_peg_word(variant));
    }
}

static void add_background(Buffer *text, Variant variant, Facts given) {
    if (facts_count(given) > MOST_FACTS_REPEATED) {
        buffer_add(text, "with the earlier steps in mind, ");
    } else if (facts_count(given) > 0) {
        phrase_facts(text, variant, given);
        buffer_add(text, ". ");
    }
}

static void add_supposed(Buffer *text, Variant variant, const Step *step) {
    Facts found = step->inference.found;
    Facts first;
    facts_take(&found, &first);
    add_background(text, variant, step->inference.given);
    buffer_add(text, "suppose ");
    phrase_facts(text, variant, facts_opposite(first));
}

/* What it finds may include what goes without saying, which is left unsaid. */
static void add_or_else(Buffer *text, Variant variant, const Step *step) {
    const int given = facts_count(step->inference.given);
    Facts found = step->inference.found;
    found.no.at &=
        ~facts_complete(variant, (Facts){.yes = found.yes, .no.has = found.no.has}).no.at;
    add_background(text, variant, step->inference.given);
    if (given > 0 && given <= MOST_FACTS_REPEATED)
        buffer_add(text, "so ");
    phrase_facts(text, variant, found);
    buffer_add(text, ", or else ");
    add_clash(text, variant, &step->links[0]);
}

static void add_supposition(Buffer *text, Variant variant, const Step *step) {
    const int last = step->link_count - 1;
    add_supposed(text, variant, step);
    for (int i = 0; i < last; i++) {
        const Deduction *link = &step->links[i];
        buffer_add(text, i == 0 ? ". then " : "; then ");
        phrase_facts(text, variant, link->inference.found);
        if (link->tally.rows)
            buffer_printf(text, " (row %d)", link->tally.row + 1);
    }
    buffer_add(text, ". but then ");
    add_clash(text, variant, &step->links[last]);
    buffer_add(text, ". so ");
    phrase_facts(text, variant, step->inference.found);
}

static void add_cases(Buffer *text, Variant variant, const Step *step) {
    add_background(text, variant, step->inference.given);
    buffer_add(text, "try each way to fill the places");
    if (step->rows) {
        buffer_add(text, " that fits ");
        phrase_rows(text, step->rows);
    }
}

char *explain_step(const Clues *clues, const Step *step) {
    Buffer text = {0};
    if (step->technique == TECHNIQUE_CASES) {
        add_cases(&text, clues->variant, step);
        buffer_add(&text, ". in all of them, ");
        phrase_facts(&text, clues->variant, step->inference.found);
    } else if (step->link_count > 1) {
        add_supposition(&text, clues->variant, step);
    } else if (step->technique == TECHNIQUE_WHAT_IF) {
        add_or_else(&text, clues->variant, step);
    } else if (step->links[0].tally.kind == TALLY_COLOR) {
        add_places_left(&text, clues->variant, &step->links[0]);
    } else {
        add_direct(&text, clues->variant, &step->links[0]);
    }
    buffer_add(&text, ".");
    return finish(&text);
}

char *explain_where_to_look(const Clues *clues, const Step *step) {
    Buffer text = {0};
    if (step->technique == TECHNIQUE_CASES) {
        add_cases(&text, clues->variant, step);
        buffer_add(&text, ". what do they agree on?");
    } else if (step->technique >= TECHNIQUE_WHAT_IF) {
        add_supposed(&text, clues->variant, step);
        if (step->rows) {
            buffer_add(&text, ", and go through ");
            phrase_rows(&text, step->rows);
        }
        buffer_add(&text, ". can that be right?");
    } else {
        add_observation(&text, clues->variant, &step->links[0].tally);
        add_reasons(&text, clues->variant, &step->links[0]);
        buffer_add(&text, ". what follows?");
    }
    return finish(&text);
}

/* The row that leaves the fewest colours in doubt, or failing that the fewest places. */
static const Tally *tightest_open(const Tallies *tallies, Facts known, Claims *open) {
    const Tally *best = NULL;
    for (size_t i = 0; i < tallies->count; i++) {
        const Tally *tally = &tallies->items[i];
        const Claims own = claims_except(tally->plus, claims_either(known.yes, known.no));
        const bool fits = tally->kind == TALLY_RIGHT_COLORS || tally->kind == TALLY_RIGHT_PLACES;
        if (!fits || !claims_any(own) || tally_judge(tally, known) != TALLY_OPEN)
            continue;
        if (!best || tally->kind < best->kind ||
            (tally->kind == best->kind && claims_count(own) <= claims_count(*open))) {
            best = tally;
            *open = own;
        }
    }
    return best;
}

static void add_doubt(Buffer *text, Variant variant, const Tally *tally, Claims open, int left) {
    buffer_printf(text, "by row %d, exactly %d of ", tally->row + 1, left);
    if (tally->kind == TALLY_RIGHT_COLORS) {
        phrase_pegs(text, variant, open.has, " and ");
        buffer_printf(text, " %s in the code. ", left == 1 ? "is" : "are");
        return;
    }
    buffer_add(text, "its ");
    phrase_places(text, open.at, " and ");
    buffer_printf(text, " %s right. ", left == 1 ? "is" : "are");
}

char *explain_what_is_open(const Clues *clues, Facts known, int codes, RowSet *rows) {
    Buffer text = {0};
    Tallies tallies = tallies_of_rows(clues);
    Claims open = {0};
    const Tally *tally = tightest_open(&tallies, known, &open);
    *rows = tally ? tally->rows : 0;
    if (tally)
        add_doubt(&text, clues->variant, tally, open,
                  tally->total - claims_count(claims_both(tally->plus, known.yes)));
    buffer_printf(&text, "nothing more is certain, and %s codes fit. make a guess that %s.",
                  format_count(codes).text, tally ? "tells which" : "could be the code");
    ARRAY_FREE(&tallies);
    return finish(&text);
}
