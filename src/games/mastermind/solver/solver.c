#include "games/mastermind/solver/solver.h"

#include "games/mastermind/solver/greedy.h"
#include "games/mastermind/solver/optimal.h"
#include "games/mastermind/solver/split.h"
#include "platform/task.h"

#include <stdatomic.h>

const char *const STRATEGY_NAMES[STRATEGY_NAMED_COUNT] = {"knuth", "most-parts", "expected-size",
                                                          "entropy", "optimal"};

static const int64_t OPTIMAL_EFFORT = 60000000000;

/* With fewer secrets, sorting out the guesses that are alike takes longer than trying them all. */
enum { WORTH_FILTERING = 600 };

static bool refuse_optimal(int count, Error *error) {
    return error_set(
        error, "the search for the optimal guess among %s possible codes is too large; try entropy",
        format_count(count).text);
}

static bool next_optimal(const Position *position, Variant variant, Progress progress, Code *guess,
                         Error *error) {
    if (!optimal_is_feasible(variant, position->secrets, position->count))
        return refuse_optimal(position->count, error);
    int total = 0;
    Optimal *search =
        optimal_create(variant, position->secrets, position->count, OPTIMAL_EFFORT, progress);
    const bool found = optimal_choose(search, position, guess, &total);
    optimal_destroy(search);
    return found || refuse_optimal(position->count, error);
}

bool solver_next(const Clues *clues, const CodeList *secrets, Strategy strategy, Progress progress,
                 Code *guess, Error *error) {
    const int count = (int)secrets->count;
    Symmetry symmetry;
    symmetry_of(clues, &symmetry);
    if (strategy == STRATEGY_OPTIMAL) {
        const Position position = {
            .secrets = secrets->items,
            .count = count,
            .symmetry = &symmetry,
            .turns = TURNS_UNLIMITED,
        };
        return next_optimal(&position, clues->variant, progress, guess, error);
    }
    Greedy greedy = greedy_create(clues->variant, strategy, count);
    const unsigned needless = guesses_needless_colors(clues->variant, secrets->items, count);
    GuessList guesses = guesses_all(clues->variant, needless, &symmetry);
    *guess = greedy_choose(&greedy, secrets->items, count, &guesses, progress);
    guesses_free(&guesses);
    greedy_free(&greedy);
    return progress_report(progress, 1) || error_set(error, "the search was stopped");
}

/* A strategy's whole tree of guesses, as it is being walked. */
typedef struct {
    Variant variant;
    int secrets;
    Optimal *optimal; /* NULL for the other strategies, which use the next two */
    Greedy greedy;
    GuessList all;
    Progress progress;
    atomic_int histogram[ANALYSIS_MOST_GUESSES];
    atomic_int found;
    atomic_bool stopped;
    atomic_bool reporting;
} Tree;

/* What follows one guess. */
typedef struct {
    Tree *tree;
    int turn;
    Code *sorted;
    Split split;
    const Symmetry *symmetry;
    GuessList distinct; /* the guesses worth trying next; empty for all */
} Node;

static void play(Tree *tree, const Position *position, const GuessList *guesses, int turn);

/* Workers call this at once, but a Progress takes one caller at a time. Whoever finds `reporting`
 * taken skips the report rather than wait. */
static bool report_progress(void *context, double share) {
    Tree *tree = context;
    (void)share;
    if (!atomic_exchange(&tree->reporting, true)) {
        if (!progress_report(tree->progress, (double)atomic_load(&tree->found) / tree->secrets))
            tree->stopped = true;
        tree->reporting = false;
    }
    return !tree->stopped;
}

static void play_group(void *context, int index, int worker) {
    const Node *node = context;
    (void)worker;
    const Position position = {.secrets = node->sorted + node->split.groups[index].start,
                               .count = node->split.groups[index].size,
                               .symmetry = node->symmetry,
                               .turns = TURNS_UNLIMITED};
    play(node->tree, &position, node->distinct.count ? &node->distinct : &node->tree->all,
         node->turn);
}

/* The groups after the first guess are independent, so each goes to a core. An Optimal is for one
 * thread only. */
