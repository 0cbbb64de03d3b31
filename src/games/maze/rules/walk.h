/* One game: a maze, and a player's walk through it with its trail, clock and helps.
 * A MazeWalk owns its maze and all else; maze_walk_free releases it, and also takes a zeroed one. */
#pragma once

#include "base/format.h"
#include "games/maze/rules/guide.h"

enum { MAZE_MAX_STEPS = 100000000 };
#define MAZE_MAX_CLOCK_MS INT64_C(3599999999) /* just under 1,000 hours */

typedef struct {
    bool generated;
    uint64_t seed; /* of a generated maze */
    Label name;    /* of one from a file */
} MazeOrigin;

/* The first thing that kept a walk off the leader boards. */
typedef enum { AID_NONE, AID_UNDO, AID_HINT, AID_WAY, AID_SECOND_TRY, AID_COUNT } MazeAid;

typedef struct {
    Maze maze;
    MazeOrigin origin;
    uint64_t fingerprint; /* of a maze from a file */
    Square player;
    MazeRoute steps; /* all that were taken and not undone */
    MazeLinks trail; /* the links crossed an odd number of times, so that turning back winds the trail in */
    MazeGuide guide;
    bool started; /* the clock runs from the first step to the finish */
    int64_t clock_ms;
    MazeAid aid;
    bool offered; /* to the leader board */
} MazeWalk;

/* Takes the maze over, even if it fails. */
bool maze_walk_start(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, Error *error);
bool maze_walk_generate(MazeWalk *walk, int cols, int rows, uint64_t seed, Error *error);
void maze_walk_free(MazeWalk *walk);

/* Back to the start of the same maze, with the clock at zero. */
void maze_walk_restart(MazeWalk *walk);

static inline bool maze_walk_is_won(const MazeWalk *walk) { return walk->player == walk->maze.finish; }
static inline bool maze_walk_is_running(const MazeWalk *walk) { return walk->started && !maze_walk_is_won(walk); }

/* Each returns whether the player moved. Nothing moves after the finish. */
bool maze_walk_step(MazeWalk *walk, MazeDirection direction);
bool maze_walk_undo(MazeWalk *walk);

/* Whether a square lies in a straight line from the player with no wall between, and which way. */
bool maze_walk_sees(const MazeWalk *walk, Square square, MazeDirection *direction);

void maze_walk_advance(MazeWalk *walk, int ms);

/* Both fail if there is no way. */
bool maze_walk_hint(MazeWalk *walk, Error *error);
bool maze_walk_show_way(MazeWalk *walk, bool shown, Error *error);
