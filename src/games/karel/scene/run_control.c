#include "games/karel/scene/run_control.h"

#include "games/karel/scene/scene.h"
#include "platform/clock.h"

#define SPEED_SETTING "karel.speed"

enum {
    DEFAULT_SPEED = 4,
    SLICE_US = 8000,         /* the most that one frame spends on the program */
    STEPS_PER_LOOK = 512,    /* at the clock */
    TRAILED_ACTIONS = 20000, /* after these, an instant run gives up its trail for speed */
    STEP_MS = 160,
};

/* Milliseconds for an action at each speed. */
static const int PACES[SPEED_INSTANT + 1] = {1000, 667, 500, 333, 200, 125, 67, 33, 10, 2, 0};

void karel_control_init(RunControl *control, const Host *host) {
    *control = (RunControl){.speed = settings_int(host->settings, SPEED_SETTING, 0, SPEED_INSTANT, DEFAULT_SPEED)};
}

void karel_control_set_speed(RunControl *control, Host *host, int speed) {
    control->speed = CLAMP(speed, 0, SPEED_INSTANT);
    control->wait_ms = MIN(control->wait_ms, PACES[control->speed]);
    settings_set_int(host->settings, SPEED_SETTING, control->speed);
}

Label karel_control_speed_label(const RunControl *control) {
    if (control->speed == SPEED_INSTANT) return format_label("Instant");
    const double rate = round(2.0 * MS_PER_SECOND / PACES[control->speed]) / 2;
    return format_label("%g a second", rate);
}

static void show_end(KarelScene *scene) {
    const KarelVerdict verdict = karel_studio_verdict(&scene->studio);
    const MachineStatus status = machine_status(scene->studio.run.machine);
    scene->control.playing = false;
    if (status == MACHINE_CRASHED) karel_effect_crash(&scene->effects, scene->base.host);
    else if (verdict == VERDICT_MET) karel_effect_goal(&scene->effects, scene->base.host);
    else karel_effect_finish(scene->base.host, verdict == VERDICT_MISSED || status == MACHINE_LIMIT);
}

/* `pace` is how long an action should be seen to take. */
static MachineStop advance_once(KarelScene *scene, MachineUntil until, int pace) {
    const KarelRun *run = &scene->studio.run;
    const int from = karel_run_world(run)->karel;
    until.budget = STEPS_PER_LOOK;
    const MachineStop stop = karel_studio_advance(&scene->studio, until);
    if (stop == STOP_ACTION) {
        karel_effect_action(&scene->effects, scene->base.host, machine_last_action(run->machine), from,
                            karel_run_world(run)->karel, pace);
    }
    if (stop == STOP_ENDED) show_end(scene);
    return stop;
}

/* True if there was a run to go on with. */
static bool resume(KarelScene *scene) {
    KarelRun *run = &scene->studio.run;
    if (karel_run_ended(run)) {
        karel_run_rewind(run);
        karel_run_next_seed(run);
        scene->effects = (KarelEffects){0};
    }
    return run->machine != NULL;
}

void karel_control_toggle(KarelScene *scene) {
    RunControl *control = &scene->control;
    const bool again = karel_run_ended(&scene->studio.run);
    control->playing = !control->playing;
    if (!control->playing) return;
    resume(scene);
    control->wait_ms = again ? PACES[control->speed] : 0; /* time to see the world as it starts */
    karel_control_advance(scene, 0);
}

void karel_control_step(KarelScene *scene) {
    const KarelRun *run = &scene->studio.run;
    scene->control.playing = false;
    const bool resumed = resume(scene);
    const MachineMoment before = resumed ? machine_moment(run->machine) : (MachineMoment){0};
    const bool at_statement = resumed && run->stop != STOP_ACTION && run->stop != STOP_PAUSE;
    for (;;) {
        const MachineStop stop = advance_once(scene, (MachineUntil){.actions = 1, .statements = true}, STEP_MS);
        if (stop == STOP_ENDED || stop == STOP_BUDGET) return;
        const bool stood_still = at_statement && machine_moment_compare(machine_moment(run->machine), before) == 0;
        if (stop == STOP_STATEMENT && !stood_still) return;
    }
}

void karel_control_advance(KarelScene *scene, int ms) {
    RunControl *control = &scene->control;
    if (!control->playing) return;
    const KarelRun *run = &scene->studio.run;
    const int pace = PACES[control->speed];
    const int64_t deadline = clock_us() + SLICE_US;
    control->wait_ms -= ms;
    while (control->playing && control->wait_ms <= 0) {
        const bool one_by_one = pace > 0 || karel_run_actions(run) < TRAILED_ACTIONS;
        const MachineStop stop = advance_once(scene, (MachineUntil){.actions = one_by_one, .pauses = pace > 0}, pace);
        if (stop == STOP_ACTION) control->wait_ms += pace;
        if (stop == STOP_PAUSE) control->wait_ms += machine_pause_ms(run->machine);
        if (clock_us() < deadline) continue;
        control->wait_ms = MAX(control->wait_ms, 0); /* time spent on thinking is not made up for */
        return;
    }
}
