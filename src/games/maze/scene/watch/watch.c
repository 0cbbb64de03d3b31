#include "games/maze/scene/watch/watch.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/sounds.h"

enum { MOST_STEPS_IN_A_FRAME = 150000, MOST_STEPS_AGAIN = 1000000 };
static const char CODE_SETTING[] = "maze.pseudocode";

void maze_watch_close(MazeWatch *watch) {
    maze_carver_free(&watch->carver);
    maze_free(&watch->carved);
    maze_heat_free(&watch->heat);
    for (int i = 0; i < watch->lane_count; i++) {
        maze_search_free(&watch->lanes[i].search);
        free(watch->lanes[i].way.pairs);
    }
    *watch = (MazeWatch){.host = watch->host,
                         .camera = watch->camera,
                         .maze = watch->maze,
                         .recipe = watch->recipe,
                         .stage = watch->stage};
}

static bool start_making(MazeWatch *watch, Error *error) {
    if (!maze_copy(&watch->carved, watch->maze, error))
        return false;
    maze_close_all(&watch->carved);
    return maze_carver_start(&watch->carver, &watch->carved, &watch->recipe, true, error);
}

static bool start_stage(MazeWatch *watch, const MazeOptions *options, Error *error) {
    if (watch->stage == STAGE_MAKE)
        return start_making(watch, error);
    if (watch->stage == STAGE_HEAT)
        return maze_heat_measure(&watch->heat, watch->maze, error);
    watch->lane_count = watch->stage == STAGE_RACE ? 2 : 1;
    for (int i = 0; i < watch->lane_count; i++) {
        MazeLane *lane = &watch->lanes[i];
        lane->solver = options->solvers[i];
        if (!maze_search_start(&lane->search, watch->maze, lane->solver, true, error))
            return false;
    }
    return true;
}

static void give_up(MazeWatch *watch, const Error *error) {
    maze_watch_close(watch);
    host_alert(watch->host, "This cannot be shown", error);
}

/* With reduced motion nothing starts by itself. */
static void restart(MazeWatch *watch, const MazeOptions *options) {
    Error error;
    maze_watch_close(watch);
    maze_camera_invalidate(watch->camera);
    watch->ready = start_stage(watch, options, &error);
    if (!watch->ready)
        give_up(watch, &error);
    watch->running = !maze_watch_is_over(watch) && !watch->host->ui->reduced_motion;
}

void maze_watch_open(MazeWatch *watch, const Maze *maze, const MazeRecipe *recipe,
                     const MazeOptions *options) {
    watch->maze = maze;
    watch->recipe = *recipe;
    restart(watch, options);
}

bool maze_watch_is_over(const MazeWatch *watch) {
    if (watch->ready && watch->stage == STAGE_MAKE)
        return watch->carver.status != CARVING;
    for (int i = 0; i < watch->lane_count; i++) {
        if (watch->lanes[i].search.outcome == SEARCH_GOING)
            return false;
    }
    return true;
}

static bool run_lane(MazeLane *lane, uint64_t steps, Error *error) {
    const MazeOutcome outcome = maze_search_run(&lane->search, steps, error);
    if (outcome != SEARCH_FOUND || lane->way.pairs)
        return outcome != SEARCH_FAILED;
    lane->way = maze_links_new(lane->search.maze, error);
    if (lane->way.pairs)
        maze_route_draw(&lane->search.way, lane->search.maze, lane->way);
    return lane->way.pairs != NULL;
}

static void take_steps(MazeWatch *watch, uint64_t steps) {
    Error error;
    bool ok = watch->stage != STAGE_MAKE ||
              maze_carver_run(&watch->carver, steps, &error) != CARVING_FAILED;
    for (int i = 0; ok && i < watch->lane_count; i++)
        ok = run_lane(&watch->lanes[i], steps, &error);
    maze_camera_invalidate(watch->camera);
    if (!ok)
        give_up(watch, &error);
    if (!maze_watch_is_over(watch))
        return;
    watch->running = false;
    watch->rushing = false;
    watch->catching_up = 0;
    host_play(watch->host, &MAZE_SOUND_HINT);
}

static void catch_up(MazeWatch *watch) {
    const uint64_t steps = MIN(watch->catching_up, (uint64_t)MOST_STEPS_AGAIN);
    watch->catching_up -= steps;
    take_steps(watch, steps);
}

static uint64_t steps_taken(const MazeWatch *watch) {
    const uint64_t searched =
        MAX(watch->lanes[0].search.trace.steps, watch->lanes[1].search.trace.steps);
    return watch->carver.trace.steps + searched + watch->catching_up;
}

static void step_back(MazeWatch *watch, const MazeOptions *options) {
    const uint64_t steps = steps_taken(watch) - 1;
    restart(watch, options);
    watch->running = false;
    watch->catching_up = watch->ready ? steps : 0;
    if (watch->catching_up > 0)
        catch_up(watch);
}

