/* Best times. Generated mazes that differ only in their seeds share a leader board, and any other
 * maze has its own. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/walk.h"

BoardKind maze_records_kind(const MazeWalk *walk);
bool maze_records_named(const char *id, BoardKind *kind);
const char *maze_records_caption(const MazeWalk *walk); /* "Best on this size" */
const Board *maze_records_board(Host *host, const MazeWalk *walk);

/* The walk's board under a caption, if it has one and there is room. */
void maze_records_draw(Host *host, const MazeWalk *walk, Ui *ui, Rect rect);

/* NULL, or why the walk is not ranked: "a hint was used". */
const char *maze_records_unranked(const MazeWalk *walk);

/* Offers a won walk to its board, if it is ranked and has not been offered. A level has no board.
 */
void maze_records_offer(Host *host, MazeWalk *walk);
