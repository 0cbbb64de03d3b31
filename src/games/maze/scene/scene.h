/* Maze in the window, as the shell sees it. */
#pragma once

#include "games/maze/scene/session.h"

typedef struct {
    Scene scene;
    MazeSession session;
    bool shifted; /* the controller's button that stands for Shift is held */
    bool suspended;
} MazeScene;

Scene *maze_scene_create(Host *host);
