#include "games/karel/studio/history.h"

enum {
    MOST_COPIES = 512,
    LARGEST_COPY = HISTORY_MAX_BYTES / 2,
};

void karel_history_free(KarelHistory *history) {
    for (size_t i = 0; i < history->copies.count; i++)
        machine_free(history->copies.items[i]);
    ARRAY_FREE(&history->copies);
    machine_free(history->lookahead);
    *history = (KarelHistory){0};
}

static void keep_copy(KarelHistory *history, const Machine *machine) {
    ARRAY_PUSH(&history->copies, machine_clone(machine));
    history->bytes += machine_bytes(ARRAY_LAST(&history->copies));
}

void karel_history_begin(KarelHistory *history, const Machine *unstarted) {
    karel_history_free(history);
    keep_copy(history, unstarted);
    history->interval = HISTORY_STRIDE;
    history->due = HISTORY_STRIDE;
    history->lookahead = machine_clone(unstarted);
}

/* Doubles the interval, and drops each copy that now lies too close to the one before. */
static void thin(KarelHistory *history) {
    Machine **copies = history->copies.items;
    size_t kept = 1;
    history->interval *= 2;
    for (size_t i = 1; i < history->copies.count; i++) {
        if (machine_steps(copies[i]) - machine_steps(copies[kept - 1]) >= history->interval) {
            copies[kept++] = copies[i];
        } else {
            history->bytes -= machine_bytes(copies[i]);
            machine_free(copies[i]);
        }
    }
    history->copies.count = kept;
}

/* The length of a run is not known beforehand, so copies start close together and are thinned
 * whenever they fill their room. They stay evenly spread, and no moment is much more than an
 * interval's replay from one. */
void karel_history_note(KarelHistory *history, const Machine *machine) {
    const bool ended = machine_status(machine) != MACHINE_RUNNING;
    if (ended || machine != history->lookahead)
        history->actions = MAX(history->actions, machine_actions(machine));
    history->complete |= ended;
    if (history->complete || machine_steps(machine) < history->due)
        return;
    const size_t bytes = machine_bytes(machine);
    if (bytes <= LARGEST_COPY) {
        while (history->copies.count > 1 && (history->copies.count == MOST_COPIES ||
                                             history->bytes + bytes > HISTORY_MAX_BYTES)) {
            thin(history);
        }
        keep_copy(history, machine);
    }
    history->due = machine_steps(machine) + history->interval;
}

bool karel_history_look_ahead(KarelHistory *history) {
    if (!history->lookahead)
        return false;
    if (!history->complete)
        machine_run(history->lookahead, (MachineUntil){.budget = HISTORY_STRIDE});
    /* The length of an endless loop would squeeze all that has been played into the timeline's
     * first pixel. */
    const bool endless = machine_status(history->lookahead) == MACHINE_LIMIT;
    if (!endless)
        karel_history_note(history, history->lookahead);
    if (!history->complete && !endless && machine_bytes(history->lookahead) <= LARGEST_COPY)
        return true;
    machine_free(history->lookahead);
    history->lookahead = NULL;
    return false;
}

Machine *karel_history_before(const KarelHistory *history, int64_t steps, int64_t actions) {
    Machine *const *copies = history->copies.items;
    size_t at = history->copies.count - 1;
    while (at > 0 && (machine_steps(copies[at]) >= steps || machine_actions(copies[at]) >= actions))
        at--;
    return machine_clone(copies[at]);
}