static bool has_code(const MazeWatch *watch) {
    return watch->stage == STAGE_MAKE || watch->stage == STAGE_SOLVE;
}

bool maze_watch_shows_code(const MazeWatch *watch) {
    return has_code(watch) && settings_bool(watch->host->settings, CODE_SETTING, true);
}

void maze_watch_advance(MazeWatch *watch, int steps_per_second, int ms) {
    if (watch->catching_up > 0)
        catch_up(watch);
    if (!watch->running)
        return;
    watch->owed += (int64_t)ms * steps_per_second;
    const int64_t steps = watch->rushing ? MOST_STEPS_IN_A_FRAME : watch->owed / MS_PER_SECOND;
    watch->owed %= MS_PER_SECOND;
    if (steps > 0)
        take_steps(watch, (uint64_t)MIN(steps, MOST_STEPS_IN_A_FRAME));
}

static const char *why_disabled(const MazeWatch *watch, int speed, int action) {
    const char *stepless = watch->stage == STAGE_HEAT ? "A heat map has no steps" : NULL;
    switch (action) {
    case MAZE_WATCH_RUN:
    case MAZE_WATCH_RESTART: return stepless;
    case MAZE_WATCH_BACK:
        return !stepless && steps_taken(watch) == 0 ? "This is the beginning" : stepless;
    case MAZE_WATCH_CODE: return has_code(watch) ? NULL : "Watch one generator or one solver";
    case MAZE_WATCH_STEP:
    case MAZE_WATCH_FINISH:
        return !stepless && maze_watch_is_over(watch) ? "It has finished" : stepless;
    case MAZE_WATCH_FASTER: return speed == MAZE_SPEEDS - 1 ? "This is the fastest" : NULL;
    case MAZE_WATCH_SLOWER: return speed == 0 ? "This is the slowest" : NULL;
    default: return NULL;
    }
}

static const char *run_label(const MazeWatch *watch) {
    if (watch->running)
        return "Pause";
    return watch->stage != STAGE_HEAT && maze_watch_is_over(watch) ? "Run again" : NULL;
}

ActionState maze_watch_action_state(const MazeWatch *watch, const MazeOptions *options,
                                    int action) {
    return (ActionState){
        .disabled = why_disabled(watch, options->speed, action),
        .checked = (action == MAZE_WATCH_CODE && maze_watch_shows_code(watch)) ||
                   action == MAZE_FIRST_STAGE + (int)watch->stage ||
                   action == MAZE_FIRST_SOLVER + (int)options->solvers[0] ||
                   action == MAZE_FIRST_RIVAL + (int)options->solvers[1],
        .label = action == MAZE_WATCH_RUN ? run_label(watch) : NULL,
    };
}

static void choose(MazeWatch *watch, MazeOptions *options, int action) {
    if (action_is_among(action, MAZE_FIRST_STAGE, MAZE_STAGE_COUNT)) {
        watch->stage = (MazeStage)(action - MAZE_FIRST_STAGE);
    } else if (action_is_among(action, MAZE_FIRST_SOLVER, SOLVER_COUNT)) {
        options->solvers[0] = (MazeSolver)(action - MAZE_FIRST_SOLVER);
        if (watch->stage != STAGE_RACE)
            watch->stage = STAGE_SOLVE;
    } else {
        options->solvers[1] = (MazeSolver)(action - MAZE_FIRST_RIVAL);
        watch->stage = STAGE_RACE;
    }
    restart(watch, options);
}

static void run_or_pause(MazeWatch *watch, const MazeOptions *options) {
    const bool run = !watch->running;
    if (maze_watch_is_over(watch))
        restart(watch, options);
    watch->running = run && !maze_watch_is_over(watch);
    watch->rushing = false;
}

void maze_watch_press(MazeWatch *watch, MazeOptions *options, int action) {
    switch (action) {
    case MAZE_WATCH_RUN: run_or_pause(watch, options); break;
    case MAZE_WATCH_STEP:
    case MAZE_WATCH_FINISH:
        watch->rushing = action == MAZE_WATCH_FINISH;
        watch->running = watch->rushing;
        take_steps(watch, watch->rushing ? MOST_STEPS_IN_A_FRAME : 1);
        break;
    case MAZE_WATCH_BACK: step_back(watch, options); break;
    case MAZE_WATCH_CODE:
        settings_set_bool(watch->host->settings, CODE_SETTING, !maze_watch_shows_code(watch));
        break;
    case MAZE_WATCH_FASTER: options->speed++; break;
    case MAZE_WATCH_SLOWER: options->speed--; break;
    case MAZE_WATCH_RESTART:
        restart(watch, options);
        watch->running = false;
        break;
    default: choose(watch, options, action); break;
    }
}
