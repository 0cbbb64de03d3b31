/* The hints of one game: steps of reasoning, worked out as a job and handed over one at a time.
 * What has been told is not told again after the next guess. A zeroed Hinter is ready. It must not
 * move while it works, and hinter_free releases it. */
#pragma once

#include "engine/job.h"
#include "games/mastermind/rules/reasoning/reasoning.h"
#include "games/mastermind/rules/round.h"

typedef struct {
    char *text;       /* owned by the Hinter */
    RowSet rows;      /* those that it cites */
    Facts known;      /* after it */
    int number;       /* among the steps for these rows, from 1; 0 for the remark after the last */
    bool ends_puzzle; /* that remark says where to look for the answer */
} Hint;

typedef struct {
    Clues clues; /* as they were last asked about */
    Facts start; /* what was told of fewer rows */
    Job job;
    ARRAY(Hint) hints; /* the job's while it runs */
    int shown;
    int furthest;
    bool open;
} Hinter;

/* Call before the round is marked as coached. Shows the first hint for these rows, the last one
 * again if it was closed, or else the next. */
void hinter_ask(Hinter *hinter, const Round *round);
void hinter_go_back(Hinter *hinter);
void hinter_close(Hinter *hinter);
void hinter_free(Hinter *hinter);

/* Whether a hint is wanted for the round as it stands. */
bool hinter_is_open(const Hinter *hinter, const Round *round);

/* Call on every pass. Then the hint on show, or NULL if there is none or it is not ready. */
void hinter_poll(Hinter *hinter);
const Hint *hinter_hint(const Hinter *hinter, const Round *round);
