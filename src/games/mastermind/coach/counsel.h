/* The coach for a window: ask on every frame, and the answer is worked out once, on a worker. Each
 * function returns NULL until its answer is ready; the answer lasts until that function is asked
 * something else. A zeroed Counsel is ready. It must not move while it works, and counsel_stop ends
 * that. */
#pragma once

#include "games/mastermind/coach/review.h"
#include "games/mastermind/solver/solver.h"
#include "platform/task.h"

typedef struct {
    Clues clues;
    bool asked;
    Task *task; /* NULL once the answer is in */
} Enquiry;

/* The best play to hold a player's games against. */
typedef struct {
    Analysis analysis; /* of no secrets, if the game is too large */
    bool optimal;      /* otherwise it is `entropy` */
} Yardstick;

typedef struct {
    Enquiry for_advice;
    Enquiry for_review;
    Enquiry for_yardstick;
    Advice advice;
    Review review;
    Yardstick yardstick;
    Clues counted;
    int counts[VARIANT_MAX_GUESSES + 1];
} Counsel;

const Advice *counsel_advice(Counsel *counsel, const Clues *clues);
const Review *counsel_review(Counsel *counsel, const Clues *clues);
const Yardstick *counsel_yardstick(Counsel *counsel, Variant variant);

/* The possible codes before each row and after the last. This one answers at once. */
const int *counsel_counts(Counsel *counsel, const Clues *clues);

void counsel_stop(Counsel *counsel);
