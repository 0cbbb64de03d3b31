#include "games/karel/studio/seek.h"

enum {
    /* The last actions before the goal are replayed one by one, for the trail. */
    TRAILED_ACTIONS = 3 * TRAIL_MAX_CORNERS,
    FIRST_REACH = 16,
    REACH_GROWTH = 8,
};

void karel_seek_free(KarelSeek *seek) {
    machine_free(seek->probe);
    *seek = (KarelSeek){0};
}

void karel_seek_to(KarelSeek *seek, const KarelHistory *history, RunPosition goal) {
    karel_seek_free(seek);
    seek->goal = goal;
    seek->stop = STOP_BUDGET;
    seek->probe = karel_history_before(history, INT64_MAX, goal.actions - TRAILED_ACTIONS);
    karel_trail_note(&seek->trail, machine_world(seek->probe), 0);
}

/* Runs at full speed until the goal is near, then an action at a time. True on arrival. */
static bool replay_stride(KarelSeek *seek, KarelHistory *history) {
    const RunPosition *goal = &seek->goal;
    const int64_t before = machine_actions(seek->probe);
    const int64_t left = goal->actions - before;
    if (left <= 0 && goal->kind == POSITION_AFTER_ACTION)
        return true;
    const MachineUntil until = {
        .budget = HISTORY_STRIDE,
        .actions = MAX(left - TRAILED_ACTIONS, 1),
        .moment = left <= 0 && goal->kind == POSITION_AT_MOMENT ? &goal->moment : NULL};
    seek->stop = machine_run(seek->probe, until);
    karel_history_note(history, seek->probe);
    karel_trail_note(&seek->trail, machine_world(seek->probe),
                     machine_actions(seek->probe) - before);
    return seek->stop == STOP_ENDED || seek->stop == STOP_MOMENT ||
           machine_actions(seek->probe) > goal->actions;
}

/* A machine cannot run backwards. To find the last stop before now, a stretch just before now is
 * replayed and its last stop noted. If it has none, an earlier stretch is tried, longer by a
 * constant factor. So a stop that is near is found at once, and a far one costs a small multiple of
 * its distance. */
static void search_further(KarelSeek *seek, const KarelHistory *history) {
    BackwardSearch *search = &seek->search;
    search->from = MAX(search->from - search->reach, 0);
    search->reach *= REACH_GROWTH;
    search->traced_from = -1;
    machine_free(seek->probe);
    seek->probe = karel_history_before(history, search->from, INT64_MAX);
}

void karel_seek_back(KarelSeek *seek, const KarelHistory *history, MachineMoment now,
                     MachineUntil stops) {
    karel_seek_free(seek);
    seek->searching = true;
    seek->search =
        (BackwardSearch){.stops = stops, .end = now, .from = now.steps, .reach = FIRST_REACH};
    search_further(seek, history);
}

/* The probe may have come in part of the way through a step, so the next stretch includes all of
 * that step. */
static void end_stretch(KarelSeek *seek, const KarelHistory *history) {
    BackwardSearch *search = &seek->search;
    if (search->found || search->from == 0) {
        karel_seek_to(seek, history, seek->goal);
        return;
    }
    const MachineMoment next_step = {
        .steps = search->traced_from + 1, .depth = INT32_MAX, .address = 0};
    if (machine_moment_compare(next_step, search->end) < 0)
        search->end = next_step;
    search_further(seek, history);
}

/* Runs to the start of the stretch without stopping, then through it from stop to stop. */
static void search_stride(KarelSeek *seek, const KarelHistory *history) {
    BackwardSearch *search = &seek->search;
    Machine *probe = seek->probe;
    const int64_t ahead = search->from - machine_steps(probe);
    if (ahead > 0 && machine_status(probe) == MACHINE_RUNNING) {
        machine_run(probe, (MachineUntil){.budget = MIN(ahead, HISTORY_STRIDE)});
        return;
    }
    if (search->traced_from < 0)
        search->traced_from = machine_steps(probe);
    MachineUntil until = search->stops;
    until.budget = HISTORY_STRIDE;
    until.moment = &search->end;
    const MachineStop stop = machine_run(probe, until);
    if (stop == STOP_STATEMENT || stop == STOP_BREAKPOINT) {
        seek->goal = (RunPosition){.kind = POSITION_AT_MOMENT,
                                   .actions = machine_actions(probe),
                                   .moment = machine_moment(probe)};
        search->found = true;
    } else if (stop != STOP_BUDGET) {
        end_stretch(seek, history);
    }
}

bool karel_seek_advance(KarelSeek *seek, KarelHistory *history) {
    if (!seek->searching)
        return replay_stride(seek, history);
    search_stride(seek, history);
    return false;
}
