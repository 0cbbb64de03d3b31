/* Tries each problem of a draft on a worker, once editing has paused. Zeroed Checks know nothing.
 * They must not move. */
#pragma once

#include "engine/job.h"
#include "games/karel/classroom/set/trial.h"

typedef struct {
    bool known; /* of the problem as it stands */
    ProblemCheck check;
    Lesson complete; /* with the goals that the solution leaves, if the check says it is complete */
} CheckedProblem;

typedef struct {
    ARRAY(CheckedProblem) problems;
    uint64_t results; /* how many have come in */
    int64_t quiet_at;
    Job job;
    size_t subject; /* the worker's problem, its copy of it, and its result */
    Lesson copy;
    CheckedProblem result;
} DraftChecks;

/* Call when a problem has changed, or with -1 when the list of them has. */
void karel_checks_forget(DraftChecks *checks, const Course *draft, int problem, int64_t now);

/* `first` is the problem to try before the others. */
void karel_checks_poll(DraftChecks *checks, const Course *draft, int first, Ui *ui);
void karel_checks_free(DraftChecks *checks);
