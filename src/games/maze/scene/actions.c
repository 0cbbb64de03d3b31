#include "games/maze/scene/actions.h"

#include "games/maze/scene/files.h"
#include "games/maze/scene/job.h"
#include "games/maze/scene/making.h"

enum { LOOPS_STEP = PERCENT / (MAZE_LOOP_CHOICES - 1) };

bool maze_is_arrow(int action, int first, MazeDirection *direction) {
    static const MazeDirection DIRECTIONS[] = {MAZE_WEST, MAZE_NORTH, MAZE_SOUTH, MAZE_EAST};
    if (!action_is_among(action, first, MAZE_DIRECTIONS))
        return false;
    *direction = DIRECTIONS[action - first];
    return true;
}

uint32_t maze_context(const Scene *base) {
    const MazeScene *scene = (const MazeScene *)base;
    if (scene->job)
        return IN_JOB;
    if (scene->mode == MODE_PLAY)
        return maze_walk_is_won(&scene->walk) ? IN_WON : IN_WALK;
    if (scene->mode == MODE_WATCH)
        return scene->watch.stage == STAGE_HEAT ? IN_HEAT : IN_STEPS;
    return IN_EDIT;
}

static bool is_shared(int action) {
    return MAZE_ACTIONS[action].contexts == 0;
}

static bool is_checked(const MazeScene *scene, int action) {
    const MazeOptions *options = &scene->options;
    const int size = maze_size_index(options->size);
    if (action == MAZE_MINIMAP)
        return options->minimap;
    if (action == MAZE_WITH_SOLUTION)
        return options->with_solution;
    return action == MAZE_PLAY + (int)scene->mode ||
           action == MAZE_FIRST_GENERATOR + (int)options->generator ||
           (action == (size < 0 ? MAZE_CUSTOM_SIZE : MAZE_FIRST_SIZE + size) &&
            scene->walk.origin.level == 0) ||
           (action == MAZE_FIRST_LOOPS + options->loops / LOOPS_STEP &&
            options->loops % LOOPS_STEP == 0);
}

static const char *why_too_large(const MazeScene *scene, int action) {
    const Maze *maze = maze_scene_maze(scene);
    const bool karel = action == MAZE_OPEN_IN_KAREL || action == MAZE_FIRST_EXPORT + EXPORT_KAREL;
    if (karel && !maze_export_check(maze, EXPORT_KAREL, NULL))
        return "A Karel world is at most 500 × 500";
    if (action == MAZE_FIRST_EXPORT + EXPORT_PNG && !maze_export_check(maze, EXPORT_PNG, NULL)) {
        return "This maze is too large for a PNG: use SVG";
    }
    return NULL;
}

ActionState maze_action_state(const Scene *base, int action) {
    const MazeScene *scene = (const MazeScene *)base;
    if (action == MAZE_CANCEL)
        return (ActionState){.disabled = scene->job ? NULL : "There is nothing to cancel"};
    if (action == MAZE_HOLD)
        return (ActionState){0};
    ActionState state = is_shared(action) ? (ActionState){.disabled = why_too_large(scene, action),
                                                          .checked = is_checked(scene, action)}
                                          : maze_mode(scene)->action_state(scene, action);
    if (action == MAZE_NEW && scene->walk.origin.level > 0)
        state.label = maze_play_has_next_level(scene) ? "Next level" : "New run";
    if (scene->job)
        state.disabled = "Wait for the work in hand, or cancel it";
    else if (!state.disabled && !is_shared(action) &&
             !(MAZE_ACTIONS[action].contexts & maze_context(base)))
        state.disabled = "";
    return state;
}

static bool draw_size_dialog(Scene *base, Ui *ui, Rect body) {
    MazeScene *scene = (MazeScene *)base;
    const Reply reply = maze_size_form(ui, body, &scene->custom);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(base->host);
        scene->options.size = scene->custom;
        maze_make_new(scene, 0);
    }
    return reply == REPLY_NONE;
}

