/* For the tests that play Maze through the shell. */
#pragma once

#include "games/maze/scene/actions.h"
#include "games/maze/scene/dispatch.h"
#include "games/maze/scene/scene.h"
#include "mazes.h"
#include "support/player.h"

static inline MazeSession *session_of(Player *player) {
    return &((MazeScene *)player_scene(player))->session;
}

static inline Vec place_at(Player *player, float x, float y) {
    return grid_view_to_screen(&session_of(player)->camera.grid, (Vec){x, y});
}

static inline Vec place_of(Player *player, Square square) {
    const Vec middle = maze_middle(&session_of(player)->play.walk.maze, square);
    return place_at(player, middle.x, middle.y);
}

/* By a shortest way, with that long before each step. */
static inline void walk_to_finish(Player *player, int ms) {
    static const char *const KEYS[] = {"Right", "Down", "Left", "Up"};
    const MazeWalk *walk = &session_of(player)->play.walk;
    int *distances = distances_along(&walk->maze, walk->maze.open, walk->maze.finish);
    while (!maze_walk_is_won(walk)) {
        MazeDirection way = MAZE_EAST;
        while (!maze_is_open(&walk->maze, walk->player, way) ||
               distances[maze_neighbor(&walk->maze, walk->player, way)] >=
                   distances[walk->player]) {
            way++;
        }
        player_wait(player, ms);
        player_press(player, KEYS[way]);
    }
    free(distances);
}
