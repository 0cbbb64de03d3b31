/* Hands each action to the mode that it belongs to, and performs those that all modes share. */
#pragma once

#include "games/maze/scene/session.h"

uint32_t maze_context(const MazeSession *session);
ActionState maze_action_state(const MazeSession *session, int action);

/* `shifted` is whether the controller's button that stands for Shift is held. */
void maze_press(MazeSession *session, int action, bool shifted);
