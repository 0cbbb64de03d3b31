/* Long work on a worker, during which the board shows its progress and a way to cancel. A kind of
 * job embeds MazeJob as its first member. The scene runs one at a time, and takes it over when it
 * starts. */
#pragma once

#include "games/maze/scene/scene.h"
#include "platform/task.h"

#include <stdatomic.h>

struct MazeJob {
    /* "Making the maze", "The maze could not be made" */
    const char *title;
    const char *failure;
    bool (*work)(MazeJob *job,
                 Task *task); /* touches nothing but the job; false with the error set */
    bool (*finish)(MazeJob *job, MazeScene *scene,
                   Error *error);  /* unless it failed or was cancelled */
    void (*release)(MazeJob *job); /* what the job holds, but not the job */
    atomic_bool cancelled;
    bool worked;
    Error error;
    Task *task;
};

void maze_job_start(MazeScene *scene, MazeJob *job);

/* Does all of a job here and now, and frees it. */
bool maze_job_do(MazeScene *scene, MazeJob *job, Error *error);

/* Asks the job to stop. Dropping it also waits until it has. Neither needs there to be one. */
void maze_job_cancel(MazeScene *scene);
void maze_job_drop(MazeScene *scene);

/* Finishes the job if its work is done. */
void maze_job_poll(MazeScene *scene);
void maze_job_draw(MazeScene *scene, Ui *ui, Rect rect);
