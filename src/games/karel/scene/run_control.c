#include "games/karel/scene/run_control.h"

#include "games/karel/scene/scene.h"
#include "platform/clock.h"

static const char SPEED_SETTING[] = "karel.speed";

enum {
    DEFAULT_SPEED = 4,
    SLICE_US = 8000,         /* the most that one frame spends on the program */
    STEPS_PER_LOOK = 2048,   /* at the clock */
    TRAILED_ACTIONS = 20000, /* after these, an instant run gives up its trail for speed */
    STEP_MS = 160,
};

/* Milliseconds for an action at each speed. */
static const int PACES[SPEED_INSTANT + 1] = {1000, 667, 500, 333, 200, 125, 67, 33, 10, 2, 0};

void karel_control_init(RunControl *control, const Host *host) {
    *control = (RunControl){
        .speed = settings_int(host->settings, SPEED_SETTING, 0, SPEED_INSTANT, DEFAULT_SPEED)};
}

void karel_control_free(RunControl *control) {
    ARRAY_FREE(&control->breakpoints);
}

void karel_control_set_speed(RunControl *control, Host *host, int speed) {
    control->speed = CLAMP(speed, 0, SPEED_INSTANT);
    control->wait_ms = MIN(control->wait_ms, PACES[control->speed]);
    settings_set_int(host->settings, SPEED_SETTING, control->speed);
}

Label karel_control_speed_label(const RunControl *control) {
    if (control->speed == SPEED_INSTANT)
        return format_label("Instant");
    const double rate = round(2.0 * MS_PER_SECOND / PACES[control->speed]) / 2;
    return format_label("%g / s", rate);
}

static void show_end(KarelScene *scene) {
    const KarelVerdict verdict = karel_studio_verdict(&scene->studio);
    const MachineStatus status = machine_status(scene->studio.run.machine);
    scene->control.playing = false;
    if (status == MACHINE_CRASHED)
        karel_effect_crash(&scene->effects, scene->base.host);
    else if (verdict == VERDICT_MET)
        karel_effect_goal(&scene->effects, scene->base.host);
    else
        karel_effect_finish(scene->base.host, verdict == VERDICT_MISSED || status == MACHINE_LIMIT);
}

void karel_control_note_breakpoints(KarelScene *scene) {
    KarelStudio *studio = &scene->studio;
    const Program *program = karel_studio_run_source(studio)->program;
    if (!program || karel_studio_run_is_stale(studio))
        return;
    karel_breakpoints_resolve(&scene->control.breakpoints, &karel_studio_draft(studio)->document,
                              program);
}

/* How long an action should be seen to take. */
static int pace_of(const RunControl *control) {
    if (control->errand == ERRAND_PLAY)
        return PACES[control->speed];
    return control->errand == ERRAND_FINISH || control->max_depth > 0 ? 0 : STEP_MS;
}

static MachineUntil errand_stops(RunControl *control, const KarelRun *run) {
    const int pace = pace_of(control);
    const MachineUntil until = {.budget = STEPS_PER_LOOK,
                                .actions = pace > 0 || karel_run_actions(run) < TRAILED_ACTIONS,
                                .pauses = control->errand == ERRAND_PLAY && pace > 0,
                                .statements = control->errand == ERRAND_STEP,
                                .max_depth = control->max_depth};
    const bool heeds = control->errand == ERRAND_PLAY || control->errand == ERRAND_STEP;
    return heeds ? karel_breakpoints_add(&control->breakpoints, until) : until;
}

static void advance_once(KarelScene *scene) {
    RunControl *control = &scene->control;
    const KarelRun *run = &scene->studio.run;
    const int from = karel_run_world(run)->karel;
    const MachineStop stop = karel_studio_advance(&scene->studio, errand_stops(control, run));
    if (stop == STOP_ACTION) {
        karel_effect_action(&scene->effects, scene->base.host, machine_last_action(run->machine),
                            from, karel_run_world(run)->karel, pace_of(control));
        if (control->errand == ERRAND_PLAY)
            control->wait_ms += pace_of(control);
        if (control->errand == ERRAND_ACTION)
            control->playing = false;
    } else if (stop == STOP_PAUSE) {
        control->wait_ms += machine_pause_ms(run->machine);
    } else if (stop == STOP_STATEMENT || stop == STOP_BREAKPOINT) {
        control->playing =
            machine_moment_compare(machine_moment(run->machine), control->shown) == 0;
    } else if (stop == STOP_ENDED) {
        show_end(scene);
    }
}

void karel_control_advance(KarelScene *scene, int ms) {
    RunControl *control = &scene->control;
    const int64_t deadline = clock_us() + SLICE_US;
    if (control->playing && karel_studio_run_is_stale(&scene->studio))
        control->playing = false;
    if (control->playing)
        control->wait_ms -= ms;
    while (control->playing && control->wait_ms <= 0) {
        advance_once(scene);
        if (clock_us() < deadline)
            continue;
        control->wait_ms = MAX(control->wait_ms, 0); /* time spent on thinking is not made up for */
        return;
    }
    while (karel_run_work(&scene->studio.run) && clock_us() < deadline)
        continue;
}

