/* Branch and bound. A set's total is at least what its size allows; a survey of all guesses, one
 * move deep, raises that bound; and only guesses whose bounds stay below the best total so far are
 * searched to the end. */
#include "games/mastermind/solver/optimal.h"

#include "games/mastermind/solver/guesses.h"
#include "games/mastermind/solver/memo.h"
#include "games/mastermind/solver/split.h"

#include <string.h>

enum {
    MOST_SECRETS = 4096,
    NO_BUDGET = INT32_MAX / 2,
    MARKS_PER_MEMO_ENTRY = 8,
};

/* Effort is counted in what a survey spends on one guess and one secret. */
enum {
    SURVEY_OVERHEAD = 4,
    SPLIT_EFFORT = 32,
    LIST_EFFORT = 8,
    CANDIDATE_EFFORT = 512,
    REPORT_EVERY = 1 << 24,
};

typedef uint16_t Member; /* a position in Optimal.secrets */

typedef struct {
    Code code;
    unsigned colors;
    uint64_t key;   /* random */
    uint8_t *marks; /* against each guess */
    int as_guess;   /* its position among the guesses */
} Secret;

struct Optimal {
    Variant variant;
    MarkTable table;
    const Kernel *kernel;
    GuessList guesses;
    int width; /* the guesses, with those that fill up the last block */
    Secret *secrets;
    int count;
    uint8_t *marks;
    uint8_t *slack;
    Memo memo;
    Progress progress;
    int64_t spent;
    int64_t effort;
    int64_t next_report;
    bool stopped;
};

typedef struct {
    const Member *members;
    int size;
    uint64_t key; /* the XOR of its members' keys (Zobrist hashing), whatever their order */
    int turns;
    int branching; /* no guess leaves more open groups than this, here or in any part */
} Set;

typedef struct {
    Set set;
    Bound known;
} Part;

static int solve(Optimal *search, const Set *whole, const Symmetry *symmetry, int budget);

static void spend(Optimal *search, int64_t effort) {
    search->spent += effort;
    if (search->spent < search->next_report)
        return;
    search->next_report = search->spent + REPORT_EVERY;
    const double share = (double)search->spent / (double)search->effort;
    if (search->spent > search->effort || !progress_report(search->progress, share))
        search->stopped = true;
}

static int turns_after(int turns) {
    return turns == TURNS_UNLIMITED ? turns : turns - 1;
}

/* The total if every guess could win and leave `branching` groups besides. */
static int size_bound(int size, int turns, int branching) {
    int total = 0;
    for (int found = 1; size > 0 && turns > 0; turns = turns_after(turns)) {
        total += size;
        size -= found;
        found *= MAX(branching, 1);
    }
    return total + MAX(size, 0) * LOSS_COST;
}

static uint64_t key_of(const Set *set) {
    return set->key + (uint64_t)set->turns;
}

static Bound known_bound(const Optimal *search, const Set *set) {
    Bound known = {.total = size_bound(set->size, set->turns, set->branching),
                   .certainty = KNOWN_EXACTLY};
    if (set->size <= 2 || set->turns <= 1)
        return known;
    known.certainty = KNOWN_BY_SIZE;
    memo_find(&search->memo, key_of(set), &known);
    return known;
}

/* Leaves each guess's slack in search->slack. */
static Survey survey(Optimal *search, const Set *set, int capacity) {
    const uint8_t *rows[SURVEY_MOST_SECRETS];
    for (int i = 0; i < set->size; i++)
        rows[i] = search->secrets[set->members[i]].marks;
    spend(search, (int64_t)(set->size + SURVEY_OVERHEAD) * search->width);
    return search->kernel->survey(&search->table, rows, set->size, search->width, capacity,
                                  search->slack);
}

/* Each secret takes three guesses, less one if it is the first of its group and another if it wins
 * at once, plus one if its group is too large to be told apart by the next guess. */
static int slack_bound(const Set *set, int slack) {
    const int usual_guesses = 3;
    return usual_guesses * set->size + slack - SURVEY_BIAS;
}

/* The most groups that guessing one of the set's own codes makes. Marks are below 64, so one
 * word holds those that have been seen. */
static int most_groups_from_inside(const Optimal *search, const Set *set) {
    int most = 0;
    for (int i = 0; i < set->size && most < set->size; i++) {
        const int guess = search->secrets[set->members[i]].as_guess;
        uint64_t seen = 0;
        int groups = 0;
        for (int k = 0; k < set->size; k++) {
            const uint64_t bit = UINT64_C(1) << search->secrets[set->members[k]].marks[guess];
            groups += !(seen & bit);
            seen |= bit;
        }
        most = MAX(most, groups);
    }
    return most;
}

