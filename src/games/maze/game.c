#include "games/maze/game.h"

const Game MAZE_GAME = {
    .id = "maze",
    .title = "Maze",
    .tagline = "Find the way from S to F.",
    .launch = {"maze", "Play Maze."},
};
