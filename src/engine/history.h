/* The games that were thrown away, which Ctrl+Z can bring back. A zeroed History is empty. It owns
 * its states. */
#pragma once

#include "base/array.h"
#include "base/json.h"

typedef struct {
    ARRAY(cJSON *) states; /* the latest last */
    uint64_t changes;      /* how often one game has taken another's place */
    int64_t replaced_at;
    bool just_replaced; /* and nothing has been done in the new game */
} History;

/* Takes over the state of a game that has been, or is about to be, thrown away. */
void history_push(History *history, cJSON *state, int64_t now);

/* Hands over the latest state. `displaced` is NULL, or the state of the game that makes way for it,
 * which goes to the far end of the line so that even this loses nothing. */
cJSON *history_pop(History *history, cJSON *displaced, int64_t now);

void history_free(History *history);
