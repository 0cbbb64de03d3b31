#include "games/maze/scene/actions.h"
#include "games/maze/scene/making.h"
#include "games/maze/scene/play/ghosts.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/sounds.h"

enum { CONFETTI_PIECES = 140 };

static void rate(MazeScene *scene) {
    MazeWalk *walk = &scene->walk;
    const bool measured = maze_guide_prepare(&walk->guide, &walk->maze, NULL);
    scene->play.rating = maze_rate(
        walk,
        measured ? maze_flood_distance(&walk->guide.flood, &walk->maze, walk->maze.start) : 0);
}

void maze_play_reset(MazeScene *scene) {
    maze_ghost_free(&scene->play.ghost);
    scene->play = (MazePlay){0};
    scene->revision++;
    scene->camera.roaming = false;
    maze_ghosts_find(scene->scene.host->profile, &scene->walk, &scene->play.ghost);
    if (maze_walk_is_won(&scene->walk))
        rate(scene);
}

static void note_move(MazeScene *scene, MazeDirection direction, size_t steps) {
    scene->play.glide =
        (MazeMotion){.direction = direction, .start = scene->scene.host->ui->now, .steps = steps};
    scene->play.bump.start = 0;
    scene->camera.roaming = false;
    scene->revision++;
}

void maze_play_stepped(MazeScene *scene, size_t steps) {
    Host *host = scene->scene.host;
    MazeWalk *walk = &scene->walk;
    note_move(scene, maze_route_at(&walk->steps, walk->steps.count - 1), steps);
    if (!maze_walk_is_won(walk)) {
        host_play(host, &MAZE_SOUND_STEPS[walk->steps.count % 2]);
        return;
    }
    rate(scene);
    particles_burst(&scene->play.confetti, BURST_CONFETTI, (Rect){0, 0, 1, 1}, CONFETTI_PIECES);
    host_play(host, &MAZE_SOUND_WIN);
    maze_ghosts_offer(host->profile, walk, &scene->play.ghost);
    maze_records_offer(host, walk);
}

void maze_play_note_study(MazeScene *scene) {
    if (!maze_walk_is_won(&scene->walk))
        maze_walk_note_aid(&scene->walk, AID_STUDIED);
}

bool maze_play_has_next_level(const MazeScene *scene) {
    const int level = scene->walk.origin.level;
    return maze_walk_is_won(&scene->walk) && level > 0 && level < MAZE_LAST_LEVEL;
}

void maze_play_next(MazeScene *scene) {
    if (maze_play_has_next_level(scene)) {
        const MazeOrigin next = maze_level_after(&scene->walk.origin, scene->play.rating.stars);
        maze_make_this(scene, &next);
    } else {
        maze_make_new(scene, MIN(scene->walk.origin.level, 1));
    }
}

static const char *why_not_play(const MazeScene *scene) {
    if (maze_walk_is_won(&scene->walk))
        return "This maze is solved";
    return scene->play.paused ? "The game is paused" : NULL;
}

static const char *why_not_guide(const MazeScene *scene) {
    const MazeFlood *flood = &scene->walk.guide.flood;
    const bool hopeless = flood->marks && !maze_flood_reached(flood, scene->walk.maze.start);
    return hopeless ? "This maze has no solution" : why_not_play(scene);
}

static ActionState action_state(const MazeScene *scene, int action) {
    const MazeWalk *walk = &scene->walk;
    const char *halted = why_not_play(scene);
    switch (action) {
    case MAZE_NEXT:
        return (ActionState){.label = maze_play_has_next_level(scene) ? "Next level" : NULL};
    case MAZE_RESTART:
        return (ActionState){.disabled = walk->started || walk->aid != AID_NONE
                                             ? NULL
                                             : "No step has been taken yet"};
    case MAZE_PAUSE:
        return (ActionState){.disabled = scene->play.paused ? NULL : halted,
                             .label = scene->play.paused ? "Resume" : NULL};
    case MAZE_HINT:
        return (ActionState){.disabled = !halted && walk->guide.way_shown ? "The whole way is shown"
                                                                          : why_not_guide(scene)};
    case MAZE_UNDO:
        return (ActionState){
            .disabled = !halted && walk->steps.count == 0 ? "There is no step to undo" : halted};
    case MAZE_SHOW_WAY:
        return (ActionState){.disabled = why_not_guide(scene),
                             .label = walk->guide.way_shown ? "Hide the way" : NULL};
    case MAZE_FOG: return (ActionState){.checked = scene->options.fog};
    case MAZE_GHOST: return (ActionState){.checked = scene->options.ghost};
    default: return (ActionState){.disabled = action < MAZE_FIRST_CURSOR ? halted : NULL};
    }
}

