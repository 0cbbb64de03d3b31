#include "games/maze/scene/play/play.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/play/ghosts.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/sounds.h"

enum { CONFETTI_PIECES = 140 };

static void rate(MazePlay *play) {
    MazeWalk *walk = &play->walk;
    uint32_t shortest = 0;
    if (maze_guide_prepare(&walk->guide, &walk->maze, NULL))
        shortest = maze_guide_shortest(&walk->guide, &walk->maze);
    play->rating = maze_rate(walk, shortest);
}

/* Forgets all but the walk. */
static void reset(MazePlay *play) {
    result_entry_end(&play->host->result);
    maze_ghost_free(&play->ghost);
    *play = (MazePlay){.host = play->host, .camera = play->camera, .walk = play->walk};
    maze_camera_invalidate(play->camera);
    play->camera->detached = false;
    maze_ghosts_find(play->host->profile, &play->walk, &play->ghost);
    play->familiar = maze_familiar_open(play->host->profile, &play->walk);
    play->report = maze_report_open(&play->walk);
    play->journey = journey_record_read(play->host);
    play->keys_heard = play->walk.keys;
    if (maze_walk_is_won(&play->walk) || play->walk.origin.journey > 0)
        rate(play);
}

/* Before another walk takes this one's place. */
static void leave(MazePlay *play) {
    maze_familiar_close(&play->familiar, play->host->profile, &play->walk);
    maze_report_end(&play->report, play->host, &play->walk, 0);
}

/* Loading a save of the walk in hand does not end it, and nor does a look at a finished one. */
static bool goes_on(const MazeWalk *walk, const MazeWalk *next) {
    if (maze_walk_is_won(next))
        return true;
    return next->fingerprint == walk->fingerprint && next->started == walk->started &&
           next->steps.count == walk->steps.count && next->aid == walk->aid;
}

void maze_play_begin(MazePlay *play, const MazeWalk *walk) {
    play->report.ended |= goes_on(&play->walk, walk);
    leave(play);
    maze_walk_free(&play->walk);
    play->walk = *walk;
    reset(play);
    if (play->walk.aid != walk->aid)
        host_toast(play->host, "Not ranked: %s.", maze_records_unranked(&play->walk));
}

void maze_play_free(MazePlay *play) {
    maze_familiar_close(&play->familiar, play->host->profile, &play->walk);
    maze_ghost_free(&play->ghost);
    maze_walk_free(&play->walk);
}

static void note_move(MazePlay *play, MazeDirection direction, size_t steps) {
    play->glide =
        (MazeMotion){.direction = direction, .start = play->host->ui->now, .steps = steps};
    play->bump.start = 0;
    play->keys_heard = play->walk.keys;
    play->camera->detached = false;
    maze_camera_invalidate(play->camera);
}

/* A run can pass a door on its way, so all of the latest steps are looked at. */
static const Sound *sound_of_steps(const MazePlay *play, size_t steps) {
    const MazeWalk *walk = &play->walk;
    if (walk->keys != play->keys_heard)
        return &MAZE_SOUND_KEY;
    Square square = walk->player;
    for (size_t back = 1; walk->keys != 0 && back <= steps; back++) {
        if (maze_shut_door_at(&walk->origin.locks, (MazeSpot){.square = square}) != NO_LOCK)
            return &MAZE_SOUND_DOOR_OPEN;
        square = maze_neighbor(&walk->maze, square,
                               maze_route_back_at(&walk->steps, walk->steps.count - back));
    }
    return &MAZE_SOUND_STEPS[walk->steps.count % 2];
}

static void keep_stars(MazePlay *play) {
    const MazeWalk *walk = &play->walk;
    if (walk->origin.journey > 0)
        journey_record_add(play->host, walk->origin.journey, play->rating.stars);
    else if (walk->aid < AID_HINT)
        journey_record_add_older(play->host, walk->origin.level);
    play->journey = journey_record_read(play->host);
}

/* Starts the glide and the sound of the steps just taken, and ends the game at the finish. */
static void note_steps(MazePlay *play, size_t steps) {
    Host *host = play->host;
    MazeWalk *walk = &play->walk;
    const Sound *sound = sound_of_steps(play, steps);
    note_move(play, maze_route_back_at(&walk->steps, walk->steps.count - 1), steps);
    maze_familiar_step(&play->familiar, host->profile, walk);
    maze_report_begin(&play->report, host, walk);
    if (!maze_walk_is_won(walk)) {
        host_play(host, sound);
        return;
    }
    rate(play);
    keep_stars(play);
    particles_burst(&play->confetti, BURST_CONFETTI, (Rect){0, 0, 1, 1}, CONFETTI_PIECES);
    host_play(host, &MAZE_SOUND_WIN);
    maze_ghosts_offer(host->profile, walk, &play->ghost);
    maze_records_offer(host, walk);
    maze_report_end(&play->report, host, walk, play->rating.stars);
}

