#include "games/maze/scene/scene.h"

#include "base/path.h"
#include "games/maze/rules/levels.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/files.h"
#include "games/maze/scene/job.h"
#include "games/maze/scene/making.h"
#include "games/maze/scene/panel.h"
#include "ui/art.h"

enum {
    SHARED_SEED,
    SHARED_COLS,
    SHARED_ROWS,
    SHARED_GENERATOR,
    SHARED_LOOPS,
    SHARED_FOG,
    SHARED_LEVEL,
    SHARED_COUNT
};
static const float SIDE_WIDTH = 280;

const MazeModeVtable *maze_mode(const MazeScene *scene) {
    static const MazeModeVtable *const MODES[MODE_COUNT] = {&MAZE_PLAY_MODE, &MAZE_WATCH_MODE,
                                                            &MAZE_EDIT_MODE};
    return MODES[scene->mode];
}

const Maze *maze_scene_maze(const MazeScene *scene) {
    return scene->mode == MODE_EDIT ? &scene->edit.editor.maze : &scene->walk.maze;
}

static void enter(MazeScene *scene, MazeMode mode) {
    scene->mode = mode;
    scene->revision++;
    maze_mode(scene)->enter(scene);
}

static void replace_walk(MazeScene *scene, const MazeWalk *walk) {
    const MazeRecipe *recipe = &walk->origin.recipe;
    maze_walk_free(&scene->walk);
    scene->walk = *walk;
    scene->options.fog = walk->seen != NULL;
    if (walk->origin.generated) {
        if (walk->origin.level == 0)
            scene->options.size = (MazeSize){.cols = recipe->cols, .rows = recipe->rows};
        scene->options.generator = recipe->generator;
        scene->options.loops = recipe->loops;
    }
    maze_play_reset(scene);
}

static void adopt(MazeScene *scene, const MazeWalk *walk, MazeMode mode) {
    maze_job_drop(scene);
    maze_mode(scene)->leave(scene);
    maze_editor_free(&scene->edit.editor);
    replace_walk(scene, walk);
    maze_camera_reset(&scene->camera);
    enter(scene, mode);
}

static bool start_walk(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, bool fog,
                       Error *error) {
    if (!maze_walk_start(walk, maze, origin, error))
        return false;
    if (maze_walk_set_fog(walk, fog, error))
        return true;
    maze_walk_free(walk);
    return false;
}

bool maze_scene_begin(MazeScene *scene, Maze *maze, const MazeOrigin *origin, bool fog,
                      Error *error) {
    MazeWalk walk;
    if (!start_walk(&walk, maze, origin, fog, error))
        return false;
    walk.blind = fog;
    adopt(scene, &walk, scene->mode);
    return true;
}

/* The editor keeps its history, so that a maze can be tried and then changed back. */
static bool walk_on_draft(MazeScene *scene, Error *error) {
    const MazeOrigin origin = {.name = scene->walk.origin.generated ? format_label("Your maze")
                                                                    : scene->walk.origin.name};
    Maze maze;
    MazeWalk walk;
    if (!maze_copy(&maze, &scene->edit.editor.maze, error) ||
        !start_walk(&walk, &maze, &origin, scene->options.fog, error))
        return false;
    host_keep_for_undo(scene->scene.host);
    replace_walk(scene, &walk);
    return true;
}

void maze_scene_switch(MazeScene *scene, MazeMode mode) {
    Error error;
    if (mode == scene->mode)
        return;
    if (maze_edit_has_draft(scene) && !walk_on_draft(scene, &error)) {
        host_alert(scene->scene.host, "The maze cannot be used", &error);
        return;
    }
    maze_mode(scene)->leave(scene);
    if (mode == MODE_WATCH || scene->mode == MODE_WATCH)
        maze_camera_reset(&scene->camera);
    scene->camera.roaming = false;
    enter(scene, mode);
}