static void walk_or_run(MazeScene *scene, MazeDirection direction, bool run) {
    MazePlay *play = &scene->play;
    const size_t steps = run ? maze_walk_run(&scene->walk, direction)
                             : maze_stride_press(&play->stride, &scene->walk, direction);
    scene->camera.roaming = false;
    if (steps > 0) {
        maze_play_stepped(scene, steps);
    } else if (maze_stride_due(&play->stride, &scene->walk) < 0) {
        play->bump = (MazeMotion){.direction = direction, .start = scene->scene.host->ui->now};
        host_play(scene->scene.host, &MAZE_SOUND_BUMP);
    }
}

static void undo(MazeScene *scene) {
    const MazeRoute *steps = &scene->walk.steps;
    const MazeDirection back = maze_opposite(maze_route_at(steps, steps->count - 1));
    if (!maze_walk_undo(&scene->walk))
        return;
    note_move(scene, back, 1);
    host_play(scene->scene.host, &MAZE_SOUND_UNDO);
}

static void guide(MazeScene *scene, bool whole_way) {
    MazeWalk *walk = &scene->walk;
    Error error;
    scene->revision++;
    if (whole_way ? maze_walk_show_way(walk, !walk->guide.way_shown, &error)
                  : maze_walk_hint(walk, &error)) {
        if (!whole_way)
            scene->camera.roaming = false;
        host_play(scene->scene.host, &MAZE_SOUND_HINT);
    } else {
        host_toast(scene->scene.host, "%s", error.message);
    }
}

static void toggle_pause(MazeScene *scene) {
    scene->play.paused = !scene->play.paused;
    scene->play.stride = (MazeStride){0};
    host_play(scene->scene.host, &MAZE_SOUND_PAUSE);
}

static void toggle_fog(MazeScene *scene) {
    Error error;
    if (!maze_walk_set_fog(&scene->walk, !scene->walk.seen, &error))
        host_toast(scene->scene.host, "%s", error.message);
    scene->options.fog = scene->walk.seen != NULL;
    scene->revision++;
}

static void restart(MazeScene *scene) {
    maze_walk_restart(&scene->walk);
    maze_play_reset(scene);
    host_play(scene->scene.host, &MAZE_SOUND_NEW);
}

static void show_best_times(MazeScene *scene) {
    const BoardKind kind = maze_records_kind(&scene->walk);
    host_show_board(scene->scene.host, &kind);
}

static void perform(MazeScene *scene, int action) {
    switch (action) {
    case MAZE_NEXT: maze_play_next(scene); break;
    case MAZE_RESTART: restart(scene); break;
    case MAZE_LEVELS: maze_make_new(scene, 1); break;
    case MAZE_PAUSE: toggle_pause(scene); break;
    case MAZE_HINT: guide(scene, false); break;
    case MAZE_UNDO: undo(scene); break;
    case MAZE_SHOW_WAY: guide(scene, true); break;
    case MAZE_BEST_TIMES: show_best_times(scene); break;
    case MAZE_FOG: toggle_fog(scene); break;
    case MAZE_GHOST: scene->options.ghost = !scene->options.ghost; break;
    default: break;
    }
}

static void act(MazeScene *scene, int action, bool pressed) {
    MazeDirection direction;
    if (maze_is_arrow(action, MAZE_FIRST_WALK, &direction)) {
        if (pressed)
            walk_or_run(scene, direction, scene->holding);
        else
            maze_stride_release(&scene->play.stride, direction);
    } else if (pressed) {
        if (maze_is_arrow(action, MAZE_FIRST_RUN, &direction))
            walk_or_run(scene, direction, true);
        else
            perform(scene, action);
    }
}

static void advance(MazeScene *scene, int ms) {
    if (!scene->play.paused && maze_stride_advance(&scene->play.stride, &scene->walk, ms) > 0)
        maze_play_stepped(scene, 1);
}

static void let_go(MazeScene *scene) {
    scene->play.stride = (MazeStride){0};
}

const MazeModeVtable MAZE_PLAY_MODE = {.enter = let_go,
                                       .leave = let_go,
                                       .draw_board = maze_play_draw_board,
                                       .draw_figures = maze_play_draw_figures,
                                       .draw_controls = maze_play_draw_controls,
                                       .act = act,
                                       .action_state = action_state,
                                       .advance = advance};
