#include "games/mastermind/coach/advice.h"

#include "base/buffer.h"
#include "games/mastermind/solver/greedy.h"
#include "games/mastermind/solver/optimal.h"
#include "games/mastermind/solver/split.h"

/* Limits in work, not in time, so that every machine gives the same advice. Both count pairs of
 * guess and secret. */
enum {
    OPTIMAL_EFFORT = 1200000000,
    GREEDY_EFFORT = 400000000,
};
enum {
    MOST_OPTIMAL_MARKS = 4000000,
    SAMPLED_SECRETS = 3000,
};
enum { AMPLE_TURNS = 8 }; /* perfect play needs fewer in every game that can be searched */

typedef struct {
    Variant variant;
    Position position;
    Progress progress;
    const Code *played; /* or NULL */
    double played_expected;
    Advice advice;
} Query;

static bool judge(Optimal *search, Position position, Code guess, double *expected) {
    int total = 0;
    position.turns = TURNS_UNLIMITED;
    const bool judged = optimal_judge(search, &position, guess, &total);
    *expected = (double)total / position.count;
    return judged;
}

static bool suits_search(Variant variant, const Position *position) {
    const double guesses = guesses_needed(variant, position->secrets, position->count);
    return guesses * position->count <= MOST_OPTIMAL_MARKS &&
           optimal_is_feasible(variant, position->secrets, position->count);
}

static bool search_exhaustively(Query *query) {
    const Position *position = &query->position;
    Advice *advice = &query->advice;
    if (!suits_search(query->variant, position))
        return false;
    int total = 0;
    Optimal *search = optimal_create(query->variant, position->secrets, position->count,
                                     OPTIMAL_EFFORT, query->progress);
    const bool found =
        optimal_choose(search, position, &advice->guess, &total) &&
        judge(search, *position, advice->guess, &advice->expected) &&
        (!query->played || judge(search, *position, *query->played, &query->played_expected));
    optimal_destroy(search);
    if (found)
        advice->out_of_reach = total / LOSS_COST;
    return found;
}

/* Selection sampling: takes `wanted` of the `left` items that are still to come, each as likely as
 * any other. */
static bool is_drawn(Random *random, int wanted, int left) {
    return wanted > 0 && random_below(random, (uint32_t)left) < (uint32_t)wanted;
}

/* With two turns left, one code is found in each group, so the most groups are the best chance. */
static Code choose_greedily(const Query *query, const Code *secrets, int count,
                            const GuessList *guesses) {
    const Strategy strategy = query->position.turns == 2 ? STRATEGY_MOST_PARTS : STRATEGY_ESTIMATE;
    Greedy greedy = greedy_create(query->variant, strategy, count);
    const Code guess = greedy_choose(&greedy, secrets, count, guesses, query->progress);
    greedy_free(&greedy);
    return guess;
}

/* The sampled secrets are guesses too, so that the choice can win. The seed comes from the
 * position, so that the same clues get the same advice. */
static Code choose_from_sample(const Query *query, const GuessList *all) {
    const Position *position = &query->position;
    Random random = random_seeded((uint64_t)position->count);
    CodeList secrets = {0};
    GuessList guesses = {0};
    for (int i = 0; i < position->count; i++) {
        if (!is_drawn(&random, SAMPLED_SECRETS - guesses.count, position->count - i))
            continue;
        ARRAY_PUSH(&secrets, position->secrets[i]);
        guesses_add(&guesses, position->secrets[i]);
    }
    const int most_guesses = GREEDY_EFFORT / MAX(guesses.count, 1);
    for (int i = 0; i < all->count; i++)
        if (is_drawn(&random, most_guesses - guesses.count, all->count - i))
            guesses_add(&guesses, guesses_get(all, i));
    const Code guess = choose_greedily(query, secrets.items, (int)secrets.count, &guesses);
    guesses_free(&guesses);
    ARRAY_FREE(&secrets);
    return guess;
}

