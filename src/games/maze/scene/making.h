/* Generating a maze for the window: at once where that is quick, and otherwise as a job. A zeroed
 * MazeMaking is idle. */
#pragma once

#include "engine/job.h"
#include "games/maze/rules/carver.h"

typedef struct {
    Job job;
    Maze maze; /* its owner may take it once it is done */
    MazeCarver carver;
} MazeMaking;

/* Stops any earlier work, and takes over a maze that has all its walls. Gives JOB_DONE, JOB_FAILED
 * with the job's error, or JOB_RUNNING: then poll the job. */
JobStatus maze_making_start(MazeMaking *making, Maze *maze, const MazeRecipe *recipe);

/* Stops the work and releases what it holds. */
void maze_making_stop(MazeMaking *making);
