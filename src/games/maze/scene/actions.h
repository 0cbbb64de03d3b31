/* What a player can ask of Maze, when each can be had, and what it does. */
#pragma once

#include "engine/scene.h"
#include "games/maze/scene/sizes.h"

enum { MAZE_SAMPLE_COUNT = 3 };

typedef enum {
    MAZE_LEFT,
    MAZE_UP,
    MAZE_DOWN,
    MAZE_RIGHT,
    MAZE_NEW,
    MAZE_RESTART,
    MAZE_FIRST_SAMPLE,
    MAZE_PAUSE = MAZE_FIRST_SAMPLE + MAZE_SAMPLE_COUNT,
    MAZE_HINT,
    MAZE_UNDO,
    MAZE_SHOW_WAY,
    MAZE_BEST_TIMES,
    MAZE_ZOOM_IN,
    MAZE_ZOOM_OUT,
    MAZE_ZOOM_RESET,
    MAZE_FIRST_SIZE,
    MAZE_CUSTOM_SIZE = MAZE_FIRST_SIZE + MAZE_SIZE_COUNT,
    MAZE_ACTION_COUNT,
} MazeAction;

extern const Action MAZE_ACTIONS[MAZE_ACTION_COUNT];

void maze_act(Scene *base, int action, bool pressed);
ActionState maze_action_state(const Scene *base, int action);
