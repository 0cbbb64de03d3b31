#include "games/maze/scene/actions.h"
#include "games/maze/scene/scene.h"
#include "games/maze/scene/sounds.h"

enum { MOST_STEPS_IN_A_FRAME = 150000 };

static void leave(MazeScene *scene) {
    MazeWatch *watch = &scene->watch;
    maze_carver_free(&watch->carver);
    maze_free(&watch->carved);
    maze_heat_free(&watch->heat);
    for (int i = 0; i < watch->lane_count; i++) {
        maze_search_free(&watch->lanes[i].search);
        free(watch->lanes[i].way.pairs);
    }
    *watch = (MazeWatch){.stage = watch->stage};
}

/* A generated maze is made again from its own recipe. Any other lends its shape to the chosen
 * generator. */
static bool start_making(MazeScene *scene, Error *error) {
    MazeWatch *watch = &scene->watch;
    const MazeWalk *walk = &scene->walk;
    const MazeRecipe recipe = walk->origin.generated
                                  ? walk->origin.recipe
                                  : maze_options_recipe(&scene->options, walk->fingerprint);
    if (!maze_copy(&watch->carved, &walk->maze, error))
        return false;
    maze_close_all(&watch->carved);
    return maze_carver_start(&watch->carver, &watch->carved, &recipe, true, error);
}

static bool start_stage(MazeScene *scene, Error *error) {
    MazeWatch *watch = &scene->watch;
    if (watch->stage == STAGE_MAKE)
        return start_making(scene, error);
    if (watch->stage == STAGE_HEAT)
        return maze_heat_measure(&watch->heat, &scene->walk.maze, error);
    watch->lane_count = watch->stage == STAGE_RACE ? 2 : 1;
    for (int i = 0; i < watch->lane_count; i++) {
        if (!maze_search_start(&watch->lanes[i].search, &scene->walk.maze,
                               scene->options.solvers[i], true, error))
            return false;
    }
    return true;
}

static void give_up(MazeScene *scene, const Error *error) {
    leave(scene);
    host_alert(scene->scene.host, "This cannot be shown", error);
}

/* With reduced motion nothing starts by itself. */
static void enter(MazeScene *scene) {
    Error error;
    leave(scene);
    scene->revision++;
    maze_play_note_study(scene);
    scene->watch.ready = start_stage(scene, &error);
    if (!scene->watch.ready)
        give_up(scene, &error);
    scene->watch.running =
        !maze_watch_is_over(&scene->watch) && !scene->scene.host->ui->reduced_motion;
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
    lane->way.pairs = pairs_new(maze_squares(lane->search.maze), error);
    if (lane->way.pairs)
        maze_route_draw(&lane->search.way, lane->search.maze, lane->way);
    return lane->way.pairs != NULL;
}

static void take_steps(MazeScene *scene, uint64_t steps) {
    MazeWatch *watch = &scene->watch;
    Error error;
    bool sound = watch->stage != STAGE_MAKE ||
                 maze_carver_run(&watch->carver, steps, &error) != CARVING_FAILED;
    for (int i = 0; sound && i < watch->lane_count; i++)
        sound = run_lane(&watch->lanes[i], steps, &error);
    scene->revision++;
    if (!sound)
        give_up(scene, &error);
    if (!maze_watch_is_over(watch))
        return;
    watch->running = watch->rushing = false;
    host_play(scene->scene.host, &MAZE_SOUND_HINT);
}

static void advance(MazeScene *scene, int ms) {
    MazeWatch *watch = &scene->watch;
    if (!watch->running)
        return;
    watch->owed += (int64_t)ms * MAZE_STEPS_PER_SECOND[scene->options.speed];
    const int64_t steps = watch->rushing ? MOST_STEPS_IN_A_FRAME : watch->owed / MS_PER_SECOND;
    watch->owed %= MS_PER_SECOND;
    if (steps > 0)
        take_steps(scene, (uint64_t)MIN(steps, MOST_STEPS_IN_A_FRAME));
}

static const char *why_not_run(const MazeWatch *watch) {
    return watch->stage == STAGE_HEAT ? "A heat map has no steps" : NULL;
}

static ActionState action_state(const MazeScene *scene, int action) {
    const MazeWatch *watch = &scene->watch;
    const MazeOptions *options = &scene->options;
    const char *still = why_not_run(watch);
    switch (action) {
    case MAZE_WATCH_RUN:
        return (ActionState){.disabled = still,
                             .label = watch->running                        ? "Pause"
                                      : maze_watch_is_over(watch) && !still ? "Run again"
                                                                            : NULL};
    case MAZE_WATCH_RESTART: return (ActionState){.disabled = still};
    case MAZE_WATCH_STEP:
    case MAZE_WATCH_FINISH:
        return (ActionState){.disabled =
                                 !still && maze_watch_is_over(watch) ? "It has finished" : still};
    case MAZE_WATCH_FASTER:
        return (ActionState){.disabled =
                                 options->speed == MAZE_SPEEDS - 1 ? "This is the fastest" : NULL};
    case MAZE_WATCH_SLOWER:
        return (ActionState){.disabled = options->speed == 0 ? "This is the slowest" : NULL};
    default:
        return (ActionState){.checked = action == MAZE_FIRST_STAGE + (int)watch->stage ||
                                        action == MAZE_FIRST_SOLVER + (int)options->solvers[0] ||
                                        action == MAZE_FIRST_RIVAL + (int)options->solvers[1]};
    }
}

static void choose(MazeScene *scene, int action) {
    MazeWatch *watch = &scene->watch;
    if (action_is_among(action, MAZE_FIRST_STAGE, MAZE_STAGE_COUNT)) {
        watch->stage = (MazeStage)(action - MAZE_FIRST_STAGE);
    } else if (action_is_among(action, MAZE_FIRST_SOLVER, SOLVER_COUNT)) {
        scene->options.solvers[0] = (MazeSolver)(action - MAZE_FIRST_SOLVER);
        if (watch->stage != STAGE_RACE)
            watch->stage = STAGE_SOLVE;
    } else {
        scene->options.solvers[1] = (MazeSolver)(action - MAZE_FIRST_RIVAL);
        watch->stage = STAGE_RACE;
    }
    enter(scene);
}

static void run_or_pause(MazeScene *scene) {
    MazeWatch *watch = &scene->watch;
    const bool run = !watch->running;
    if (maze_watch_is_over(watch))
        enter(scene);
    watch->running = run && !maze_watch_is_over(watch);
    watch->rushing = false;
}

static void act(MazeScene *scene, int action, bool pressed) {
    MazeWatch *watch = &scene->watch;
    if (!pressed)
        return;
    switch (action) {
    case MAZE_WATCH_RUN: run_or_pause(scene); break;
    case MAZE_WATCH_STEP:
    case MAZE_WATCH_FINISH:
        watch->running = watch->rushing = action == MAZE_WATCH_FINISH;
        take_steps(scene, watch->rushing ? MOST_STEPS_IN_A_FRAME : 1);
        break;
    case MAZE_WATCH_FASTER: scene->options.speed++; break;
    case MAZE_WATCH_SLOWER: scene->options.speed--; break;
    case MAZE_WATCH_RESTART:
        enter(scene);
        watch->running = false;
        break;
    default: choose(scene, action); break;
    }
}

const MazeModeVtable MAZE_WATCH_MODE = {.enter = enter,
                                        .leave = leave,
                                        .draw_board = maze_watch_draw_board,
                                        .draw_figures = maze_watch_draw_figures,
                                        .draw_controls = maze_watch_draw_controls,
                                        .act = act,
                                        .action_state = action_state,
                                        .advance = advance};
