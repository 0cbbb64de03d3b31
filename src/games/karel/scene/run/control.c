#include "games/karel/scene/run/control.h"

#include "games/karel/scene/files/reload.h"
#include "platform/clock.h"

static const char SPEED_SETTING[] = "karel.speed";

enum {
    DEFAULT_SPEED = 4,
    SLICE_US = 8000,         /* the most that one frame spends on the program */
    STEPS_PER_PIECE = 2048,  /* between readings of the clock */
    TRAILED_ACTIONS = 20000, /* after these, an instant run gives up its trail for speed */
    STEP_MS = 160,
};

/* Milliseconds for an action at each speed. */
static const int PACES[SPEED_INSTANT + 1] = {1000, 667, 500, 333, 200, 125, 67, 33, 10, 2, 0};

void karel_control_init(RunControl *control, Host *host, KarelStudio *studio) {
    const int speed = settings_int(host->settings, SPEED_SETTING, 0, SPEED_INSTANT, DEFAULT_SPEED);
    *control = (RunControl){.host = host, .studio = studio, .speed = speed};
}

void karel_control_free(RunControl *control) {
    ARRAY_FREE(&control->breakpoints);
}

void karel_control_set_speed(RunControl *control, int speed) {
    control->speed = CLAMP(speed, 0, SPEED_INSTANT);
    control->wait_ms = MIN(control->wait_ms, PACES[control->speed]);
    settings_set_int(control->host->settings, SPEED_SETTING, control->speed);
}

Label karel_control_speed_label(const RunControl *control) {
    if (control->speed == SPEED_INSTANT)
        return format_label("Instant");
    /* To the nearest half. */
    const double rate = round(2.0 * MS_PER_SECOND / PACES[control->speed]) / 2;
    return format_label("%g / s", rate);
}

void karel_control_halt(RunControl *control) {
    control->playing = false;
    control->effects = (KarelEffects){0};
}

static void show_end(RunControl *control) {
    const KarelVerdict verdict = karel_studio_verdict(control->studio);
    const MachineStatus status = machine_status(control->studio->run.machine);
    control->playing = false;
    if (status == MACHINE_CRASHED)
        karel_effect_crash(&control->effects, control->host);
    else if (verdict == VERDICT_MET)
        karel_effect_goal(&control->effects, control->host);
    else
        karel_effect_finish(control->host, verdict == VERDICT_MISSED || status == MACHINE_LIMIT);
}

void karel_control_update_breakpoints(RunControl *control) {
    KarelStudio *studio = control->studio;
    const Program *program = karel_studio_run_source(studio)->program;
    if (!program || karel_studio_run_is_stale(studio))
        return;
    karel_breakpoints_resolve(&control->breakpoints, &karel_studio_draft(studio)->document,
                              program);
}

/* How long an action should be seen to take. */
static int pace_of(const RunControl *control) {
    if (control->mode == RUN_PLAY)
        return PACES[control->speed];
    return control->mode == RUN_TO_END || control->max_depth > 0 ? 0 : STEP_MS;
}

static MachineUntil stops_of(RunControl *control, const KarelRun *run) {
    const int pace = pace_of(control);
    const MachineUntil until = {.budget = STEPS_PER_PIECE,
                                .actions = pace > 0 || karel_run_actions(run) < TRAILED_ACTIONS,
                                .pauses = control->mode == RUN_PLAY && pace > 0,
                                .statements = control->mode == RUN_STEP,
                                .max_depth = control->max_depth};
    const bool uses_breakpoints = control->mode == RUN_PLAY || control->mode == RUN_STEP;
    return uses_breakpoints ? karel_breakpoints_add(&control->breakpoints, until) : until;
}

static void advance_once(RunControl *control) {
    const KarelRun *run = &control->studio->run;
    const int from = karel_run_world(run)->robot.corner;
    const MachineStop stop = karel_studio_advance(control->studio, stops_of(control, run));
    if (stop == STOP_ACTION) {
        karel_effect_action(&control->effects, control->host, machine_last_action(run->machine),
                            from, karel_run_world(run)->robot.corner, pace_of(control));
        if (control->mode == RUN_PLAY)
            control->wait_ms += pace_of(control);
        if (control->mode == RUN_TO_ACTION)
            control->playing = false;
    } else if (stop == STOP_PAUSE) {
        control->wait_ms += machine_pause_ms(run->machine);
    } else if (stop == STOP_STATEMENT || stop == STOP_BREAKPOINT) {
        control->playing =
            machine_moment_compare(machine_moment(run->machine), control->shown) == 0;
    } else if (stop == STOP_ENDED) {
        show_end(control);
    }
}

/* `wait_ms` is a debt: time pays it off, and each action adds its pace, so the rate holds whatever
 * the frame rate is. A program that computes for a whole slice forfeits what it is owed, or it
 * would race afterwards. Time left in the slice goes to seeking and looking ahead. */
void karel_control_advance(RunControl *control, int ms) {
    const int64_t deadline = clock_us() + SLICE_US;
    if (control->playing && karel_studio_run_is_stale(control->studio))
        control->playing = false;
    if (control->playing)
        control->wait_ms -= ms;
    while (control->playing && control->wait_ms <= 0) {
        advance_once(control);
        if (clock_us() < deadline)
            continue;
        control->wait_ms = MAX(control->wait_ms, 0);
        return;
    }
    while (karel_run_work(&control->studio->run) && clock_us() < deadline)
        continue;
}

