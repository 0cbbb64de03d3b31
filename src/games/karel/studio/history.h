/* What makes time travel quick: copies of the machine at intervals along one run, from which any
 * moment can be replayed. As the run grows the copies are thinned, so they never take more than
 * HISTORY_MAX_BYTES. A look-ahead machine runs ahead of the player to learn how long the run is. A
 * KarelHistory owns its machines; a zeroed one may be freed or begun. */
#pragma once

#include "games/karel/machine/machine.h"

enum {
    HISTORY_MAX_BYTES = 24 * MIB, /* twice this is held while a save is loaded over a run */
    HISTORY_STRIDE = 1 << 15,     /* the steps in one piece of work: a small part of a frame */
};

typedef struct {
    ARRAY(Machine *) copies; /* in order; the first has not started */
    size_t bytes;
    /* in steps */
    int64_t interval;
    int64_t due;
    Machine
        *lookahead; /* NULL once it has reached the end or the step limit, or has grown too large */
    int64_t actions; /* how far the player has been, or with `complete` the length of the run */
    bool complete;
} KarelHistory;

void karel_history_begin(KarelHistory *history, const Machine *unstarted);
void karel_history_free(KarelHistory *history);

/* Call whenever a machine on this run has stopped. */
void karel_history_note(KarelHistory *history, const Machine *machine);

/* Takes the look-ahead one stride on. False if it has nothing more to do. */
bool karel_history_look_ahead(KarelHistory *history);

/* A machine as late as can be had with fewer steps and fewer actions than these, or else at the
 * start. The caller frees it. */
Machine *karel_history_before(const KarelHistory *history, int64_t steps, int64_t actions);
