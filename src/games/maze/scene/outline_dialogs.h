/* Asking for the word or the picture that new mazes are cut to. */
#pragma once

#include "games/maze/scene/session.h"

void maze_ask_for_word(MazeSession *session);
void maze_ask_for_picture(MazeSession *session);