static bool start(RunControl *control, RunMode mode, int max_depth) {
    KarelStudio *studio = control->studio;
    KarelRun *run = &studio->run;
    control->playing = false;
    if (!karel_run_under_way(run))
        karel_reload_if_changed(studio, control->host);
    const bool had_run = run->machine != NULL;
    if (!karel_studio_prepare(studio)) {
        karel_effect_finish(control->host, true);
        return false;
    }
    const bool restarts = had_run && !run->machine;
    const bool at_statement = run->machine && run->stop != STOP_ACTION && run->stop != STOP_PAUSE;
    if (restarts)
        karel_control_halt(control);
    karel_run_begin(run, studio->source.program);
    karel_control_update_breakpoints(control);
    control->playing = true;
    control->mode = mode;
    control->max_depth = max_depth;
    control->shown = at_statement ? machine_moment(run->machine) : (MachineMoment){.steps = -1};
    /* A run that restarts leaves time to see the world as it was at first. */
    control->wait_ms = restarts && mode == RUN_PLAY ? pace_of(control) : 0;
    karel_control_advance(control, 0);
    return true;
}

static void start_travel(RunControl *control) {
    karel_control_halt(control);
    karel_control_advance(control, 0);
}

static void go_back(RunControl *control, bool to_breakpoint) {
    karel_control_update_breakpoints(control);
    const MachineUntil stops =
        karel_breakpoints_add(&control->breakpoints, (MachineUntil){.statements = !to_breakpoint});
    if (stops.statements || stops.breakpoint)
        karel_run_go_back(&control->studio->run, stops);
    else
        karel_run_go_to_action(&control->studio->run, 0);
    start_travel(control);
}

void karel_control_go_to(RunControl *control, int64_t action) {
    karel_run_go_to_action(&control->studio->run, action);
    start_travel(control);
}

int64_t karel_timeline_action(const KarelRun *run) {
    if (karel_run_is_seeking(run) && !run->seek.searching)
        return run->seek.goal.actions;
    return karel_run_actions(run);
}

/* Of the calls that a step can go over or out of; 0 if the next step begins the run. */
static int live_depth(const KarelStudio *studio) {
    const bool live = karel_run_under_way(&studio->run) && !karel_studio_run_is_stale(studio);
    return live ? machine_depth(studio->run.machine) : 0;
}

bool karel_control_act(RunControl *control, KarelAction action) {
    const int depth = live_depth(control->studio);
    switch (action) {
    case KAREL_DO_RUN:
        if (!control->playing)
            return start(control, RUN_PLAY, 0);
        control->playing = false;
        break;
    case KAREL_DO_STEP: return start(control, RUN_STEP, 0);
    case KAREL_DO_STEP_OVER: return start(control, RUN_STEP, depth);
    case KAREL_DO_STEP_OUT: return start(control, RUN_STEP, depth - 1);
    case KAREL_DO_NEXT_ACTION: return start(control, RUN_TO_ACTION, 0);
    case KAREL_DO_TO_END: return start(control, RUN_TO_END, 0);
    case KAREL_DO_BACK: go_back(control, false); break;
    case KAREL_DO_RUN_BACK: go_back(control, true); break;
    case KAREL_DO_PREVIOUS_ACTION:
        karel_control_go_to(control, karel_timeline_action(&control->studio->run) - 1);
        break;
    case KAREL_DO_TO_START: karel_control_go_to(control, 0); break;
    case KAREL_DO_SLOWER: karel_control_set_speed(control, control->speed - 1); break;
    case KAREL_DO_FASTER: karel_control_set_speed(control, control->speed + 1); break;
    default:
        karel_studio_reset(control->studio);
        karel_control_halt(control);
        break;
    }
    return true;
}

const char *karel_timeline_refusal(const KarelStudio *studio) {
    if (!studio->run.machine)
        return "Run or step first: there is no run to go through yet.";
    if (karel_studio_run_is_stale(studio))
        return "The program has changed since this run. Run it again.";
    return NULL;
}

static const char *back_refusal(const KarelStudio *studio) {
    const char *refusal = karel_timeline_refusal(studio);
    if (refusal)
        return refusal;
    const MachineMoment first = machine_moment(studio->run.history.copies.items[0]);
    const MachineMoment now = machine_moment(studio->run.machine);
    return machine_moment_compare(now, first) == 0 ? "This is the start of the run." : NULL;
}

static const char *refusal_of(const RunControl *control, KarelAction action) {
    const KarelStudio *studio = control->studio;
    const bool at_end = karel_run_ended(&studio->run) && !karel_studio_run_is_stale(studio);
    switch (action) {
    case KAREL_DO_STEP_OUT: return live_depth(studio) > 1 ? NULL : "Step into a call first.";
    case KAREL_DO_NEXT_ACTION:
    case KAREL_DO_TO_END: return at_end ? "This is the end of the run." : NULL;
    case KAREL_DO_BACK:
    case KAREL_DO_RUN_BACK:
    case KAREL_DO_PREVIOUS_ACTION:
    case KAREL_DO_TO_START: return back_refusal(studio);
    case KAREL_DO_SLOWER: return control->speed == 0 ? "This is the slowest speed." : NULL;
    case KAREL_DO_FASTER:
        return control->speed == SPEED_INSTANT ? "This is the fastest speed." : NULL;
    default: return NULL;
    }
}

ActionState karel_control_state(const RunControl *control, KarelAction action) {
    const bool pauses = action == KAREL_DO_RUN && control->playing;
    return (ActionState){.disabled = refusal_of(control, action), .label = pauses ? "Pause" : NULL};
}
