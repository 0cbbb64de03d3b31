/* The course assignment in the window: checking a program's output against the maze on the board,
 * and writing the test files. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/maze.h"

/* Shows the findings. `title` names the maze. */
bool maze_show_check(Host *host, const Maze *maze, const char *title, const char *path,
                     const Text *output, Error *error);

/* Asks for a folder, and writes "maze-tests" inside it. */
void maze_ask_for_test_folder(Host *host);
