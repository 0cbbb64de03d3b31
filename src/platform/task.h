/* Work on other threads. A task's function must touch nothing but its context, and its starter must
 * leave that context alone until task_is_done says so. The window is woken when a task ends. */
#pragma once

#include "base/common.h"

typedef struct Task Task;

/* Where no thread can be had, the work is done before this returns. */
Task *task_start(void (*work)(void *context), void *context);
bool task_is_done(const Task *task);

/* Waits for the work to end and releases the task. NULL is allowed. */
void task_finish(Task *task);

/* Waits until no task of the whole program is at work, and returns how many have ever ended. With
 * this, a test on a clock of its own does not depend on how fast the threads are. */
int task_wait_for_all(void);

/* Calls work(context, index, worker) for each index below `count`, spread over the processor's
 * cores, and returns when all are done. `worker` is below task_workers(), for scratch space of its
 * own. */
void task_for_each(int count, void (*work)(void *context, int index, int worker), void *context);
int task_workers(void);
