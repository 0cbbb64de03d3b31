/* One run of a program in one world, judged against that world's goal. */
#pragma once

#include "games/karel/machine/machine.h"
#include "games/karel/studio/goal.h"

enum { GRADING_MAX_STEPS = 1000000 };

typedef enum {
    TRIAL_PASSED,
    TRIAL_MISSED,  /* it finished, but the world is not as the goal has it */
    TRIAL_CRASHED, /* which includes running out of memory */
    TRIAL_LIMIT,
    TRIAL_INVALID, /* the program could not be read or compiled, so nothing ran */
    TRIAL_OUTCOMES
} TrialOutcome;

const char *
karel_trial_name(TrialOutcome outcome); /* "passed", "missed", "crashed", "limit", "invalid" */

/* The machine's run must have ended. */
TrialOutcome karel_trial_outcome(const Machine *machine, const KarelGoal *goal);

/* Why it failed, on one line; "" if it passed. The caller frees it. */
char *karel_trial_reason(const Machine *machine, const KarelGoal *goal);

/* "line 4: message" for a fault in the file at `path`, and "Base.java, line 4: message" for one in
 * another. */
char *karel_trial_fault_text(const Error *fault, const char *path);
