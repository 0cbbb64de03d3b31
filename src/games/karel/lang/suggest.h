/* "Did you mean": picks the likeliest of the names offered for one that is unknown. It borrows all
 * of them. */
#pragma once

#include "base/format.h"

typedef struct {
    const char *unknown;
    const char *best; /* NULL until a near enough name is offered */
    int distance;
} Suggestion;

/* Letter case and underscores make no difference, so `turn_left` finds `turnLeft`. */
void suggestion_offer(Suggestion *suggestion, const char *name);

/* "; did you mean `frontIsClear`?", or "" if nothing came near. */
Label suggestion_text(const Suggestion *suggestion);
