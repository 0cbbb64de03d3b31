/* Keys and doors. A door fills a cell, and only a walker who has stood on its key may enter it. A
 * key is never used up and a door never shuts again, so whoever could finish still can after any
 * move. A zeroed MazeLocks has none. */
#pragma once

#include "games/maze/rules/maze.h"

enum { MAZE_MAX_LOCKS = 4, NO_LOCK = -1 };

/* No two of a maze's keys, doors and ends share a cell. */
typedef struct {
    Square key;
    Square door;
} MazeLock;

typedef struct {
    int count;
    MazeLock items[MAZE_MAX_LOCKS];
} MazeLocks;

/* All that decides where a walker can go. */
typedef struct {
    Square square;
    unsigned keys; /* a bit for each lock whose key is held */
} MazeSpot;

static inline bool maze_has_key(unsigned keys, int lock) {
    return (keys >> lock) & 1U;
}

/* The lock whose key is on a square, or whose door is there and stays shut; else NO_LOCK. */
int maze_key_at(const MazeLocks *locks, Square square);
int maze_shut_door_at(const MazeLocks *locks, MazeSpot spot);

/* The open sides that do not lead to a shut door. */
unsigned maze_spot_exits(const Maze *maze, const MazeLocks *locks, MazeSpot spot);

/* After a move through one of those, with any key that lay there. */
MazeSpot maze_spot_after(const Maze *maze, const MazeLocks *locks, MazeSpot spot,
                         MazeDirection side);

/* The fewest moves from each spot to the finish. Release `moves` with free(). */
typedef struct {
    uint32_t *moves;
} MazeSpotDistances;

#define NO_DISTANCE UINT32_MAX

bool maze_spots_measure(MazeSpotDistances *distances, const Maze *maze, const MazeLocks *locks,
                        Error *error);
uint32_t maze_spot_distance(const MazeSpotDistances *distances, const Maze *maze, MazeSpot spot);
