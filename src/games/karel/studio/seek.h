/* Seeking another moment of a run. It is done a stride at a time on a machine of its own, so that
 * the window goes on showing the old moment until the new one is ready. A KarelSeek owns that
 * machine; zeroed, it is going nowhere. */
#pragma once

#include "games/karel/studio/history.h"
#include "games/karel/studio/trail.h"

typedef enum { POSITION_AFTER_ACTION, POSITION_AT_MOMENT, POSITION_AT_END } RunPositionKind;

typedef struct {
    RunPositionKind kind;
    int64_t actions;
    MachineMoment moment;
    /* Where the moment is in the source, which outlasts a change to the compiler. The line is 0 in
     * a save of the first release. */
    int line;
    int column;
} RunPosition;

/* Looks for the last stop before `end` in ever longer stretches of the run, each earlier than the
 * one before. */
typedef struct {
    MachineUntil stops;
    MachineMoment end;
    /* in steps: the stretch's start, and its length */
    int64_t from;
    int64_t reach;
    int64_t traced_from; /* where the probe began to look; -1 on its way there */
    bool found;
} BackwardSearch;

typedef struct {
    Machine *probe; /* NULL when there is no seek */
    bool searching;
    BackwardSearch search;
    RunPosition goal;
    MachineStop stop; /* the probe's last */
    KarelTrail trail;
    KarelTrail saved; /* empty, unless the goal is the position of a save that is still loading:
                         then its trail */
} KarelSeek;

void karel_seek_to(KarelSeek *seek, const KarelHistory *history, RunPosition goal);

/* To the last moment before `now` at which a machine run with `stops` would stop, or else to the
 * start. */
void karel_seek_back(KarelSeek *seek, const KarelHistory *history, MachineMoment now,
                     MachineUntil stops);

/* One stride. True on arrival, or if the run ends first; the caller may then take `probe` over. */
bool karel_seek_advance(KarelSeek *seek, KarelHistory *history);

void karel_seek_free(KarelSeek *seek);