static void set_out(KarelScene *scene, Errand errand, int max_depth) {
    RunControl *control = &scene->control;
    KarelRun *run = &scene->studio.run;
    control->playing = false;
    if (!karel_run_under_way(run))
        karel_files_watch_now(scene);
    const bool had_run = run->machine != NULL;
    if (!karel_studio_prepare(&scene->studio)) {
        karel_effect_finish(scene->base.host, true);
        karel_scene_show_errors(scene);
        return;
    }
    const bool again = had_run && !run->machine;
    const bool at_statement = run->machine && run->stop != STOP_ACTION && run->stop != STOP_PAUSE;
    if (again)
        scene->effects = (KarelEffects){0};
    karel_run_begin(run, scene->studio.source.program);
    karel_control_note_breakpoints(scene);
    control->playing = true;
    control->errand = errand;
    control->max_depth = max_depth;
    control->shown = at_statement ? machine_moment(run->machine)
                                  : (MachineMoment){.steps = -1, .depth = 0, .address = 0};
    control->wait_ms = again && errand == ERRAND_PLAY ? pace_of(control)
                                                      : 0; /* time to see the world as it starts */
    karel_control_advance(scene, 0);
}

void karel_control_finish(KarelScene *scene) {
    set_out(scene, ERRAND_FINISH, 0);
}

static void start_travel(KarelScene *scene) {
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
    karel_control_advance(scene, 0);
}

static void go_back(KarelScene *scene, bool to_breakpoint) {
    karel_control_note_breakpoints(scene);
    const MachineUntil stops = karel_breakpoints_add(&scene->control.breakpoints,
                                                     (MachineUntil){.statements = !to_breakpoint});
    if (stops.statements || stops.breakpoint)
        karel_run_go_back(&scene->studio.run, stops);
    else
        karel_run_go_to_action(&scene->studio.run, 0);
    start_travel(scene);
}

void karel_control_go_to(KarelScene *scene, int64_t action) {
    karel_run_go_to_action(&scene->studio.run, action);
    start_travel(scene);
}

int64_t karel_control_action(const KarelScene *scene) {
    const KarelRun *run = &scene->studio.run;
    return karel_run_is_travelling(run) && !run->travel.searching ? run->travel.goal.actions
                                                                  : karel_run_actions(run);
}

/* Of the calls that a step can go over or out of; 0 if the next step begins the run. */
static int live_depth(const KarelStudio *studio) {
    const bool live = karel_run_under_way(&studio->run) && !karel_studio_run_is_stale(studio);
    return live ? machine_depth(studio->run.machine) : 0;
}

static void reset(KarelScene *scene) {
    karel_studio_reset(&scene->studio);
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
}

void karel_control_act(KarelScene *scene, KarelAction action) {
    RunControl *control = &scene->control;
    const int depth = live_depth(&scene->studio);
    switch (action) {
    case KAREL_DO_RUN:
        if (control->playing)
            control->playing = false;
        else
            set_out(scene, ERRAND_PLAY, 0);
        break;
    case KAREL_DO_STEP: set_out(scene, ERRAND_STEP, 0); break;
    case KAREL_DO_STEP_OVER: set_out(scene, ERRAND_STEP, depth); break;
    case KAREL_DO_STEP_OUT: set_out(scene, ERRAND_STEP, depth - 1); break;
    case KAREL_DO_NEXT_ACTION: set_out(scene, ERRAND_ACTION, 0); break;
    case KAREL_DO_TO_END: karel_control_finish(scene); break;
    case KAREL_DO_BACK: go_back(scene, false); break;
    case KAREL_DO_RUN_BACK: go_back(scene, true); break;
    case KAREL_DO_PREVIOUS_ACTION:
        karel_control_go_to(scene, karel_control_action(scene) - 1);
        break;
    case KAREL_DO_TO_START: karel_control_go_to(scene, 0); break;
    case KAREL_DO_SLOWER:
        karel_control_set_speed(control, scene->base.host, control->speed - 1);
        break;
    case KAREL_DO_FASTER:
        karel_control_set_speed(control, scene->base.host, control->speed + 1);
        break;
    default: reset(scene); break;
    }
}

const char *karel_control_travel_refusal(const KarelScene *scene) {
    if (!scene->studio.run.machine)
        return "Run or step first: there is no run to go through yet.";
    return karel_studio_run_is_stale(&scene->studio)
               ? "The program has changed since this run. Run it again."
               : NULL;
}

static const char *back_refusal(const KarelScene *scene) {
    const KarelRun *run = &scene->studio.run;
    const char *refusal = karel_control_travel_refusal(scene);
    if (refusal)
        return refusal;
    const MachineMoment start = machine_moment(run->history.copies.items[0]);
    return machine_moment_compare(machine_moment(run->machine), start) == 0
               ? "This is the start of the run."
               : NULL;
}

ActionState karel_control_state(const KarelScene *scene, KarelAction action) {
    const RunControl *control = &scene->control;
    const bool at_end =
        karel_run_ended(&scene->studio.run) && !karel_studio_run_is_stale(&scene->studio);
    switch (action) {
    case KAREL_DO_RUN: return (ActionState){.label = control->playing ? "Pause" : NULL};
    case KAREL_DO_STEP_OUT:
        return (ActionState){.disabled =
                                 live_depth(&scene->studio) > 1 ? NULL : "Step into a call first."};
    case KAREL_DO_NEXT_ACTION:
    case KAREL_DO_TO_END:
        return (ActionState){.disabled = at_end ? "This is the end of the run." : NULL};
    case KAREL_DO_BACK:
    case KAREL_DO_RUN_BACK:
    case KAREL_DO_PREVIOUS_ACTION:
    case KAREL_DO_TO_START: return (ActionState){.disabled = back_refusal(scene)};
    case KAREL_DO_SLOWER:
        return (ActionState){.disabled = control->speed == 0 ? "This is the slowest speed." : NULL};
    case KAREL_DO_FASTER:
        return (ActionState){
            .disabled = control->speed == SPEED_INSTANT ? "This is the fastest speed." : NULL};
    default: return (ActionState){0};
    }
}
