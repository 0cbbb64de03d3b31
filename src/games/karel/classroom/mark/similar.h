/* Finds the pairs of programs that are far more alike than the rest of a class's. It is a list to
 * look at, never a verdict. */
#pragma once

#include "base/array.h"
#include "games/karel/languages/table.h"

/* A hash for each run of a few symbols in a program. ARRAY_FREE the list. */
typedef ARRAY(uint32_t) Fingerprints;

void karel_add_fingerprints(Fingerprints *prints, Language language, const char *text);

typedef struct {
    int problem;
    int students[2];
    double score;  /* from 0 to 1: how much of what is unusual in the two is in both */
    double shared; /* how many unusual runs that is, each counted less the more students have it */
} SimilarPair;

typedef ARRAY(SimilarPair) SimilarPairs;

/* Adds a problem's pairs, from the fingerprints of each student, which may be none. */
void karel_find_similar(SimilarPairs *pairs, int problem, const Fingerprints *prints, int students,
                        const Fingerprints *starter);
void karel_sort_similar(SimilarPairs *pairs);
