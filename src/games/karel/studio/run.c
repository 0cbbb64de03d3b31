#include "games/karel/studio/run.h"

#include "base/random.h"
#include "games/karel/rules/chances.h"

static void drop_machines(KarelRun *run) {
    karel_seek_free(&run->seek);
    karel_history_free(&run->history);
    machine_free(run->machine);
    run->machine = NULL;
}

void karel_run_rewind(KarelRun *run) {
    drop_machines(run);
    run->trail = (KarelTrail){
        .corners = {run->origin.robot.corner}, .count = 1, .avenues = run->origin.avenues};
}

void karel_run_reset(KarelRun *run, const World *start) {
    world_assign(&run->origin, start);
    run->driven = false;
    karel_run_rewind(run);
}

void karel_run_next_seed(KarelRun *run) {
    Random random = random_seeded(run->seed);
    run->seed = random_next(&random);
}

void karel_run_free(KarelRun *run) {
    drop_machines(run);
    world_free(&run->origin);
    *run = (KarelRun){0};
}

const World *karel_run_world(const KarelRun *run) {
    return run->machine ? machine_world(run->machine) : &run->origin;
}

bool karel_run_under_way(const KarelRun *run) {
    return run->machine && machine_status(run->machine) == MACHINE_RUNNING;
}
bool karel_run_ended(const KarelRun *run) {
    return run->machine && !karel_run_under_way(run);
}
int64_t karel_run_actions(const KarelRun *run) {
    return run->machine ? machine_actions(run->machine) : 0;
}

void karel_run_note_move(KarelRun *run) {
    karel_trail_note(&run->trail, karel_run_world(run), 1);
}

static void start(KarelRun *run, const Program *program) {
    world_prepare(&run->origin, program_course(program), run->seed);
    karel_run_rewind(run);
    run->machine = machine_new(program, &run->origin, run->seed, MACHINE_DEFAULT_MAX_STEPS);
    run->stop = STOP_BUDGET;
    karel_history_begin(&run->history, run->machine);
}

void karel_run_begin(KarelRun *run, const Program *program) {
    if (!run->machine)
        start(run, program);
    if (karel_run_is_seeking(run))
        karel_seek_free(&run->seek);
}

MachineStop karel_run_advance(KarelRun *run, const Program *program, MachineUntil until) {
    karel_run_begin(run, program);
    const int64_t before = machine_actions(run->machine);
    run->stop = machine_run(run->machine, until);
    karel_history_note(&run->history, run->machine);
    karel_trail_note(&run->trail, machine_world(run->machine),
                     machine_actions(run->machine) - before);
    return run->stop;
}

World *karel_run_take_over(KarelRun *run) {
    if (run->machine)
        world_assign(&run->origin, machine_world(run->machine));
    drop_machines(run);
    run->driven = true;
    return &run->origin;
}

RunPosition karel_run_position(const KarelRun *run) {
    const RunPositionKind midway =
        run->stop == STOP_ACTION ? POSITION_AFTER_ACTION : POSITION_AT_MOMENT;
    return (RunPosition){.kind = karel_run_ended(run) ? POSITION_AT_END : midway,
                         .actions = machine_actions(run->machine),
                         .moment = machine_moment(run->machine),
                         .line = machine_place(run->machine).line,
                         .column = machine_place(run->machine).column};
}

void karel_run_go_to_action(KarelRun *run, int64_t action) {
    const KarelHistory *history = &run->history;
    const bool last = history->complete && action > 0 && action >= history->actions;
    const RunPosition goal = {.kind = last ? POSITION_AT_END : POSITION_AFTER_ACTION,
                              .actions = CLAMP(action, 0, history->actions),
                              .moment = {0}};
    karel_seek_to(&run->seek, history, goal);
}

void karel_run_go_back(KarelRun *run, MachineUntil stops) {
    karel_seek_back(&run->seek, &run->history, machine_moment(run->machine), stops);
}

bool karel_run_work(KarelRun *run) {
    KarelSeek *seek = &run->seek;
    if (!karel_run_is_seeking(run))
        return karel_history_look_ahead(&run->history);
    if (!karel_seek_advance(seek, &run->history))
        return true;
    machine_free(run->machine);
    run->machine = seek->probe;
    run->stop = seek->stop;
    const KarelTrail *saved = &seek->saved;
    const bool fits = saved->count > 0 &&
                      saved->corners[saved->count - 1] == machine_world(run->machine)->robot.corner;
    run->trail = fits ? *saved : seek->trail;
    *seek = (KarelSeek){0};
    return true;
}

static bool reach(KarelRun *run, RunPosition position, int64_t max_steps) {
    karel_seek_to(&run->seek, &run->history, position);
    while (karel_run_is_seeking(run)) {
        if (machine_steps(run->seek.probe) > max_steps)
            return true;
        karel_run_work(run);
    }
    return karel_run_actions(run) == position.actions &&
           (position.kind == POSITION_AT_END || karel_run_under_way(run));
}

static bool is_at_place(const Machine *machine, RunPosition position) {
    const SourcePlace place = machine_place(machine);
    return place.line == position.line && place.column == position.column;
}

static bool moment_still_fits(const Machine *start, RunPosition position) {
    Machine *probe = machine_clone(start);
    machine_run(probe, (MachineUntil){.moment = &position.moment});
    const bool fits = machine_moment_compare(machine_moment(probe), position.moment) == 0 &&
                      machine_actions(probe) == position.actions && is_at_place(probe, position);
    machine_free(probe);
    return fits;
}

/* Another version's compiler may have made the moment. Between the same two actions, this finds the
 * start of the statement at the same place, and of its visits the first that is as many steps in,
 * or else the last. With no place to go by, any statement will do. */
static RunPosition find_statement(const Machine *start, RunPosition saved) {
    enum { MOST_EXTRA_STEPS = 100000 };
    const int64_t last_step = 2 * saved.moment.steps + MOST_EXTRA_STEPS;
    RunPosition found = {.kind = POSITION_AFTER_ACTION, .actions = saved.actions};
    Machine *probe = machine_clone(start);
    if (saved.actions > 0)
        machine_run(probe, (MachineUntil){.actions = saved.actions, .budget = last_step});
    const MachineUntil until = {.actions = 1, .statements = true, .budget = MOST_EXTRA_STEPS};
    while (machine_actions(probe) == saved.actions && machine_steps(probe) < last_step &&
           machine_run(probe, until) == STOP_STATEMENT) {
        if (saved.line && !is_at_place(probe, saved))
            continue;
        found.kind = POSITION_AT_MOMENT;
        found.moment = machine_moment(probe);
        found.line = machine_place(probe).line;
        found.column = machine_place(probe).column;
        if (found.moment.steps >= saved.moment.steps)
            break;
    }
    machine_free(probe);
    return found;
}

bool karel_run_seek(KarelRun *run, const Program *program, RunPosition position,
                    int64_t max_steps) {
    start(run, program);
    if (position.kind == POSITION_AT_MOMENT && position.moment.steps <= max_steps &&
        !moment_still_fits(run->machine, position))
        position = find_statement(run->machine, position);
    if (reach(run, position, max_steps))
        return true;
    /* The count of actions holds for every compiler. */
    return position.kind == POSITION_AT_MOMENT &&
           reach(run,
                 (RunPosition){
                     .kind = POSITION_AFTER_ACTION, .actions = position.actions, .moment = {0}},
                 max_steps);
}