static double estimate(const Query *query, Code guess) {
    const MarkTable table = mark_table_of(query->variant);
    const Split split = split_codes(query->position.secrets, query->position.count, guess, NULL);
    double later = 0;
    for (int i = 0; i < split.count; i++)
        later += split.groups[i].size * greedy_estimate(&table, split.groups[i].size);
    return 1 + later / query->position.count;
}

static void look_one_guess_ahead(Query *query) {
    const Position *position = &query->position;
    Advice *advice = &query->advice;
    advice->guess = position->secrets[0];
    if (position->count > 2)
        advice->basis = BASIS_ESTIMATE;
    if (position->turns == 1)
        advice->out_of_reach = position->count - 1;
    if (position->turns > 1 && position->count > 2) {
        const unsigned needless =
            guesses_needless_colors(query->variant, position->secrets, position->count);
        GuessList all = guesses_all(query->variant, needless, position->symmetry);
        if ((int64_t)all.count * position->count > GREEDY_EFFORT)
            advice->basis = BASIS_SAMPLE;
        advice->guess = advice->basis == BASIS_SAMPLE
                            ? choose_from_sample(query, &all)
                            : choose_greedily(query, position->secrets, position->count, &all);
        guesses_free(&all);
    }
    advice->expected = estimate(query, advice->guess);
    if (query->played)
        query->played_expected = estimate(query, *query->played);
}

static void describe_split(const Position *position, Advice *advice) {
    const Split split = split_codes(position->secrets, position->count, advice->guess, NULL);
    advice->remaining = position->count;
    advice->possible = split.wins;
    advice->groups = split.count + split.wins;
    advice->largest = split.count > 0 ? split.groups[0].size : 1;
}

static bool answer_query(const Clues *clues, Query *query) {
    CodeList secrets = clues_solutions(clues, ALL_CODES);
    Symmetry symmetry;
    symmetry_of(clues, &symmetry);
    const int turns = clues->variant.guesses - clues->count;
    query->variant = clues->variant;
    query->position =
        (Position){.secrets = secrets.items,
                   .count = (int)secrets.count,
                   .symmetry = &symmetry,
                   .turns = turns > 0 && turns < AMPLE_TURNS ? turns : TURNS_UNLIMITED};
    if (!search_exhaustively(query))
        look_one_guess_ahead(query);
    describe_split(&query->position, &query->advice);
    query->position = (Position){0};
    ARRAY_FREE(&secrets);
    return progress_report(query->progress, 1);
}

bool coach_advise(const Clues *clues, Progress progress, Advice *advice) {
    Query query = {.progress = progress};
    const bool finished = answer_query(clues, &query);
    *advice = query.advice;
    return finished;
}

bool coach_compare(const Clues *clues, Code played, Progress progress, Advice *advice,
                   double *played_expected) {
    Query query = {.progress = progress, .played = &played};
    const bool finished = answer_query(clues, &query);
    *advice = query.advice;
    *played_expected = query.played_expected;
    return finished;
}

static void add_expectation(Buffer *text, const Advice *advice) {
    if (advice->out_of_reach > 0) {
        buffer_printf(text, "Best chance in the guesses left: %s in %s.",
                      format_count(advice->remaining - advice->out_of_reach).text,
                      format_count(advice->remaining).text);
    } else if (advice->basis == BASIS_OPTIMAL) {
        buffer_printf(text, "Optimal: %.2f guesses to go, on average.", advice->expected);
    } else {
        buffer_printf(text, "%s: about %.1f guesses to go.",
                      advice->basis == BASIS_SAMPLE ? "Best of a sample" : "Best by estimate",
                      advice->expected);
    }
}

char *advice_reason(const Advice *advice) {
    Buffer text = {0};
    if (advice->remaining == 1) {
        buffer_add(&text, "It is the only code that fits every row.");
        return buffer_take(&text);
    }
    add_expectation(&text, advice);
    buffer_add(&text,
               advice->possible ? " It could be the code, and " : " It cannot be the code, but ");
    if (advice->largest == 1)
        buffer_add(&text, "its marks tell all the codes apart.");
    else {
        buffer_printf(&text, "splits them into %d groups of at most %s.", advice->groups,
                      format_count(advice->largest).text);
    }
    return buffer_take(&text);
}
