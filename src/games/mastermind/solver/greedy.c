#include "games/mastermind/solver/greedy.h"

#include <math.h>

/* Weights are fixed-point numbers, so that their sums do not depend on the order. */
static const double FIXED_ONE = 0x1p32;
enum { FEW_SECRETS = 2 * BLOCK_LANES };

/* Exact for one and two secrets. Beyond, each guess divides them by a factor fitted to what
 * `analyze` finds. */
double greedy_estimate(const MarkTable *table, int count) {
    static const double DIVISORS[] = {4.4, 6.9, 8.5, 10}; /* by pegs */
    static const double DIGITS_DIVISOR = 6; /* Bulls and Cows, where most guesses earn little */
    if (count <= 1)
        return count;
    const double divisor = table->digits ? DIGITS_DIVISOR : DIVISORS[table->pegs - CODE_MIN_PEGS];
    const double further_guesses = log1p((count - 2.0) / table->mark_count) / log(divisor);
    return 2 - 1.0 / count + further_guesses;
}

/* The most information is the least sum of size * log(size). A sieve builds each logarithm as the
 * sum of its prime factors', so guesses that give exactly the same information tie exactly. */
static void weigh_entropy(uint64_t *weights, int most) {
    for (int64_t prime = 2; prime <= most; prime++) {
        if (weights[prime])
            continue;
        const uint64_t logarithm = (uint64_t)llround(log((double)prime) * FIXED_ONE);
        for (int64_t power = prime; power <= most; power *= prime)
            for (int64_t size = power; size <= most; size += power)
                weights[size] += logarithm * (uint64_t)size;
    }
}

static uint64_t weight_of(const Greedy *greedy, int size) {
    switch (greedy->strategy) {
    case STRATEGY_MOST_PARTS: return (uint64_t)size - 1;
    case STRATEGY_EXPECTED_SIZE: return (uint64_t)size * (uint64_t)size;
    default: return (uint64_t)llround(size * greedy_estimate(&greedy->table, size) * FIXED_ONE);
    }
}

Greedy greedy_create(Variant variant, Strategy strategy, int most_secrets) {
    Greedy greedy = {
        .variant = variant,
        .table = mark_table_of(variant),
        .kernel = kernel_get(0),
        .strategy = strategy,
    };
    if (strategy == STRATEGY_KNUTH)
        return greedy;
    greedy.weights = memory_new((size_t)most_secrets + 1, sizeof *greedy.weights);
    if (strategy == STRATEGY_ENTROPY)
        weigh_entropy(greedy.weights, most_secrets);
    else
        for (int size = 1; size <= most_secrets; size++)
            greedy.weights[size] = weight_of(&greedy, size);
    return greedy;
}

void greedy_free(Greedy *greedy) {
    free(greedy->weights);
    greedy->weights = NULL;
}

/* The search for the guess of least rank. A rank is twice the cost, plus one for a code that cannot
 * be the secret, so one comparison also breaks ties. */
typedef struct {
    const Greedy *greedy;
    const PackedSecret *packed;
    int count;
    unsigned needless;
    Progress progress;
    uint64_t rank;
    Code guess;
    bool only_impossible; /* the codes that can be the secret have been tried */
    uint8_t
        fullest_marks[MARKS_AT_ONCE]; /* the marks of the fullest groups in the last block ranked */
} Search;

static bool is_screened(const Search *search) {
    return search->greedy->strategy == STRATEGY_KNUTH && search->count <= SCREEN_MOST_SECRETS;
}

static void note_fullest_marks(Search *search, const BlockGroups *groups) {
    const MarkTable *table = &search->greedy->table;
    uint32_t totals[MOST_MARKS] = {0};
    for (int mark = 0; mark < table->mark_count; mark++)
        for (int lane = 0; lane < BLOCK_LANES; lane++)
            totals[mark] += groups->sizes[mark][lane];
    for (int k = 0; k < MARKS_AT_ONCE; k++) {
        int fullest = 0;
        for (int mark = 1; mark < table->mark_count; mark++)
            if (totals[mark] > totals[fullest])
                fullest = mark;
        search->fullest_marks[k] = table->marks[fullest];
        totals[fullest] = 0;
    }
}