static void destroy(Scene *base) {
    MazeScene *scene = (MazeScene *)base;
    maze_job_drop(scene);
    maze_mode(scene)->leave(scene);
    maze_editor_free(&scene->edit.editor);
    maze_ghost_free(&scene->play.ghost);
    maze_camera_free(&scene->camera);
    maze_walk_free(&scene->walk);
    free(scene);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    MazeScene *scene = (MazeScene *)base;
    Rect rest = rect_inset(area, SPACE_MARGIN, SPACE_MARGIN);
    const Rect side = cut_right(&rest, SIDE_WIDTH, SPACE_MARGIN);
    const Rect board = ui_panel(ui, rest, NULL);
    maze_job_poll(scene);
    if (scene->job)
        maze_job_draw(scene, ui, board);
    else
        maze_mode(scene)->draw_board(scene, ui, board);
    maze_panel_draw(scene, ui, side);
}

static void advance(Scene *base, int ms) {
    MazeScene *scene = (MazeScene *)base;
    if (!scene->job)
        maze_mode(scene)->advance(scene, ms);
}

static void suspend(Scene *base, bool suspended) {
    MazeScene *scene = (MazeScene *)base;
    scene->suspended = suspended;
    scene->holding = false;
    scene->play.stride = (MazeStride){0};
}

static const char *unsaved(const Scene *base) {
    const MazeEdit *edit = &((const MazeScene *)base)->edit;
    const bool changed = edit->editor.undo.count > 0 && edit->editor.revision != edit->written;
    return changed ? "The maze that you edited has not been saved as a maze file." : NULL;
}

static bool in_progress(const Scene *base) {
    const MazeScene *scene = (const MazeScene *)base;
    const MazeWalk *walk = &scene->walk;
    if (maze_edit_has_draft(scene) || unsaved(base))
        return true;
    if (maze_walk_is_won(walk))
        return walk->origin.level > 0 && walk->origin.level < MAZE_LAST_LEVEL;
    return walk->started || !walk->origin.generated || walk->origin.level > 1;
}

static Label progress(const Scene *base) {
    const MazeScene *scene = (const MazeScene *)base;
    const MazeWalk *walk = &scene->walk;
    const Label size =
        maze_size_label((MazeSize){.cols = walk->maze.cols, .rows = walk->maze.rows});
    if (maze_edit_has_draft(scene))
        return format_label("Editing %s", size.text);
    if (walk->origin.level > 0)
        return format_label("Level %d, %s", walk->origin.level, size.text);
    return format_label("%s on %s%s", format_clock(walk->clock_ms).text, size.text,
                        maze_walk_is_won(walk) ? ", solved" : "");
}

static void save(const Scene *base, cJSON *state) {
    const MazeScene *scene = (const MazeScene *)base;
    maze_save(&scene->walk, state);
    maze_save_mode(scene->mode, maze_edit_has_draft(scene) ? &scene->edit.editor.maze : NULL,
                   state);
}

static bool load(Scene *base, const cJSON *state, Error *error) {
    MazeScene *scene = (MazeScene *)base;
    MazeWalk walk;
    MazeMode mode = MODE_PLAY;
    Maze draft = {0};
    if (!maze_load(state, &walk, error))
        return false;
    if (!maze_load_mode(state, &walk, &mode, &draft, error)) {
        maze_free(&draft);
        maze_walk_free(&walk);
        return false;
    }
    adopt(scene, &walk, mode);
    scene->walk.aid = walk.aid;
    scene->play.paused = !maze_walk_is_won(&scene->walk);
    scene->watch.running = false;
    if (draft.cols > 0 && scene->mode == MODE_EDIT) {
        maze_editor_replace(&scene->edit.editor, &draft);
        maze_edit_changed(scene);
    }
    maze_free(&draft);
    return true;
}

/* A game from outside is for playing, whichever screen was in front. */
static bool make_to_play(MazeScene *scene, const MazeOrigin *origin, bool fog, Error *error) {
    if (!maze_check_size(origin->recipe.cols, origin->recipe.rows, MAZE_MAX_PLAYED_SQUARES, error))
        return false;
    maze_mode(scene)->leave(scene);
    enter(scene, MODE_PLAY);
    return maze_make(scene, origin, fog, error);
}

