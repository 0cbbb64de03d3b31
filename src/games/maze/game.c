#include "games/maze/game.h"

#include "games/maze/commands.h"
#include "games/maze/save.h"

const Game MAZE_GAME = {
    .id = "maze",
    .title = "Maze",
    .tagline = "Find the way from S to F.",
    .launch = {"maze", "Play Maze."},
    .commands = MAZE_COMMANDS,
    .command_count = MAZE_COMMAND_COUNT,
    .show = maze_show,
};