static void ask_for_size(MazeScene *scene) {
    scene->custom = scene->options.size;
    host_dialog(scene->scene.host, &(DialogRequest){.title = "Custom size",
                                                    .width = MAZE_SIZE_FORM_WIDTH,
                                                    .height = MAZE_SIZE_FORM_HEIGHT,
                                                    .draw = draw_size_dialog,
                                                    .focus = "Columns"});
}

void maze_set_loops(Scene *base, int loops) {
    MazeScene *scene = (MazeScene *)base;
    const MazeOptions before = scene->options;
    if (loops == before.loops)
        return;
    scene->options.loops = loops;
    maze_options_write(base->host->settings, &before, &scene->options);
    maze_make_again(scene);
}

static void choose(MazeScene *scene, int action) {
    MazeOptions *options = &scene->options;
    MazeDirection direction;
    if (maze_is_arrow(action, MAZE_FIRST_PAN, &direction)) {
        maze_camera_pan(&scene->camera, direction);
    } else if (action_is_among(action, MAZE_FIRST_SAMPLE, MAZE_SAMPLE_COUNT)) {
        maze_files_open_sample(scene, MAZE_ACTIONS[action].id, MAZE_ACTIONS[action].label);
    } else if (action_is_among(action, MAZE_FIRST_EXPORT, MAZE_EXPORT_COUNT)) {
        maze_files_export(scene, (MazeExportKind)(action - MAZE_FIRST_EXPORT));
    } else if (action_is_among(action, MAZE_FIRST_SIZE, MAZE_SIZE_COUNT)) {
        options->size = MAZE_SIZES[action - MAZE_FIRST_SIZE];
        maze_make_new(scene, 0);
    } else if (action_is_among(action, MAZE_FIRST_LOOPS, MAZE_LOOP_CHOICES)) {
        maze_set_loops(&scene->scene, (action - MAZE_FIRST_LOOPS) * LOOPS_STEP);
    } else if (action != MAZE_FIRST_GENERATOR + (int)options->generator) {
        options->generator = (MazeGenerator)(action - MAZE_FIRST_GENERATOR);
        if (scene->mode == MODE_WATCH)
            scene->watch.stage = STAGE_MAKE;
        maze_make_again(scene);
    }
}

static void perform(MazeScene *scene, int action) {
    switch (action) {
    case MAZE_NEW: maze_play_next(scene); break;
    case MAZE_SAVE_FILE: maze_files_export(scene, EXPORT_MAZE); break;
    case MAZE_WITH_SOLUTION: scene->options.with_solution = !scene->options.with_solution; break;
    case MAZE_OPEN_IN_KAREL: maze_files_open_in_karel(scene); break;
    case MAZE_PLAY:
    case MAZE_WATCH:
    case MAZE_EDIT: maze_scene_switch(scene, (MazeMode)(action - MAZE_PLAY)); break;
    case MAZE_ZOOM_IN:
    case MAZE_ZOOM_OUT:
    case MAZE_ZOOM_USUAL:
    case MAZE_ZOOM_WHOLE:
        maze_camera_zoom(&scene->camera, (MazeZoom)(action - MAZE_ZOOM_IN));
        break;
    case MAZE_MINIMAP: scene->options.minimap = !scene->options.minimap; break;
    case MAZE_CUSTOM_SIZE: ask_for_size(scene); break;
    default: choose(scene, action); break;
    }
}

void maze_act(Scene *base, int action, bool pressed) {
    MazeScene *scene = (MazeScene *)base;
    const MazeOptions before = scene->options;
    if (action == MAZE_HOLD)
        scene->holding = pressed;
    else if (action == MAZE_CANCEL && pressed)
        maze_job_cancel(scene);
    else if (!is_shared(action))
        maze_mode(scene)->act(scene, action, pressed);
    else if (pressed)
        perform(scene, action);
    maze_options_write(base->host->settings, &before, &scene->options);
}