void maze_play_note_study(MazePlay *play, MazeSight sight) {
    maze_familiar_note(play->host->profile, &play->walk, sight);
    if (!maze_walk_is_won(&play->walk))
        maze_walk_note_aid(&play->walk, AID_STUDIED);
}

bool maze_play_has_next_level(const MazePlay *play) {
    const int level = play->walk.origin.level;
    const int journey = play->walk.origin.journey;
    return maze_walk_is_won(&play->walk) &&
           ((level > 0 && level < MAZE_LAST_LEVEL) || (journey > 0 && journey < JOURNEY_LEVELS));
}

void maze_play_approach(MazePlay *play, Square square) {
    const size_t steps = maze_walk_approach(&play->walk, square);
    if (steps > 0)
        note_steps(play, steps);
}

static const char *why_not_play(const MazePlay *play) {
    if (maze_walk_is_won(&play->walk))
        return "This maze is solved";
    return play->paused ? "The game is paused" : NULL;
}

static const char *why_not_guide(const MazePlay *play) {
    const MazeFlood *flood = &play->walk.guide.flood;
    const bool unsolvable = flood->marks && !maze_flood_reached(flood, play->walk.maze.start);
    return unsolvable ? "This maze has no solution" : why_not_play(play);
}

static const char *why_disabled(const MazePlay *play, int action) {
    const MazeWalk *walk = &play->walk;
    const char *halted = why_not_play(play);
    switch (action) {
    case MAZE_RESTART:
        return walk->started || walk->aid != AID_NONE ? NULL : "No step has been taken yet";
    case MAZE_PAUSE: return play->paused ? NULL : halted;
    case MAZE_HINT:
        return !halted && walk->guide.way_shown ? "The whole way is shown" : why_not_guide(play);
    case MAZE_UNDO: return !halted && walk->steps.count == 0 ? "There is no step to undo" : halted;
    case MAZE_SHOW_WAY: return why_not_guide(play);
    case MAZE_FOG:
        return walk->origin.journey > 0 ? "The level decides whether there is fog" : NULL;
    case MAZE_BEST_TIMES: return walk->origin.journey > 0 ? "A level has stars instead" : NULL;
    default: return action_is_among(action, MAZE_FIRST_WALK, 2 * MAZE_DIRECTIONS) ? halted : NULL;
    }
}

ActionState maze_play_action_state(const MazePlay *play, const MazeOptions *options, int action) {
    ActionState state = {.disabled = why_disabled(play, action)};
    switch (action) {
    case MAZE_NEXT:
        state.label = play->walk.origin.journey > 0 ? "See the map" : NULL;
        state.label = maze_play_has_next_level(play) ? "Next level" : state.label;
        break;
    case MAZE_PAUSE: state.label = play->paused ? "Resume" : NULL; break;
    case MAZE_SHOW_WAY: state.label = play->walk.guide.way_shown ? "Hide the way" : NULL; break;
    case MAZE_FOG: state.checked = play->walk.seen != NULL; break;
    case MAZE_GHOST: state.checked = options->ghost; break;
    case MAZE_MORE_OPTIONS: state.checked = options->more_shown; break;
    default: break;
    }
    return state;
}

static void bump(MazePlay *play, MazeDirection arrow) {
    play->bump = (MazeMotion){.direction = arrow, .start = play->host->ui->now};
    host_play(play->host,
              maze_steers_at_door(&play->walk, arrow) ? &MAZE_SOUND_DOOR_SHUT : &MAZE_SOUND_BUMP);
}

static void note_steering(MazePlay *play, size_t steps, MazeDirection arrow) {
    if (steps > 0)
        note_steps(play, steps);
    else if (play->steering.bumped && !maze_walk_is_won(&play->walk))
        bump(play, arrow);
    play->steering.bumped = false;
}

int maze_play_step_due(const MazePlay *play) {
    return maze_has_compass(&play->walk.maze) ? maze_key_repeat_due(&play->repeat, &play->walk)
                                              : maze_steering_due(&play->steering, &play->walk);
}

