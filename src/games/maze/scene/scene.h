/* Maze in the window: its state, and the changes to it that several of its parts make. There is one
 * maze, which is played, watched or edited. The scene owns all that it holds. */
#pragma once

#include "engine/host.h"
#include "games/maze/save.h"
#include "games/maze/scene/edit/edit.h"
#include "games/maze/scene/options.h"
#include "games/maze/scene/play/play.h"
#include "games/maze/scene/view/camera.h"
#include "games/maze/scene/watch/watch.h"

typedef struct MazeJob MazeJob;

struct MazeScene {
    Scene scene;
    MazeOptions options;
    MazeWalk walk;
    MazeMode mode;
    MazePlay play;
    MazeWatch watch;
    MazeEdit edit;
    MazeCamera camera;
    MazeJob *job;      /* NULL, or long work that the board waits for */
    uint64_t revision; /* goes up whenever the picture's content changes */
    MazeSize custom;   /* being set in the dialog */
    bool holding;      /* a controller's button that stands for Shift */
    bool suspended;
};

Scene *maze_scene_create(Host *host);

/* The maze on the board: the editor's while that is in front. */
const Maze *maze_scene_maze(const MazeScene *scene);

/* Starts a walk on another maze, which it takes over either way. On failure the game in progress is
 * untouched. */
bool maze_scene_begin(MazeScene *scene, Maze *maze, const MazeOrigin *origin, bool fog,
                      Error *error);

/* Leaving the editor starts a walk on what it made. */
void maze_scene_switch(MazeScene *scene, MazeMode mode);
