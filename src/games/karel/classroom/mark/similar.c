/* Each fingerprint lists the students who have it. One that the starter has, or that many students
 * do, is dropped, so no list is long, and only pairs that share an unusual fingerprint are ever
 * looked at. That makes the time linear in the size of the class, though all pairs are covered. */
#include "games/karel/classroom/mark/similar.h"

#include "base/table.h"
#include "games/karel/classroom/mark/symbols.h"

#include <math.h>

enum {
    /* "Many" is a third of a small class, ten of a large one, and a few more of a huge one. */
    MANY_SHARE = 3,
    MANY_AT_LEAST = 3,
    MANY_AT_MOST = 10,
    MANY_GROWS_EVERY = 500,
    /* Below this many programs, the class says nothing about what is usual. */
    FEWEST_FOR_MEDIAN = 8,
};

/* One changed command makes GRAM_SYMBOLS new fingerprints, and two students can make one slip. */
static const double LEAST_SHARED = GRAM_SYMBOLS + 1;
static const double LEAST_SCORE = 0.5;
static const double ABOVE_MEDIAN = 0.25;
static const double ALWAYS_LISTED = 0.9;

typedef struct {
    ARRAY(int) students; /* in order; it stops growing once there are too many */
    bool in_starter;
} Holders;

typedef struct {
    Table holders; /* by fingerprint */
    size_t many;
    double *weights; /* for each student, of all that is unusual */
    double *shared;  /* with the student in hand */
    double *best;    /* for each student, the highest score with any other */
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

static Holders *holders_of(Comparing *comparing, uint32_t print) {
    Holders *holders = table_find(&comparing->holders, print);
    if (!holders) {
        holders = NEW(Holders);
        table_add(&comparing->holders, print, holders);
    }
    return holders;
}

static void free_holders(void *value) {
    Holders *holders = value;
    ARRAY_FREE(&holders->students);
    free(holders);
}

/* 1 for what only one or two have, and less for each further student. */
static double weight_of(const Comparing *comparing, const Holders *holders) {
    const size_t count = holders->students.count;
    if (holders->in_starter || count > comparing->many)
        return 0;
    return count <= 2 ? 1 : 1 / sqrt((double)count - 1);
}

/* Adds the pairs of this student with each later one. */
static void compare_student(Comparing *comparing, SimilarPairs *pairs, SimilarPair pair,
                            const Fingerprints *prints) {
    const int student = pair.students[0];
    ARRAY(int) others = {0};
    for (size_t i = 0; i < prints->count; i++) {
        const Holders *holders = holders_of(comparing, prints->items[i]);
        const double weight = weight_of(comparing, holders);
        for (size_t at = 0; weight > 0 && at < holders->students.count; at++) {
            const int other = holders->students.items[at];
            if (other > student && comparing->shared[other] <= 0)
                ARRAY_PUSH(&others, other);
            comparing->shared[other] += other > student ? weight : 0;
        }
    }
    for (size_t i = 0; i < others.count; i++) {
        const int other = others.items[i];
        pair.students[1] = other;
        pair.shared = comparing->shared[other];
        pair.score = 2 * pair.shared / (comparing->weights[student] + comparing->weights[other]);
        pair.score = round(pair.score * PERCENT) / PERCENT;
        comparing->shared[other] = 0;
        if (pair.shared < LEAST_SHARED)
            continue;
        comparing->best[student] = fmax(comparing->best[student], pair.score);
        comparing->best[other] = fmax(comparing->best[other], pair.score);
        if (pair.score >= LEAST_SCORE)
            ARRAY_PUSH(pairs, pair);
    }
    ARRAY_FREE(&others);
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
    return fmin(comparing->best[programs / 2] + ABOVE_MEDIAN, ALWAYS_LISTED);
}

void karel_find_similar(SimilarPairs *pairs, int problem, const Fingerprints *prints, int students,
                        const Fingerprints *starter) {
    int programs = 0;
    for (int i = 0; i < students; i++)
        programs += prints[i].count > 0;
    const int many =
        CLAMP(programs / MANY_SHARE, MANY_AT_LEAST, MANY_AT_MOST) + programs / MANY_GROWS_EVERY;
    Comparing comparing = {.many = (size_t)many,
                           .weights = memory_new((size_t)students + 1, sizeof(double)),
                           .shared = memory_new((size_t)students + 1, sizeof(double)),
                           .best = memory_new((size_t)students + 1, sizeof(double))};
    for (size_t i = 0; i < starter->count; i++)
        holders_of(&comparing, starter->items[i])->in_starter = true;
    for (int student = 0; student < students; student++) {
        for (size_t i = 0; i < prints[student].count; i++) {
            Holders *holders = holders_of(&comparing, prints[student].items[i]);
            if (holders->students.count <= comparing.many)
                ARRAY_PUSH(&holders->students, student);
        }
    }
    for (int student = 0; student < students; student++) {
        for (size_t i = 0; i < prints[student].count; i++) {
            comparing.weights[student] +=
                weight_of(&comparing, holders_of(&comparing, prints[student].items[i]));
        }
    }
    SimilarPairs found = {0};
    for (int student = 0; student < students; student++) {
        const SimilarPair pair = {.problem = problem, .students = {student}};
        compare_student(&comparing, &found, pair, &prints[student]);
    }
    const double least = listing_score(&comparing, students, programs);
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].score >= least)
            ARRAY_PUSH(pairs, found.items[i]);
    }
    ARRAY_FREE(&found);
    table_free(&comparing.holders, free_holders);
    free(comparing.weights);
    free(comparing.shared);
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