static void play_groups(Node *node, int secrets) {
    Tree *tree = node->tree;
    const bool filters =
        !tree->optimal && secrets >= WORTH_FILTERING && !symmetry_is_trivial(node->symmetry);
    node->distinct = filters ? guesses_all(tree->variant, 0, node->symmetry) : (GuessList){0};
    if (!tree->optimal && node->turn == 1)
        task_for_each(node->split.count, play_group, node);
    else
        for (int i = 0; i < node->split.count; i++)
            play_group(node, i, 0);
    guesses_free(&node->distinct);
}

static bool choose(Tree *tree, const Position *position, const GuessList *guesses, Code *guess) {
    int total = 0;
    if (tree->optimal)
        return optimal_choose(tree->optimal, position, guess, &total);
    const Progress progress = {
        .callback = position->count >= WORTH_FILTERING ? report_progress : NULL, .context = tree};
    *guess = greedy_choose(&tree->greedy, position->secrets, position->count, guesses, progress);
    return position->count <= 2 || report_progress(tree, 0);
}

/* `turn` counts from 0. */
static void play(Tree *tree, const Position *position, const GuessList *guesses, int turn) {
    Code guess;
    if (tree->stopped || turn == ANALYSIS_MOST_GUESSES ||
        !choose(tree, position, guesses, &guess)) {
        tree->stopped = true;
        return;
    }
    Symmetry narrowed;
    symmetry_narrow(position->symmetry, guess, &narrowed);
    Code *sorted = memory_new((size_t)position->count, sizeof *sorted);
    Node node = {
        .tree = tree,
        .turn = turn + 1,
        .sorted = sorted,
        .split = split_codes(position->secrets, position->count, guess, sorted),
        .symmetry = &narrowed,
    };
    tree->histogram[turn] += node.split.wins;
    tree->found += node.split.wins;
    play_groups(&node, position->count);
    free(sorted);
}

static void play_all(Tree *tree, Strategy strategy, const Position *start) {
    GuessList openings = guesses_all(tree->variant, 0, start->symmetry);
    if (strategy == STRATEGY_OPTIMAL) {
        tree->optimal = optimal_create(tree->variant, start->secrets, start->count, OPTIMAL_EFFORT,
                                       tree->progress);
    } else {
        tree->greedy = greedy_create(tree->variant, strategy, start->count);
        tree->all = guesses_all(tree->variant, 0, NULL);
    }
    play(tree, start, &openings, 0);
    optimal_destroy(tree->optimal);
    greedy_free(&tree->greedy);
    guesses_free(&tree->all);
    guesses_free(&openings);
}

static Analysis sum_up(const Tree *tree) {
    Analysis analysis = {.secrets = tree->secrets};
    for (int turn = 0; turn < ANALYSIS_MOST_GUESSES; turn++) {
        analysis.histogram[turn] = tree->histogram[turn];
        analysis.total += (turn + 1) * analysis.histogram[turn];
        if (analysis.histogram[turn])
            analysis.worst = turn + 1;
    }
    return analysis;
}

bool solver_analyze(Variant variant, Strategy strategy, Progress progress, Analysis *analysis,
                    Error *error) {
    const Clues none = {.variant = variant};
    CodeList secrets = clues_solutions(&none, ALL_CODES);
    Tree tree = {.variant = variant, .secrets = (int)secrets.count, .progress = progress};
    Symmetry symmetry;
    symmetry_of(&none, &symmetry);
    const bool feasible =
        strategy != STRATEGY_OPTIMAL || optimal_is_feasible(variant, secrets.items, tree.secrets);
    const Position start = {
        .secrets = secrets.items,
        .count = tree.secrets,
        .symmetry = &symmetry,
        .turns = TURNS_UNLIMITED,
    };
    if (feasible)
        play_all(&tree, strategy, &start);
    ARRAY_FREE(&secrets);
    *analysis = sum_up(&tree);
    if (feasible && !tree.stopped)
        return true;
    return strategy == STRATEGY_OPTIMAL ? refuse_optimal(tree.secrets, error)
                                        : error_set(error, "the search was stopped");
}
