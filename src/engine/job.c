#include "engine/job.h"

#include "ui/art.h"

enum { BANNER_REFRESH_MS = 100 };

static bool note_progress(void *context, double share) {
    Job *job = context;
    if (share >= 0)
        atomic_store(&job->share, (float)MIN(share, 1));
    return !atomic_load(&job->cancelled);
}

static void run(void *context) {
    Job *job = context;
    const Progress progress = {.callback = note_progress, .context = job};
    job->succeeded = job->work(job->context, progress, &job->error);
}

void job_start(Job *job, const char *title, JobWork work, void *context) {
    job_stop(job);
    *job = (Job){.title = title, .work = work, .context = context};
    job->task = task_start(run, job);
}

bool job_is_running(const Job *job) {
    return job->task != NULL;
}

float job_share(const Job *job) {
    return atomic_load(&job->share);
}

JobStatus job_wait(Job *job) {
    if (!job_is_running(job))
        return JOB_IDLE;
    task_finish(job->task);
    job->task = NULL;
    if (atomic_load(&job->cancelled))
        return JOB_CANCELLED;
    return job->succeeded ? JOB_DONE : JOB_FAILED;
}

JobStatus job_poll(Job *job) {
    if (job_is_running(job) && !task_is_done(job->task))
        return JOB_RUNNING;
    return job_wait(job);
}

void job_cancel(Job *job) {
    if (job_is_running(job))
        atomic_store(&job->cancelled, true);
}

void job_stop(Job *job) {
    job_cancel(job);
    job_wait(job);
}

void job_draw_banner(const Job *job, Host *host, Rect rect, int cancel_action) {
    Ui *ui = host->ui;
    const char *title = atomic_load(&job->cancelled) ? "Stopping" : job->title;
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    Rect room = ui_banner(ui, rect, title, ui->theme->ink, NULL, SPACE_MARGIN + CONTROL_HEIGHT);
    ui_progress(ui, cut_top(&room, SPACE, SPACE_GAP), job_share(job));
    host_button(host, room, cancel_action, NULL, BUTTON_PLAIN);
    ui_wake_in(ui, BANNER_REFRESH_MS);
}