static void walk_or_run(MazePlay *play, MazeDirection direction, bool run) {
    play->camera->detached = false;
    if (!maze_has_compass(&play->walk.maze)) {
        note_steering(play, maze_steering_press(&play->steering, &play->walk, direction, run),
                      direction);
        return;
    }
    const size_t steps = run ? maze_walk_run(&play->walk, direction)
                             : maze_key_repeat_press(&play->repeat, &play->walk, direction);
    if (steps > 0)
        note_steps(play, steps);
    else if (maze_play_step_due(play) < 0)
        bump(play, direction);
}

static void undo(MazePlay *play) {
    const MazeRoute *steps = &play->walk.steps;
    const MazeDirection left_by = maze_route_at(steps, steps->count - 1);
    if (!maze_walk_undo(&play->walk))
        return;
    note_move(play, left_by, 1);
    host_play(play->host, &MAZE_SOUND_UNDO);
}

static void guide(MazePlay *play, bool whole_way) {
    MazeWalk *walk = &play->walk;
    Error error;
    const bool found = whole_way ? maze_walk_show_way(walk, !walk->guide.way_shown, &error)
                                 : maze_walk_hint(walk, &error);
    maze_camera_invalidate(play->camera);
    if (!found) {
        host_toast(play->host, "%s", error.message);
        return;
    }
    maze_familiar_note(play->host->profile, walk, SIGHT_WAY);
    maze_report_begin(&play->report, play->host, walk);
    if (!whole_way)
        play->camera->detached = false;
    host_play(play->host, &MAZE_SOUND_HINT);
}

static void toggle_pause(MazePlay *play) {
    play->paused = !play->paused;
    maze_play_release_arrows(play);
    host_play(play->host, &MAZE_SOUND_PAUSE);
}

static void toggle_fog(MazePlay *play, MazeOptions *options) {
    Error error;
    if (!maze_walk_set_fog(&play->walk, !play->walk.seen, &error))
        host_toast(play->host, "%s", error.message);
    options->fog = play->walk.seen != NULL;
    maze_familiar_note(play->host->profile, &play->walk, SIGHT_WITHOUT_FOG);
    maze_camera_invalidate(play->camera);
}

static void restart(MazePlay *play) {
    leave(play);
    maze_walk_restart(&play->walk);
    reset(play);
    host_play(play->host, &MAZE_SOUND_NEW);
}

static void show_best_times(MazePlay *play) {
    const BoardKind kind = maze_records_kind(&play->walk);
    host_show_board(play->host, &kind);
}

void maze_play_press(MazePlay *play, MazeOptions *options, int action, bool running) {
    MazeDirection direction;
    if (maze_is_arrow(action, MAZE_FIRST_WALK, &direction))
        walk_or_run(play, direction, running);
    else if (maze_is_arrow(action, MAZE_FIRST_RUN, &direction))
        walk_or_run(play, direction, true);
    switch (action) {
    case MAZE_RESTART: restart(play); break;
    case MAZE_PAUSE: toggle_pause(play); break;
    case MAZE_HINT: guide(play, false); break;
    case MAZE_UNDO: undo(play); break;
    case MAZE_SHOW_WAY: guide(play, true); break;
    case MAZE_BEST_TIMES: show_best_times(play); break;
    case MAZE_FOG: toggle_fog(play, options); break;
    case MAZE_GHOST: options->ghost = !options->ghost; break;
    case MAZE_MORE_OPTIONS: options->more_shown = !options->more_shown; break;
    default: break;
    }
}

void maze_play_release(MazePlay *play, int action) {
    MazeDirection direction;
    const bool walking = maze_is_arrow(action, MAZE_FIRST_WALK, &direction);
    if (walking)
        maze_key_repeat_release(&play->repeat, direction);
    if (walking || maze_is_arrow(action, MAZE_FIRST_RUN, &direction))
        note_steering(play, maze_steering_release(&play->steering, &play->walk, direction),
                      direction);
}

void maze_play_release_arrows(MazePlay *play) {
    play->repeat = (MazeKeyRepeat){0};
    play->steering = (MazeSteering){0};
}

void maze_play_advance(MazePlay *play, int ms) {
    MazeSteering *steering = &play->steering;
    if (play->paused)
        return;
    if (!maze_has_compass(&play->walk.maze)) {
        const size_t steps = maze_steering_advance(steering, &play->walk, ms);
        note_steering(play, steering->running ? steps : MIN(steps, 1U), steering->keys.held[0]);
    } else if (maze_key_repeat_advance(&play->repeat, &play->walk, ms) > 0) {
        note_steps(play, 1);
    }
}
