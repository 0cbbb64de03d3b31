/* A fingerprint weighs more the fewer students have it, and nothing if the starter or a third of
 * the class does. Two programs score the share of their weight that they have in common.
 *
 * Scoring every pair would take quadratic time, so only those are scored that are on a short list
 * together. There is a list for each fingerprint, and for each of a program's min-hash bands: a
 * band is the same in two programs that share most of their fingerprints, so it finds a copy that
 * is made of usual parts in an unusual combination. A long list is the usual answer, and is
 * skipped. */
#include "games/karel/classroom/mark/similar.h"

#include "base/hash.h"
#include "base/table.h"
#include "games/karel/classroom/mark/symbols.h"

#include <math.h>

enum {
    COMMON_SHARE = 3,
    COMMON_AT_LEAST = 3,
    LONGEST_LIST = 10,
    BANDS = 12,
    BAND_ROWS = 4,
    /* Below this many programs, the class says nothing about what is usual. */
    FEWEST_FOR_MEDIAN = 8,
};

/* One changed command makes GRAM_SYMBOLS new fingerprints, and two students can make one slip. */
static const double LEAST_SHARED = GRAM_SYMBOLS + 1;
static const double LEAST_SCORE = 0.5;
/* How far a listed pair is along the way from the median student's closest match to a full one. */
static const double PAST_MEDIAN = 0.6;

typedef struct {
    int count;
    int students[LONGEST_LIST]; /* the first of them */
    bool in_starter;
    double weight;
} Holders;

typedef struct {
    ARRAY(Holders *) lists; /* one for each fingerprint, in their order, and then for each band */
    double weight;
    int seen_by; /* the last student that it was scored with, plus one */
} Profiled;

typedef struct {
    const Fingerprints *prints;
    Table holders; /* by fingerprint or band */
    Profiled *students;
    double *best; /* for each student, the highest score with any other */
} Comparing;

static int compare_prints(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

void karel_add_fingerprints(Fingerprints *prints, Language language, const char *text) {
    Symbols symbols = {0};
    karel_add_symbols(&symbols, language, text, 0);
    for (size_t i = 0; i < symbols.count; i++) {
        const uint64_t gram = karel_gram_at(&symbols, i);
        if (gram != 0)
            ARRAY_PUSH(prints, (uint32_t)gram);
    }
    ARRAY_FREE(&symbols);
    if (prints->count == 0)
        return;
    qsort(prints->items, prints->count, sizeof *prints->items, compare_prints);
    size_t kept = 1;
    for (size_t i = 1; i < prints->count; i++) {
        if (prints->items[i] != prints->items[kept - 1])
            prints->items[kept++] = prints->items[i];
    }
    prints->count = kept;
}

static Holders *holders_of(Comparing *comparing, uint64_t key) {
    Holders *holders = table_find(&comparing->holders, key);
    if (!holders) {
        holders = NEW(Holders);
        table_add(&comparing->holders, key, holders);
    }
    return holders;
}

static void join_list(Comparing *comparing, int student, uint64_t key) {
    Holders *holders = holders_of(comparing, key);
    if (holders->count < LONGEST_LIST)
        holders->students[holders->count] = student;
    holders->count++;
    ARRAY_PUSH(&comparing->students[student].lists, holders);
}

/* 1 for what only one or two have, falling with the logarithm of how many do. */
static double weight_of(const Holders *holders, int programs) {
    if (holders->in_starter || holders->count > MAX(programs / COMMON_SHARE, COMMON_AT_LEAST))
        return 0;
    return holders->count <= 2 ? 1 : log((double)programs / holders->count) / log(programs / 2.0);
}

static void weigh_and_add_bands(Comparing *comparing, int student, int programs) {
    Profiled *profiled = &comparing->students[student];
    const Fingerprints *prints = &comparing->prints[student];
    uint64_t highest[BANDS * BAND_ROWS] = {0};
    for (size_t i = 0; i < prints->count; i++) {
        Holders *holders = profiled->lists.items[i];
        holders->weight = weight_of(holders, programs);
        profiled->weight += holders->weight;
        for (int row = 0; holders->weight > 0 && row < COUNT_OF(highest); row++) {
            const uint64_t hash = hash_mix(hash_mix(0, prints->items[i]), (uint64_t)row);
            highest[row] = MAX(highest[row], hash);
        }
    }
    for (int band = 0; profiled->weight > 0 && band < BANDS; band++)
        join_list(comparing, student,
                  hash_bytes(1, highest + band * BAND_ROWS, BAND_ROWS * sizeof *highest));
}

static double shared_weight(const Comparing *comparing, int student, int other) {
    const Fingerprints *a = &comparing->prints[student];
    const Fingerprints *b = &comparing->prints[other];
    double shared = 0;
    for (size_t i = 0, at = 0; i < a->count; i++) {
        while (at < b->count && b->items[at] < a->items[i])
            at++;
        if (at < b->count && b->items[at] == a->items[i])
            shared += comparing->students[student].lists.items[i]->weight;
    }
    return shared;
}

static void score_pair(Comparing *comparing, SimilarPairs *pairs, SimilarPair pair) {
    const int student = pair.students[0];
    const int other = pair.students[1];
    pair.shared = shared_weight(comparing, student, other);
    if (pair.shared < LEAST_SHARED)
        return;
    const double both = comparing->students[student].weight + comparing->students[other].weight;
    pair.score = round(2 * pair.shared / both * PERCENT) / PERCENT;
    comparing->best[student] = fmax(comparing->best[student], pair.score);
    comparing->best[other] = fmax(comparing->best[other], pair.score);
    if (pair.score >= LEAST_SCORE)
        ARRAY_PUSH(pairs, pair);
}

/* Adds the pairs of this student with later ones. */
static void compare_student(Comparing *comparing, SimilarPairs *pairs, int problem, int student) {
    const Profiled *profiled = &comparing->students[student];
    for (size_t i = 0; i < profiled->lists.count; i++) {
        const Holders *holders = profiled->lists.items[i];
        for (int at = 0; holders->count <= LONGEST_LIST && at < holders->count; at++) {
            const int other = holders->students[at];
            if (other <= student || comparing->students[other].seen_by == student + 1)
                continue;
            comparing->students[other].seen_by = student + 1;
            score_pair(comparing, pairs,
                       (SimilarPair){.problem = problem, .students = {student, other}});
        }
    }
}

static int compare_scores(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first < second) - (first > second);
}

