#include "games/maze/scene/job.h"

#include "games/maze/scene/actions.h"
#include "ui/art.h"

enum { PROGRESS_MS = 100 };

static void run(Task *task, void *context) {
    MazeJob *job = context;
    job->worked = job->work(job, task);
}

void maze_job_start(MazeScene *scene, MazeJob *job) {
    maze_job_drop(scene);
    scene->job = job;
    job->task = task_start(run, job);
}

static bool conclude(MazeScene *scene, MazeJob *job, Error *error) {
    if (error)
        *error = job->error;
    const bool done =
        atomic_load(&job->cancelled) || (job->worked && job->finish(job, scene, error));
    job->release(job);
    free(job);
    return done;
}

bool maze_job_do(MazeScene *scene, MazeJob *job, Error *error) {
    run(NULL, job);
    return conclude(scene, job, error);
}

void maze_job_cancel(MazeScene *scene) {
    if (scene->job)
        atomic_store(&scene->job->cancelled, true);
}

static void wait_for_job(MazeScene *scene) {
    MazeJob *job = scene->job;
    const char *failure = job->failure;
    Error error;
    task_finish(job->task);
    scene->job = NULL;
    if (!conclude(scene, job, &error))
        host_alert(scene->scene.host, failure, &error);
}

void maze_job_drop(MazeScene *scene) {
    maze_job_cancel(scene);
    if (scene->job)
        wait_for_job(scene);
}

void maze_job_poll(MazeScene *scene) {
    if (scene->job && task_is_done(scene->job->task))
        wait_for_job(scene);
}

void maze_job_draw(MazeScene *scene, Ui *ui, Rect rect) {
    MazeJob *job = scene->job;
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    Rect room = ui_banner(ui, rect, atomic_load(&job->cancelled) ? "Stopping" : job->title,
                          ui->theme->ink, NULL, SPACE_MARGIN + CONTROL_HEIGHT);
    ui_progress(ui, cut_top(&room, SPACE, SPACE_GAP), task_progress(job->task));
    host_button(scene->scene.host, room, MAZE_CANCEL, NULL, BUTTON_PLAIN);
    ui_wake_in(ui, PROGRESS_MS);
}
