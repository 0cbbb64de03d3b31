#include "games/mastermind/solver/greedy.h"

#include <math.h>

static const double FIXED_ONE =
    0x1p32; /* weights are whole numbers, so that their sums do not depend on the order */
enum { FEW_SECRETS = 2 * BLOCK_LANES };

/* Exact for one and two secrets. Beyond, each guess divides them by a factor fitted to what
 * `analyze` finds. */
double greedy_estimate(const Shape *shape, int count) {
    static const double DIVISORS[] = {4.4, 6.9, 8.5, 10}; /* by pegs */
    if (count <= 1)
        return count;
    return 2 - 1.0 / count +
           log1p((count - 2.0) / shape->mark_count) / log(DIVISORS[shape->pegs - CODE_MIN_PEGS]);
}

/* A logarithm is the sum of its prime factors', so guesses that give exactly the same information
 * tie exactly. */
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
    default: return (uint64_t)llround(size * greedy_estimate(&greedy->shape, size) * FIXED_ONE);
    }
}

Greedy greedy_create(Variant variant, Strategy strategy, int most_secrets) {
    Greedy greedy = {.shape = shape_of(variant), .kernel = kernel_get(0), .strategy = strategy};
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

/* A rank is twice the cost, plus one for a code that cannot be the secret. */
typedef struct {
    const Greedy *greedy;
    const Probe *probes;
    int count;
    unsigned needless;
    Progress progress;
    uint64_t rank;
    Code guess;
    bool only_outsiders;            /* the codes that can be the secret have been tried */
    uint8_t crowded[MARKS_AT_ONCE]; /* the marks of the fullest groups in the last block ranked */
} Contest;

static bool is_screened(const Contest *contest) {
    return contest->greedy->strategy == STRATEGY_KNUTH && contest->count <= SCREEN_MOST_SECRETS;
}

static void note_crowded(Contest *contest, const BlockGroups *groups) {
    const Shape *shape = &contest->greedy->shape;
    uint32_t totals[MOST_MARKS] = {0};
    for (int mark = 0; mark < shape->mark_count; mark++)
        for (int lane = 0; lane < BLOCK_LANES; lane++)
            totals[mark] += groups->sizes[mark][lane];
    for (int k = 0; k < MARKS_AT_ONCE; k++) {
        int fullest = 0;
        for (int mark = 1; mark < shape->mark_count; mark++)
            if (totals[mark] > totals[fullest])
                fullest = mark;
        contest->crowded[k] = shape->marks[fullest];
        totals[fullest] = 0;
    }
}

/* Neighbouring guesses crowd the same groups, so counting only those rules out most blocks. */
static bool may_improve(const Contest *contest, const GuessBlock *block) {
    if (!is_screened(contest) || contest->rank == UINT64_MAX)
        return true;
    const Greedy *greedy = contest->greedy;
    const uint64_t bound = MIN((contest->rank + !contest->only_outsiders) / 2, (uint64_t)UINT8_MAX);
    return bound == UINT8_MAX ||
           greedy->kernel->screen(&greedy->shape, block, contest->probes, contest->count,
                                  contest->crowded, (uint8_t)bound);
}

static void rank_block(Contest *contest, const GuessBlock *block, uint64_t *ranks) {
    const Greedy *greedy = contest->greedy;
    BlockGroups groups;
    greedy->kernel->group(&greedy->shape, block, contest->probes, contest->count, &groups);
    if (is_screened(contest))
        note_crowded(contest, &groups);
    for (int lane = 0; lane < BLOCK_LANES; lane++)
        ranks[lane] = greedy->weights ? 0 : groups.largest[lane];
    /* The estimate is of the guesses still needed, and after a win there are none. */
    for (int mark = greedy->strategy == STRATEGY_ESTIMATE;
         greedy->weights && mark < greedy->shape.mark_count; mark++)
        for (int lane = 0; lane < BLOCK_LANES; lane++)
            ranks[lane] += greedy->weights[groups.sizes[mark][lane]];
    for (int lane = 0; lane < BLOCK_LANES; lane++)
        ranks[lane] = 2 * ranks[lane] + (groups.sizes[0][lane] == 0);
}

/* Stops at a rank of `unbeatable`. */
static void enter(Contest *contest, const GuessList *guesses, uint64_t unbeatable) {
    const int pages = (int)guesses->pages.count;
    for (int page = 0; page < pages && contest->rank > unbeatable; page++) {
        if (guesses->pages.items[page].common_colors & contest->needless)
            continue;
        if (!may_improve(contest, &guesses->pages.items[page].block))
            continue;
        uint64_t ranks[BLOCK_LANES];
        rank_block(contest, &guesses->pages.items[page].block, ranks);
        for (int lane = 0; lane < BLOCK_LANES; lane++) {
            if (ranks[lane] >= contest->rank)
                continue;
            contest->rank = ranks[lane];
            contest->guess = guesses_get(guesses, page * BLOCK_LANES + lane);
        }
        if (!progress_report(contest->progress, (double)page / pages))
            return;
    }
}

/* What a code that cannot win would get by dividing the secrets perfectly. */
static uint64_t best_outsider_rank(const Greedy *greedy, int count) {
    const int open = greedy->shape.mark_count - 1;
    return 2 * (greedy->weights ? greedy->weights[1] * (uint64_t)count
                                : (uint64_t)((count + open - 1) / open)) +
           1;
}

Code greedy_choose(const Greedy *greedy, const Code *secrets, int count, const GuessList *guesses,
                   Progress progress) {
    if (count <= 2)
        return secrets[0];
    Probe *probes = memory_new((size_t)count, sizeof *probes);
    for (int i = 0; i < count; i++)
        probes[i] = probe_of(secrets[i]);
    Contest contest = {.greedy = greedy,
                       .probes = probes,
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
        enter(&contest, &possible, 0);
        guesses_free(&possible);
        contest.only_outsiders = true;
        unbeatable = best_outsider_rank(greedy, count);
    }
    contest.needless = guesses_needless_colors(greedy->shape.colors, secrets, count);
    enter(&contest, guesses, unbeatable);
    free(probes);
    return contest.guess;
}
