#include "games/karel/studio/run.h"

#include "base/random.h"

#include <string.h>

void karel_run_rewind(KarelRun *run) {
    machine_free(run->machine);
    run->machine = NULL;
    run->trail = (KarelTrail){{run->origin.karel}, 1};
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
    machine_free(run->machine);
    world_free(&run->origin);
    *run = (KarelRun){0};
}

const World *karel_run_world(const KarelRun *run) { return run->machine ? machine_world(run->machine) : &run->origin; }

bool karel_run_under_way(const KarelRun *run) {
    return run->machine && machine_status(run->machine) == MACHINE_RUNNING;
}
bool karel_run_ended(const KarelRun *run) { return run->machine && !karel_run_under_way(run); }
int64_t karel_run_actions(const KarelRun *run) { return run->machine ? machine_actions(run->machine) : 0; }

void karel_run_note_move(KarelRun *run) {
    KarelTrail *trail = &run->trail;
    const int corner = karel_run_world(run)->karel;
    if (trail->count > 0 && trail->corners[trail->count - 1] == corner) return;
    if (trail->count == TRAIL_MAX_CORNERS) {
        memmove(trail->corners, trail->corners + 1, (size_t)--trail->count * sizeof *trail->corners);
    }
    trail->corners[trail->count++] = corner;
}

static void start(KarelRun *run, const Program *program) {
    karel_run_rewind(run);
    run->machine = machine_new(program, &run->origin, run->seed, MACHINE_DEFAULT_MAX_STEPS);
    run->stop = STOP_BUDGET;
}

MachineStop karel_run_advance(KarelRun *run, const Program *program, MachineUntil until) {
    if (!run->machine) start(run, program);
    const int64_t before = machine_actions(run->machine);
    run->stop = machine_run(run->machine, until);
    if (machine_actions(run->machine) > before + 1) run->trail.count = 0;
    karel_run_note_move(run);
    return run->stop;
}

World *karel_run_take_over(KarelRun *run) {
    if (run->machine) world_assign(&run->origin, machine_world(run->machine));
    machine_free(run->machine);
    run->machine = NULL;
    run->driven = true;
    return &run->origin;
}

RunPosition karel_run_position(const KarelRun *run) {
    const RunPositionKind midway = run->stop == STOP_ACTION ? POSITION_AFTER_ACTION : POSITION_AT_MOMENT;
    return (RunPosition){karel_run_ended(run) ? POSITION_AT_END : midway, machine_actions(run->machine),
                         machine_moment(run->machine)};
}

bool karel_run_seek(KarelRun *run, const Program *program, RunPosition position) {
    start(run, program);
    if (position.kind == POSITION_AT_END) {
        karel_run_advance(run, program, (MachineUntil){0});
        return karel_run_actions(run) == position.actions;
    }
    if (position.kind == POSITION_AT_MOMENT) {
        karel_run_advance(run, program, (MachineUntil){.moment = &position.moment});
        if (karel_run_under_way(run) && karel_run_actions(run) == position.actions) return true;
        start(run, program); /* another version's compiler made the moment; the count of actions holds for all */
    }
    if (position.actions > 0) karel_run_advance(run, program, (MachineUntil){.actions = position.actions});
    return karel_run_under_way(run) && karel_run_actions(run) == position.actions;
}
