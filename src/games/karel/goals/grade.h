/* One run of a program in one world, judged against that world's goal. */
#pragma once

#include "games/karel/goals/goal.h"
#include "games/karel/machine/machine.h"

enum { GRADING_MAX_STEPS = 1000000 };

typedef enum {
    GRADE_PASSED,
    GRADE_MISSED,  /* it finished, but the world is not as the goal has it */
    GRADE_CRASHED, /* which includes running out of memory */
    GRADE_LIMIT,
    GRADE_INVALID, /* the program could not be read or compiled, so nothing ran */
    GRADE_COUNT
} Grade;

const char *karel_grade_name(Grade outcome); /* "passed", "missed", "crashed", "limit", "invalid" */

/* The machine's run must have ended. */
Grade karel_grade_run(const Machine *machine, const KarelGoal *goal);

/* Whether a run that has ended, the last of that many, leaves the program still to be tried on
 * another draw of its world. */
bool karel_grade_draws_again(const Machine *machine, int draws);

/* Why it failed, on one line; "" if it passed. The caller frees it. */
char *karel_grade_reason(const Machine *machine, const KarelGoal *goal);

/* "line 4: message" for a fault in the file at `path`, and "Base.java, line 4: message" for one in
 * another. */
char *karel_fault_text(const Error *fault, const char *path);
