/* All that follows from some rows, as steps that a person could take. A Reasoning owns its steps:
 * release it with reasoning_free. */
#pragma once

#include "base/progress.h"
#include "games/mastermind/rules/reasoning/step.h"

typedef ARRAY(Step) Steps;

typedef struct {
    Steps steps;
    int codes; /* how many fit the rows */

    /* How many of the steps can be told and still leave more than one code to choose from. */
    int safe_steps;
} Reasoning;

/* Goes on from `known`, which must be true of every code that fits. It always takes the simplest
 * step there is, and checks it against those codes. Steps that turn out not to be needed are left
 * out, as are any harder than `hardest`, in which case the result is false. It is false too if no
 * code fits or the work is cancelled. */
bool reasoning_work_out(Reasoning *reasoning, const Clues *clues, Facts known, Technique hardest,
                        Progress progress);
void reasoning_free(Reasoning *reasoning);

/* How hard it is: its hardest step, and the steps added up by their weights. */
Technique reasoning_technique(const Reasoning *reasoning);
int reasoning_effort(const Reasoning *reasoning);
