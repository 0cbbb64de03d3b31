/* What happens on the stage: Karel driven by hand, then perhaps a run of the program from there. A
 * run is a function of the program, `origin` and `seed`, so a position in it is all that a save
 * needs. No clock is involved. A KarelRun owns its world and machines, and borrows the program. A
 * zeroed one may be reset or freed. */
#pragma once

#include "games/karel/studio/seek.h"

typedef struct {
    World origin;
    bool driven; /* the origin is no longer the stage's start */
    uint64_t seed;
    Machine *machine; /* NULL until the program starts */
    MachineStop stop; /* why it last stopped */
    KarelTrail trail;
    KarelHistory history;
    KarelSeek seek;
} KarelRun;

void karel_run_reset(KarelRun *run, const World *start); /* keeps the seed */
void karel_run_rewind(KarelRun *run);                    /* to the origin */
void karel_run_next_seed(KarelRun *run);
void karel_run_free(KarelRun *run);

const World *karel_run_world(const KarelRun *run); /* as it stands now */
bool karel_run_under_way(const KarelRun *run);     /* started, and not ended */
bool karel_run_ended(const KarelRun *run);
int64_t karel_run_actions(const KarelRun *run);

/* Starts the program unless it has started, and calls off any seek. */
void karel_run_begin(KarelRun *run, const Program *program);

/* Does that, and runs it. The trail starts afresh after a call that makes several actions. */
MachineStop karel_run_advance(KarelRun *run, const Program *program, MachineUntil until);

/* For a change by hand: drops the machine, keeping its world as the new origin. Follow the change
 * with karel_run_note_move. */
World *karel_run_take_over(KarelRun *run);
void karel_run_note_move(KarelRun *run);

/* The run must have started. */
RunPosition karel_run_position(const KarelRun *run);

/* Runs from the origin to a position. False if the run never gets there. After `max_steps` steps it
 * returns true, and the rest of the way is a seek. */
bool karel_run_seek(KarelRun *run, const Program *program, RunPosition position, int64_t max_steps);

/* These set out for another moment of a run that has started; karel_run_work gets there. */
void karel_run_go_to_action(KarelRun *run, int64_t action); /* the last one stands for the end */
void karel_run_go_back(KarelRun *run, MachineUntil stops);
static inline bool karel_run_is_seeking(const KarelRun *run) {
    return run->seek.probe != NULL;
}

/* One stride of a seek, or else of the look-ahead. False if there was nothing to do. */
bool karel_run_work(KarelRun *run);
static inline bool karel_run_has_work(const KarelRun *run) {
    return run->seek.probe || run->history.lookahead;
}