/* With two guesses left one secret is found in each group, so only the number of groups matters. */
static int total_in_two_turns(Optimal *search, const Set *set) {
    const Survey best = survey(search, set, UINT8_MAX);
    const bool wins = SURVEY_BIAS - best.least_slack > best.most_groups;
    return 2 * set->size - wins + (set->size - best.most_groups) * LOSS_COST;
}

/* No set takes fewer than 2 * size - 1 guesses: one secret at once, and each other with the second
 * guess. That needs a member that tells all apart. 2 * size is next best, and takes a member that
 * leaves one pair, or any guess that tells all apart. Else the survey gives only a bound. */
static Bound look_one_move_ahead(Optimal *search, const Set *set) {
    const int size = set->size;
    const int inside = size <= set->branching + 2 ? most_groups_from_inside(search, set) : 0;
    if (inside == size)
        return (Bound){.total = 2 * size - 1, .certainty = KNOWN_EXACTLY};
    if (set->turns == 2)
        return (Bound){.total = total_in_two_turns(search, set), .certainty = KNOWN_EXACTLY};
    if (inside == size - 1)
        return (Bound){.total = 2 * size, .certainty = KNOWN_EXACTLY};
    const Survey best = survey(search, set, set->branching + 1);
    if (best.most_groups == size)
        return (Bound){.total = 2 * size, .certainty = KNOWN_EXACTLY};
    const int by_slack = slack_bound(set, best.least_slack);
    const int by_size = size_bound(size, set->turns, best.most_open_groups);
    return (Bound){.total = MAX(by_slack, by_size), .certainty = KNOWN_BY_SURVEY};
}

/* The best bound that needs no recursion. */
static Bound quick_bound(Optimal *search, const Set *set) {
    Bound known = known_bound(search, set);
    if (known.certainty != KNOWN_BY_SIZE || set->size > SURVEY_MOST_SECRETS)
        return known;
    known = look_one_move_ahead(search, set);
    memo_store(&search->memo, key_of(set), set->size, known);
    return known;
}

/* Fills `parts` with the open groups, the largest first, and returns how many there are. It is
 * a counting sort into `sorted`; mark 0 of the list is the win, which leaves nothing open. */
static int divide(Optimal *search, const Set *set, int guess, Member *sorted, Part *parts) {
    Member sizes[MARK_LIMIT] = {0};
    Member next[MARK_LIMIT];
    uint64_t keys[MARK_LIMIT] = {0};
    for (int i = 0; i < set->size; i++) {
        const Secret *secret = &search->secrets[set->members[i]];
        sizes[secret->marks[guess]]++;
        keys[secret->marks[guess]] ^= secret->key;
    }
    int count = 0;
    int start = 0;
    for (int k = 0; k < search->table.mark_count; k++) {
        const int mark = search->table.marks[k];
        const int size = sizes[mark];
        next[mark] = (Member)start;
        if (k > 0 && size > 0) {
            int at = count++;
            for (; at > 0 && parts[at - 1].set.size < size; at--)
                parts[at].set = parts[at - 1].set;
            parts[at].set = (Set){.members = sorted + start,
                                  .size = size,
                                  .key = keys[mark],
                                  .turns = turns_after(set->turns),
                                  .branching = set->branching};
        }
        start += size;
    }
    for (int i = 0; i < set->size; i++) {
        const int mark = search->secrets[set->members[i]].marks[guess];
        sorted[next[mark]++] = set->members[i];
    }
    spend(search, (int64_t)(set->size + search->table.mark_count) * SPLIT_EFFORT);
    return count;
}

/* The total with this guess first. As for `solve`, a result that reaches the budget is only a lower
 * bound. The parts' bounds are raised in three rounds, each dearer than the last, so that most
 * guesses reach the budget before any recursion. */
static int try_guess(Optimal *search, const Set *set, const Symmetry *symmetry, int guess,
                     int budget) {
    Member sorted[MOST_SECRETS];
    Part parts[MOST_MARKS];
    const int count = divide(search, set, guess, sorted, parts);
    if (count == 1 && parts[0].set.size == set->size)
        return NO_BUDGET;
    int total = set->size;
    for (int i = 0; i < count; i++) {
        parts[i].known = known_bound(search, &parts[i].set);
        total += parts[i].known.total;
    }
    for (int i = 0; i < count && total < budget && !search->stopped; i++) {
        if (parts[i].known.certainty != KNOWN_BY_SIZE)
            continue;
        total -= parts[i].known.total;
        parts[i].known = quick_bound(search, &parts[i].set);
        total += parts[i].known.total;
    }
    if (total >= budget)
        return total;
    Symmetry narrowed;
    symmetry_narrow(symmetry, guesses_get(&search->guesses, guess), &narrowed);
    for (int i = 0; i < count && total < budget; i++) {
        if (parts[i].known.certainty == KNOWN_EXACTLY)
            continue;
        total -= parts[i].known.total;
        total += solve(search, &parts[i].set, &narrowed, budget - total);
    }
    return total;
}

