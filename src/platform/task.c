#include "platform/task.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdatomic.h>

enum {
    MAX_WORKERS = 32,
    STACK_BYTES = 8 * MIB,
};

struct Task {
    void (*work)(void *context);
    void *context;
    SDL_Thread *thread;
    atomic_bool done;
};

static atomic_int tasks_started;
static atomic_int tasks_ended;

static int run_task(void *data) {
    Task *task = data;
    task->work(task->context);
    atomic_store(&task->done, true);
    atomic_fetch_add(&tasks_ended, 1);
    if (SDL_WasInit(SDL_INIT_VIDEO))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

Task *task_start(void (*work)(void *context), void *context) {
    Task *task = NEW(Task);
    task->work = work;
    task->context = context;
    atomic_fetch_add(&tasks_started, 1);
    task->thread = SDL_CreateThreadWithStackSize(run_task, "task", STACK_BYTES, task);
    if (!task->thread)
        run_task(task);
    return task;
}

bool task_is_done(const Task *task) {
    return atomic_load(&task->done);
}

void task_finish(Task *task) {
    if (!task)
        return;
    SDL_WaitThread(task->thread, NULL);
    free(task);
}

int task_wait_for_all(void) {
    while (atomic_load(&tasks_ended) != atomic_load(&tasks_started))
        SDL_Delay(1);
    return atomic_load(&tasks_ended);
}

typedef struct {
    void (*work)(void *context, int index, int worker);
    void *context;
    int count;
    atomic_int next_index;
    atomic_int next_worker;
} Batch;

static int run_batch(void *data) {
    Batch *batch = data;
    const int worker = atomic_fetch_add(&batch->next_worker, 1);
    for (int index; (index = atomic_fetch_add(&batch->next_index, 1)) < batch->count;) {
        batch->work(batch->context, index, worker);
    }
    return 0;
}

int task_workers(void) {
    const int cores = SDL_GetCPUCount();
    return CLAMP(cores, 1, MAX_WORKERS);
}

void task_for_each(int count, void (*work)(void *context, int index, int worker), void *context) {
    Batch batch = {.work = work, .context = context, .count = count};
    SDL_Thread *threads[MAX_WORKERS];
    const int helpers = MIN(task_workers(), count) - 1;
    for (int i = 0; i < helpers; i++)
        threads[i] = SDL_CreateThreadWithStackSize(run_batch, "batch", STACK_BYTES, &batch);
    run_batch(&batch);
    for (int i = 0; i < helpers; i++)
        SDL_WaitThread(threads[i], NULL);
}
