#include "games/karel/studio/travel.h"

enum {
    TRAILED_ACTIONS =
        3 * TRAIL_MAX_CORNERS, /* the last before the goal are replayed one by one, for the trail */
    FIRST_REACH = 16,
    REACH_GROWTH = 8,
};

void karel_travel_free(KarelTravel *travel) {
    machine_free(travel->probe);
    *travel = (KarelTravel){0};
}

void karel_travel_to(KarelTravel *travel, const KarelHistory *history, RunPosition goal) {
    karel_travel_free(travel);
    travel->goal = goal;
    travel->stop = STOP_BUDGET;
    travel->probe = karel_history_before(history, INT64_MAX, goal.actions - TRAILED_ACTIONS);
    karel_trail_note(&travel->trail, machine_world(travel->probe), 0);
}

static bool go(KarelTravel *travel, KarelHistory *history) {
    const RunPosition *goal = &travel->goal;
    const int64_t before = machine_actions(travel->probe);
    const int64_t left = goal->actions - before;
    if (left <= 0 && goal->kind == POSITION_AFTER_ACTION)
        return true;
    const MachineUntil until = {
        .budget = HISTORY_STRIDE,
        .actions = MAX(left - TRAILED_ACTIONS, 1),
        .moment = left <= 0 && goal->kind == POSITION_AT_MOMENT ? &goal->moment : NULL};
    travel->stop = machine_run(travel->probe, until);
    karel_history_note(history, travel->probe);
    karel_trail_note(&travel->trail, machine_world(travel->probe),
                     machine_actions(travel->probe) - before);
    return travel->stop == STOP_ENDED || travel->stop == STOP_MOMENT ||
           machine_actions(travel->probe) > goal->actions;
}

static void search_further(KarelTravel *travel, const KarelHistory *history) {
    TravelSearch *search = &travel->search;
    search->from = MAX(search->from - search->reach, 0);
    search->reach *= REACH_GROWTH;
    search->traced_from = -1;
    machine_free(travel->probe);
    travel->probe = karel_history_before(history, search->from, INT64_MAX);
}

void karel_travel_back(KarelTravel *travel, const KarelHistory *history, MachineMoment now,
                       MachineUntil stops) {
    karel_travel_free(travel);
    travel->searching = true;
    travel->search =
        (TravelSearch){.stops = stops, .end = now, .from = now.steps, .reach = FIRST_REACH};
    search_further(travel, history);
}

/* The probe may have come in part of the way through a step, so the next stretch includes all of
 * that step. */
static void end_stretch(KarelTravel *travel, const KarelHistory *history) {
    TravelSearch *search = &travel->search;
    if (search->found || search->from == 0) {
        karel_travel_to(travel, history, travel->goal);
        return;
    }
    const MachineMoment next_step = {
        .steps = search->traced_from + 1, .depth = INT32_MAX, .address = 0};
    if (machine_moment_compare(next_step, search->end) < 0)
        search->end = next_step;
    search_further(travel, history);
}

static void look(KarelTravel *travel, const KarelHistory *history) {
    TravelSearch *search = &travel->search;
    Machine *probe = travel->probe;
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
        travel->goal = (RunPosition){.kind = POSITION_AT_MOMENT,
                                     .actions = machine_actions(probe),
                                     .moment = machine_moment(probe)};
        search->found = true;
    } else if (stop != STOP_BUDGET) {
        end_stretch(travel, history);
    }
}

bool karel_travel_advance(KarelTravel *travel, KarelHistory *history) {
    if (!travel->searching)
        return go(travel, history);
    look(travel, history);
    return false;
}