typedef struct {
    int bound;
    int guess;
} Candidate;

typedef ARRAY(Candidate) Candidates;

static int compare_candidates(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    return a->bound != b->bound ? a->bound - b->bound : a->guess - b->guess;
}

static int bound_without_survey(Optimal *search, const Set *set, int guess) {
    Member sorted[MOST_SECRETS];
    Part parts[MOST_MARKS];
    int total = set->size;
    for (int i = divide(search, set, guess, sorted, parts) - 1; i >= 0; i--)
        total += size_bound(parts[i].set.size, parts[i].set.turns, set->branching);
    return total;
}

/* One guess of each kind that might stay below the budget, in order. Also narrows the set's
 * branching. */
static Candidates list_candidates(Optimal *search, Set *set, const Symmetry *symmetry, int budget) {
    const bool surveyed = set->size <= SURVEY_MOST_SECRETS;
    const bool symmetric = !symmetry_is_trivial(symmetry);
    if (surveyed)
        set->branching = survey(search, set, set->branching + 1).most_open_groups;
    unsigned present = 0;
    for (int i = 0; i < set->size; i++)
        present |= search->secrets[set->members[i]].colors;
    const unsigned needless = symmetry_needless_colors(search->variant, present);
    Candidates list = {0};
    for (int guess = 0; guess < search->guesses.count; guess++) {
        if (surveyed && slack_bound(set, search->slack[guess]) >= budget)
            continue;
        const Code code = guesses_get(&search->guesses, guess);
        if (code_color_set(code) & needless || (symmetric && !symmetry_is_first(symmetry, code)))
            continue;
        const int bound = surveyed ? slack_bound(set, search->slack[guess])
                                   : bound_without_survey(search, set, guess);
        ARRAY_PUSH(&list, (Candidate){.bound = bound, .guess = guess});
    }
    spend(search, (int64_t)search->width * LIST_EFFORT + (int64_t)list.count * CANDIDATE_EFFORT);
    return list;
}

/* The set's total if that is below the budget, and otherwise a lower bound that is not. */
static int solve(Optimal *search, const Set *whole, const Symmetry *symmetry, int budget) {
    if (search->stopped)
        return 0;
    const Bound known = quick_bound(search, whole);
    if (known.certainty == KNOWN_EXACTLY || known.total >= budget)
        return known.total;
    Set set = *whole;
    Candidates list = list_candidates(search, &set, symmetry, budget);
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, compare_candidates);
    int best = budget;
    for (size_t i = 0; i < list.count && !search->stopped; i++) {
        if (list.items[i].bound >= best || known.total >= best)
            break;
        const int total = try_guess(search, &set, symmetry, list.items[i].guess, best);
        best = MIN(best, total);
    }
    ARRAY_FREE(&list);
    const Bound learnt = {
        .total = best,
        .certainty = best < budget ? KNOWN_EXACTLY : KNOWN_BY_SURVEY,
    };
    memo_store(&search->memo, key_of(&set), set.size, learnt);
    return best;
}

static int compare_codes(const void *a, const void *b) {
    return memcmp(a, b, CODE_MAX_PEGS);
}

static Set set_of(const Optimal *search, const Code *secrets, int count, int turns,
                  Member *members) {
    Set set = {.members = members,
               .size = count,
               .key = 0,
               .turns = turns,
               .branching = search->table.mark_count - 1};
    for (int i = 0; i < count; i++) {
        const Secret *secret = bsearch(&secrets[i], search->secrets, (size_t)search->count,
                                       sizeof *secret, compare_codes);
        members[i] = (Member)(secret - search->secrets);
        set.key ^= secret->key;
    }
    return set;
}

static bool can_win(const Optimal *search, const Set *set, int guess) {
    for (int i = 0; i < set->size; i++)
        if (search->secrets[set->members[i]].as_guess == guess)
            return true;
    return false;
}

static bool find_first(Optimal *search, const Set *set, const Symmetry *symmetry,
                       const Candidates *list, bool winning, int total, Code *found) {
    for (size_t i = 0; i < list->count && !search->stopped; i++) {
        const int guess = list->items[i].guess;
        if (can_win(search, set, guess) != winning ||
            try_guess(search, set, symmetry, guess, total + 1) > total)
            continue;
        *found = guesses_get(&search->guesses, guess);
        return true;
    }
    return false;
}

