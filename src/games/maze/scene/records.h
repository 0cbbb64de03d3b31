/* Best times. Generated mazes of one size share a leader board, and each maze from a file has its own. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/walk.h"

BoardKind maze_records_kind(const MazeWalk *walk);

/* NULL, or a sentence on why the walk is not ranked. */
const char *maze_records_unranked(const MazeWalk *walk);

/* Offers a won walk to its board, if it is ranked and has not been offered. */
void maze_records_offer(Host *host, MazeWalk *walk);

/* For the home card: the best time on the remembered size, or else on the largest standard size that has one. */
Label maze_records_best(Host *host);
