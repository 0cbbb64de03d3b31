#include "games/maze/scene/making.h"

#include "games/maze/rules/levels.h"
#include "games/maze/scene/job.h"
#include "games/maze/scene/sounds.h"
#include "platform/clock.h"

enum {
    STEPS_AT_ONCE = 1 << 17,
    LONGEST_WAIT_MS = 100,
};

typedef struct {
    MazeJob job;
    Maze maze;
    MazeCarver carver;
    MazeOrigin origin;
    bool fog;
} Making;

static bool work(MazeJob *job, Task *task) {
    MazeCarver *carver = &((Making *)job)->carver;
    while (!atomic_load(&job->cancelled) &&
           maze_carver_run(carver, STEPS_AT_ONCE, &job->error) == CARVING) {
        task_set_progress(task, maze_carver_progress(carver));
    }
    return carver->status == CARVED;
}

static bool finish_walk(MazeJob *job, MazeScene *scene, Error *error) {
    Making *making = (Making *)job;
    return maze_scene_begin(scene, &making->maze, &making->origin, making->fog, error);
}

static bool finish_draft(MazeJob *job, MazeScene *scene, Error *error) {
    (void)error;
    maze_editor_replace(&scene->edit.editor, &((Making *)job)->maze);
    maze_edit_changed(scene);
    return true;
}

static void release(MazeJob *job) {
    maze_carver_free(&((Making *)job)->carver);
    maze_free(&((Making *)job)->maze);
}

/* Takes over a maze that has all its walls. */
static bool carve(MazeScene *scene, const Making *plan, Error *error) {
    Making *making = memory_copy(plan, sizeof *plan);
    MazeJob *job = &making->job;
    job->title = "Making the maze";
    job->failure = "The maze could not be made";
    job->work = work;
    job->release = release;
    maze_job_drop(scene);
    maze_carver_start(&making->carver, &making->maze, &making->origin.recipe, false, &job->error);
    const int64_t deadline = clock_ms() + LONGEST_WAIT_MS;
    while (maze_carver_run(&making->carver, STEPS_AT_ONCE, &job->error) == CARVING) {
        if (clock_ms() < deadline)
            continue;
        maze_job_start(scene, job);
        return true;
    }
    return maze_job_do(scene, job, error);
}

bool maze_make(MazeScene *scene, const MazeOrigin *origin, bool fog, Error *error) {
    const MazeRecipe *recipe = &origin->recipe;
    Making plan = {.job.finish = finish_walk, .origin = *origin, .fog = fog};
    return maze_check_size(recipe->cols, recipe->rows, MAZE_MAX_PLAYED_SQUARES, error) &&
           maze_create(&plan.maze, recipe->cols, recipe->rows, error) && carve(scene, &plan, error);
}

static void announce(Host *host, bool made, const Error *error) {
    if (made)
        host_play(host, &MAZE_SOUND_NEW);
    else
        host_alert(host, "The maze could not be made", error);
}

void maze_make_this(MazeScene *scene, const MazeOrigin *origin) {
    Error error;
    announce(scene->scene.host, maze_make(scene, origin, scene->options.fog, &error), &error);
}

void maze_make_new(MazeScene *scene, int level) {
    Host *host = scene->scene.host;
    const MazeRecipe recipe = maze_options_recipe(&scene->options, host_seed(host));
    if (level == 0)
        maze_size_remember(host->settings, scene->options.size);
    maze_make_this(scene,
                   &(MazeOrigin){.generated = true,
                                 .recipe = level > 0 ? maze_level_recipe(recipe, level) : recipe,
                                 .level = level});
}

void maze_make_in_draft(MazeScene *scene) {
    Host *host = scene->scene.host;
    Making plan = {.job.finish = finish_draft,
                   .origin.recipe = maze_options_recipe(&scene->options, host_seed(host))};
    Error error;
    const bool copied = maze_copy(&plan.maze, &scene->edit.editor.maze, &error);
    if (copied)
        maze_close_all(&plan.maze);
    announce(host, copied && carve(scene, &plan, &error), &error);
}

void maze_make_again(MazeScene *scene) {
    Host *host = scene->scene.host;
    const MazeWalk *walk = &scene->walk;
    if (scene->mode == MODE_EDIT)
        return;
    if (!walk->origin.generated) {
        if (scene->mode == MODE_WATCH)
            maze_mode(scene)->enter(scene);
        else
            host_toast(host, "That is for the next new maze");
        return;
    }
    /* Nothing of an untouched maze is known, so it can keep its seed, and a slider shows just what
     * it changes. */
    const bool untouched = !walk->started && walk->origin.level <= 1;
    const bool same_seed =
        untouched && (scene->mode == MODE_WATCH || (walk->aid == AID_NONE && !walk->seen));
    const MazeRecipe recipe = maze_options_recipe(
        &scene->options, same_seed ? walk->origin.recipe.seed : host_seed(host));
    const MazeOrigin origin = {.generated = true,
                               .recipe =
                                   walk->origin.level > 0 ? maze_level_recipe(recipe, 1) : recipe,
                               .level = MIN(walk->origin.level, 1)};
    Error error;
    if (!untouched)
        host_keep_for_undo(host);
    if (!maze_make(scene, &origin, scene->options.fog, &error))
        announce(host, false, &error);
}