/* `solve` tries guesses in the order of their bounds and keeps only the total. A second pass, in
 * the codes' own order, finds the guess that the rule for ties asks for. */
bool optimal_choose(Optimal *search, const Position *position, Code *guess, int *total) {
    Member members[MOST_SECRETS];
    Set set = set_of(search, position->secrets, position->count, position->turns, members);
    *total = solve(search, &set, position->symmetry, NO_BUDGET);
    *guess = position->secrets[0];
    if (set.size <= 2 || set.turns <= 1)
        return !search->stopped;
    Candidates list = list_candidates(search, &set, position->symmetry, *total + 1);
    if (!find_first(search, &set, position->symmetry, &list, true, *total, guess))
        find_first(search, &set, position->symmetry, &list, false, *total, guess);
    ARRAY_FREE(&list);
    return !search->stopped;
}

bool optimal_judge(Optimal *search, const Position *position, Code guess, int *total) {
    Code *sorted = memory_new((size_t)position->count, sizeof *sorted);
    const Split split = split_codes(position->secrets, position->count, guess, sorted);
    Symmetry narrowed;
    symmetry_narrow(position->symmetry, guess, &narrowed);
    *total = position->count;
    for (int i = 0; i < split.count; i++) {
        Member members[MOST_SECRETS];
        const Set set = set_of(search, sorted + split.groups[i].start, split.groups[i].size,
                               turns_after(position->turns), members);
        const int rest = solve(search, &set, &narrowed, NO_BUDGET);
        *total += search->stopped ? 0 : rest;
    }
    free(sorted);
    return !search->stopped;
}

/* The work grows with about the square of the guesses, unless so few secrets are left that two
 * moves tell them apart.
 */
bool optimal_is_feasible(Variant variant, const Code *secrets, int count) {
    const double most_work = 3.2e10;
    const double most_marks = 64.0 * MIB;
    const int few_secrets = 128;
    const double guesses = guesses_needed(variant, secrets, count);
    const double marks = guesses * count;
    return count <= MOST_SECRETS && marks <= most_marks &&
           (count <= few_secrets || marks * guesses <= most_work);
}

static void fill_marks(Optimal *search) {
    PackedSecret *packed = memory_new((size_t)search->count, sizeof *packed);
    for (int i = 0; i < search->count; i++)
        packed[i] = secret_pack(search->secrets[i].code);
    for (size_t page = 0; page < search->guesses.pages.count; page++) {
        const GuessBlock *block = &search->guesses.pages.items[page].block;
        uint8_t *rows = search->marks + page * BLOCK_LANES;
        search->kernel->score(&search->table, block, packed, search->count, rows,
                              (size_t)search->width);
    }
    free(packed);
    for (Secret *secret = search->secrets; secret < search->secrets + search->count; secret++) {
        const uint8_t *win = memchr(secret->marks, search->table.marks[0], (size_t)search->width);
        secret->as_guess = (int)(win - secret->marks);
    }
}

Optimal *optimal_create(Variant variant, const Code *secrets, int count, int64_t effort,
                        Progress progress) {
    const unsigned needless = guesses_needless_colors(variant, secrets, count);
    Optimal *search = NEW(Optimal);
    *search = (Optimal){.variant = variant,
                        .table = mark_table_of(variant),
                        .kernel = kernel_get(0),
                        .guesses = guesses_all(variant, needless, NULL),
                        .count = count,
                        .progress = progress,
                        .effort = effort};
    search->width = (int)search->guesses.pages.count * BLOCK_LANES;
    search->marks = memory_new((size_t)count, (size_t)search->width);
    search->slack = memory_new(1, (size_t)search->width);
    search->secrets = memory_new((size_t)count, sizeof(Secret));
    search->memo = memo_create((size_t)count * (size_t)search->width / MARKS_PER_MEMO_ENTRY);
    Random keys = random_seeded(1);
    for (int i = 0; i < count; i++) {
        search->secrets[i] = (Secret){.code = secrets[i],
                                      .colors = code_color_set(secrets[i]),
                                      .key = random_next(&keys),
                                      .marks = search->marks + (size_t)i * (size_t)search->width};
    }
    fill_marks(search);
    return search;
}

void optimal_destroy(Optimal *search) {
    if (!search)
        return;
    guesses_free(&search->guesses);
    memo_free(&search->memo);
    free(search->secrets);
    free(search->marks);
    free(search->slack);
    free(search);
}
