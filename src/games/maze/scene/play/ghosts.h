/* The fastest finished walk on each of the mazes that were last won, kept in the profile. */
#pragma once

#include "engine/profile.h"
#include "games/maze/rules/ghost.h"

enum { MAZE_MOST_GHOSTS = 32 };

/* Leaves the zeroed ghost as it is if the walk's maze has none. */
void maze_ghosts_find(const Profile *profile, const MazeWalk *walk, MazeGhost *ghost);

/* Keeps a won walk, if it is faster than its maze's ghost and all its steps were timed. */
void maze_ghosts_offer(const Profile *profile, const MazeWalk *walk, const MazeGhost *ghost);
