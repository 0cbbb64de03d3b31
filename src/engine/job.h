/* Long work on a worker thread while the window stays live: its progress, a way to cancel it, and
 * the banner that shows both. The owner keeps the Job and the work's context, and polls once a
 * frame. A zeroed Job is idle. It must not move while it runs; job_stop ends that. */
#pragma once

#include "base/progress.h"
#include "engine/host.h"
#include "platform/task.h"

#include <stdatomic.h>

/* Touches nothing but its context. The owner leaves that alone while the job runs, except for
 * parts that the work publishes through an atomic, such as the finished rows of a table. On
 * failure, returns false with the error set. */
typedef bool (*JobWork)(void *context, Progress progress, Error *error);

typedef enum {
    JOB_IDLE,
    JOB_RUNNING,
    JOB_DONE,
    JOB_FAILED,
    JOB_CANCELLED, /* whatever the work returned */
} JobStatus;

typedef struct {
    Error error; /* why it failed; the other members are job.c's */
    const char *title;
    JobWork work;
    void *context;
    Task *task;
    bool succeeded;
    atomic_bool cancelled;
    _Atomic float share;
} Job;

/* Stops any work that the job still has, then starts this. `title` is a constant for the banner,
 * such as "Making the maze", or NULL if there will be none. */
void job_start(Job *job, const char *title, JobWork work, void *context);

/* True from job_start until job_poll, job_wait or job_stop has seen the end. */
bool job_is_running(const Job *job);
float job_share(const Job *job);

/* Both give the ending once. The context is then the owner's again, and the job is idle. */
JobStatus job_poll(Job *job);
JobStatus job_wait(Job *job);

/* job_cancel asks the work to stop and returns at once; job_stop also waits until it has. Both do
 * nothing to an idle job. */
void job_cancel(Job *job);
void job_stop(Job *job);

/* Covers `rect` with the title, a bar and a button for the action that calls job_cancel. It asks
 * for frames while the bar moves. */
void job_draw_banner(const Job *job, Host *host, Rect rect, int cancel_action);