/* Where most students have a close neighbour, a pair must be closer still. */
static double listing_score(Comparing *comparing, int students, int programs) {
    if (programs < FEWEST_FOR_MEDIAN)
        return LEAST_SCORE;
    qsort(comparing->best, (size_t)students, sizeof *comparing->best, compare_scores);
    const double median = comparing->best[programs / 2];
    return median + (1 - median) * PAST_MEDIAN;
}

void karel_find_similar(SimilarPairs *pairs, int problem, const Fingerprints *prints, int students,
                        const Fingerprints *starter) {
    int programs = 0;
    for (int i = 0; i < students; i++)
        programs += prints[i].count > 0;
    Comparing comparing = {.prints = prints,
                           .students = memory_new((size_t)students + 1, sizeof(Profiled)),
                           .best = memory_new((size_t)students + 1, sizeof(double))};
    for (size_t i = 0; i < starter->count; i++)
        holders_of(&comparing, starter->items[i])->in_starter = true;
    for (int student = 0; student < students; student++) {
        for (size_t i = 0; i < prints[student].count; i++)
            join_list(&comparing, student, prints[student].items[i]);
    }
    for (int student = 0; student < students; student++)
        weigh_and_add_bands(&comparing, student, programs);
    SimilarPairs found = {0};
    for (int student = 0; student < students; student++)
        compare_student(&comparing, &found, problem, student);
    const double least = listing_score(&comparing, students, programs);
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].score >= least)
            ARRAY_PUSH(pairs, found.items[i]);
    }
    ARRAY_FREE(&found);
    table_free(&comparing.holders, free);
    for (int student = 0; student < students; student++)
        ARRAY_FREE(&comparing.students[student].lists);
    free(comparing.students);
    free(comparing.best);
}

static int compare_pairs(const void *first, const void *second) {
    const SimilarPair *a = first;
    const SimilarPair *b = second;
    const int orders[] = {compare_scores(&a->score, &b->score),
                          compare_scores(&a->shared, &b->shared), a->problem - b->problem,
                          a->students[0] - b->students[0], a->students[1] - b->students[1]};
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(orders); i++)
        order = orders[i];
    return order;
}

void karel_sort_similar(SimilarPairs *pairs) {
    if (pairs->count > 0)
        qsort(pairs->items, pairs->count, sizeof *pairs->items, compare_pairs);
}