/* Neighbouring guesses crowd the same groups, so counting only those rules out most blocks. */
static bool may_improve(const Search *search, const GuessBlock *block) {
    if (!is_screened(search) || search->rank == UINT64_MAX)
        return true;
    const Greedy *greedy = search->greedy;
    /* An equal cost still wins if this code is possible and the best so far is not. */
    const uint64_t cost_to_beat = (search->rank + !search->only_impossible) / 2;
    const uint64_t bound = MIN(cost_to_beat, (uint64_t)UINT8_MAX);
    return bound == UINT8_MAX ||
           greedy->kernel->screen(&greedy->table, block, search->packed, search->count,
                                  search->fullest_marks, (uint8_t)bound);
}

static void rank_block(Search *search, const GuessBlock *block, uint64_t *ranks) {
    const Greedy *greedy = search->greedy;
    BlockGroups groups;
    greedy->kernel->group(&greedy->table, block, search->packed, search->count, &groups);
    if (is_screened(search))
        note_fullest_marks(search, &groups);
    for (int lane = 0; lane < BLOCK_LANES; lane++)
        ranks[lane] = greedy->weights ? 0 : groups.largest[lane];
    /* The estimate is of the guesses still needed, and after a win there are none. */
    const int first_mark = greedy->strategy == STRATEGY_ESTIMATE ? 1 : 0;
    for (int mark = first_mark; greedy->weights && mark < greedy->table.mark_count; mark++)
        for (int lane = 0; lane < BLOCK_LANES; lane++)
            ranks[lane] += greedy->weights[groups.sizes[mark][lane]];
    for (int lane = 0; lane < BLOCK_LANES; lane++)
        ranks[lane] = 2 * ranks[lane] + (groups.sizes[0][lane] == 0);
}

/* Stops at a rank of `unbeatable`. */
static void try_guesses(Search *search, const GuessList *guesses, uint64_t unbeatable) {
    const int pages = (int)guesses->pages.count;
    for (int page = 0; page < pages && search->rank > unbeatable; page++) {
        if (guesses->pages.items[page].common_colors & search->needless)
            continue;
        if (!may_improve(search, &guesses->pages.items[page].block))
            continue;
        uint64_t ranks[BLOCK_LANES];
        rank_block(search, &guesses->pages.items[page].block, ranks);
        for (int lane = 0; lane < BLOCK_LANES; lane++) {
            if (ranks[lane] >= search->rank)
                continue;
            search->rank = ranks[lane];
            search->guess = guesses_get(guesses, page * BLOCK_LANES + lane);
        }
        if (!progress_report(search->progress, (double)page / pages))
            return;
    }
}

/* What a code that cannot win would get by dividing the secrets perfectly. */
static uint64_t best_impossible_rank(const Greedy *greedy, int count) {
    const int open = greedy->table.mark_count - 1;
    const uint64_t smallest_largest_group = (uint64_t)((count + open - 1) / open);
    const uint64_t cost =
        greedy->weights ? greedy->weights[1] * (uint64_t)count : smallest_largest_group;
    return 2 * cost + 1;
}

Code greedy_choose(const Greedy *greedy, const Code *secrets, int count, const GuessList *guesses,
                   Progress progress) {
    if (count <= 2)
        return secrets[0];
    PackedSecret *packed = memory_new((size_t)count, sizeof *packed);
    for (int i = 0; i < count; i++)
        packed[i] = secret_pack(secrets[i]);
    Search search = {.greedy = greedy,
                     .packed = packed,
                     .count = count,
                     .progress = progress,
                     .rank = UINT64_MAX,
                     .guess = secrets[0]};
    uint64_t unbeatable = 0;
    /* Trying the possible codes first often leaves nothing for the others to improve on. */
    if (count <= FEW_SECRETS) {
        GuessList possible = {0};
        for (int i = 0; i < count; i++)
            guesses_add(&possible, secrets[i]);
        try_guesses(&search, &possible, 0);
        guesses_free(&possible);
        search.only_impossible = true;
        unbeatable = best_impossible_rank(greedy, count);
    }
    search.needless = guesses_needless_colors(greedy->variant, secrets, count);
    try_guesses(&search, guesses, unbeatable);
    free(packed);
    return search.guess;
}