/* With a seed, nothing that is remembered but the size has a say, so the maze is the one that
 * `generate` makes. */
static bool launch(Scene *base, const Args *args, Error *error) {
    MazeOptions usual = maze_options_read(base->host->settings);
    if (args_has(args, "--seed"))
        usual = (MazeOptions){.size = usual.size};
    const MazeRecipe recipe = {
        .cols = (int)args_int(args, "--cols", usual.size.cols),
        .rows = (int)args_int(args, "--rows", usual.size.rows),
        .seed = args_seed(args, "--seed", host_seed(base->host)),
        .generator = (MazeGenerator)args_choice(args, "--generator", (int)usual.generator),
        .loops = (int)args_int(args, "--loops", usual.loops)};
    return make_to_play((MazeScene *)base, &(MazeOrigin){.generated = true, .recipe = recipe},
                        usual.fog || args_has(args, "--fog"), error);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    return maze_files_open((MazeScene *)base, path_name(path), text, error) ||
           error_in_file(error, path);
}

/* Values of 0 at the end are left out, which keeps the usual code short. */
static Share share(const Scene *base) {
    const MazeScene *scene = (const MazeScene *)base;
    const MazeOrigin *origin = &scene->walk.origin;
    const MazeRecipe *recipe = &origin->recipe;
    if (!origin->generated || maze_edit_has_draft(scene))
        return (Share){0};
    Share shared = {.values = {recipe->seed, (uint64_t)recipe->cols, (uint64_t)recipe->rows,
                               recipe->generator, (uint64_t)recipe->loops, scene->walk.seen != NULL,
                               (uint64_t)origin->level},
                    .count = SHARED_COUNT};
    while (shared.values[shared.count - 1] == 0)
        shared.count--;
    return shared;
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    static const uint64_t MOST[SHARED_COUNT] = {
        UINT64_MAX, MAZE_MAX_PLAYED_SQUARES, MAZE_MAX_PLAYED_SQUARES, GENERATOR_COUNT - 1, PERCENT,
        1,          MAZE_LAST_LEVEL};
    uint64_t values[SHARED_COUNT] = {0};
    bool sound = shared->count > SHARED_ROWS && shared->count <= SHARED_COUNT;
    for (int i = 0; sound && i < shared->count; i++) {
        values[i] = shared->values[i];
        sound = values[i] <= MOST[i];
    }
    if (!sound)
        return error_set(error, "this code does not describe a maze that this Quadrille can make");
    const MazeRecipe recipe = {.cols = (int)values[SHARED_COLS],
                               .rows = (int)values[SHARED_ROWS],
                               .seed = values[SHARED_SEED],
                               .generator = (MazeGenerator)values[SHARED_GENERATOR],
                               .loops = (int)values[SHARED_LOOPS]};
    return make_to_play(
        (MazeScene *)base,
        &(MazeOrigin){.generated = true, .recipe = recipe, .level = (int)values[SHARED_LEVEL]},
        values[SHARED_FOG], error);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = maze_act,
    .action_state = maze_action_state,
    .context = maze_context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .open = open_file,
    .start_shared = start_shared,
    .share = share,
    .unsaved = unsaved,
};

Scene *maze_scene_create(Host *host) {
    static const MazeOrigin STAND_IN = {.generated = true, .recipe = {.cols = 2, .rows = 1}};
    const MazeOptions options = maze_options_read(host->settings);
    MazeScene *scene = NEW(MazeScene);
    scene->scene = (Scene){.vtable = &VTABLE, .host = host};
    /* There is always a walk, even while a large maze is being made. Without room for two squares
     * the program ends, as memory_new does. */
    if (!maze_make(scene, &STAND_IN, false, NULL))
        abort();
    scene->options = options;
    maze_make(
        scene,
        &(MazeOrigin){.generated = true, .recipe = maze_options_recipe(&options, host_seed(host))},
        options.fog, NULL);
    return &scene->scene;
}
