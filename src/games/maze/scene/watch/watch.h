/* Watch: a maze being made or solved step by step, or its heat map. A MazeWatch borrows the
 * host, the camera and the maze. It owns the rest, which is nothing once it is closed. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/heat.h"
#include "games/maze/rules/walk.h"
#include "games/maze/scene/options.h"
#include "games/maze/scene/view/camera.h"

typedef enum { STAGE_MAKE, STAGE_SOLVE, STAGE_RACE, STAGE_HEAT } MazeStage;

typedef struct {
    MazeSolver solver;
    MazeSearch search;
    MazeLinks way; /* once it is found */
} MazeLane;

typedef struct {
    Host *host;
    MazeCamera *camera;
    const Maze *maze;
    MazeRecipe recipe; /* for STAGE_MAKE */
    MazeStage stage;

    Maze carved;
    MazeCarver carver;
    MazeLane lanes[2];
    int lane_count;
    MazeHeat heat;
    bool ready; /* false if there was no memory for it */
    bool running;
    bool rushing; /* as fast as frames allow, whatever the chosen speed */
    /* A step back is all the steps before it again. In a huge maze those take several frames. */
    uint64_t catching_up;
    int64_t owed; /* thousandths of a step */
} MazeWatch;

/* Starts its stage on a maze. The recipe's generator works inside that maze's shape. */
void maze_watch_open(MazeWatch *watch, const Maze *maze, const MazeRecipe *recipe,
                     const MazeOptions *options);
void maze_watch_close(MazeWatch *watch);

/* Watch's own actions. Some choose the solvers or the speed in `options`. */
void maze_watch_press(MazeWatch *watch, MazeOptions *options, int action);
ActionState maze_watch_action_state(const MazeWatch *watch, const MazeOptions *options, int action);

void maze_watch_advance(MazeWatch *watch, int steps_per_second, int ms);
bool maze_watch_is_over(const MazeWatch *watch);

/* Whether the pseudocode is wanted, which is remembered, and this stage has one. */
bool maze_watch_shows_code(const MazeWatch *watch);
