#include "games/maze/scene/making.h"

#include "platform/clock.h"

enum {
    STEPS_AT_ONCE = 1 << 17,
    LONGEST_WAIT_US = 100000,
};

static bool carve(void *context, Progress progress, Error *error) {
    return maze_carver_finish(context, progress, error);
}

/* The size alone does not tell how long a generator takes. So the work begins on this thread, and
 * moves to a worker only if it lasts: no banner flashes up for a maze that is made in a blink. */
JobStatus maze_making_start(MazeMaking *making, Maze *maze, const MazeRecipe *recipe) {
    MazeCarver *carver = &making->carver;
    Error *error = &making->job.error;
    maze_making_stop(making);
    making->maze = *maze;
    *maze = (Maze){0};
    if (!maze_carver_start(carver, &making->maze, recipe, false, error))
        return JOB_FAILED;
    const int64_t deadline = clock_us() + LONGEST_WAIT_US;
    while (maze_carver_run(carver, STEPS_AT_ONCE, error) == CARVING) {
        if (clock_us() >= deadline) {
            job_start(&making->job, "Making the maze", carve, carver);
            return JOB_RUNNING;
        }
    }
    return carver->status == CARVED ? JOB_DONE : JOB_FAILED;
}

void maze_making_stop(MazeMaking *making) {
    job_stop(&making->job);
    maze_carver_free(&making->carver);
    maze_free(&making->maze);
    making->carver = (MazeCarver){0};
}
