/* One game: a maze, and a player's walk through it with its trail, clock and helps.
 * A MazeWalk owns its maze and all else; maze_walk_free releases it, and also takes a zeroed one.
 */
#pragma once

#include "base/format.h"
#include "games/maze/rules/carver.h"
#include "games/maze/rules/guide.h"

enum {
    MAZE_MAX_STEPS = 100000000,
    MAZE_MAX_TIMED_STEPS = 20000,
};
static const int64_t MAZE_MAX_CLOCK_MS = 3599999999; /* just under 1,000 hours */

typedef struct {
    bool generated;
    MazeRecipe recipe; /* of a generated maze */
    int level;         /* in a run of ever larger mazes (see levels.h), from 1; else 0 */
    int stars;         /* earned in the levels before it */
    int journey;       /* its level of the journey, from 1; else 0 */
    MazeLocks locks;   /* only a level of the journey has any */
    Label name; /* of any other maze; or the word or picture that a generated one is cut to */
} MazeOrigin;

/* Its number in the journey or in a run of ever larger mazes, or 0. A level has no board. */
static inline int maze_level_of(const MazeOrigin *origin) {
    return MAX(origin->level, origin->journey);
}

/* The gravest thing that keeps a walk off the leader boards, from the least. */
typedef enum {
    AID_NONE,
    AID_UNDO,
    AID_SEEN, /* in another game */
    AID_SECOND_TRY,
    AID_HINT,
    AID_WAY,
    AID_STUDIED,
    AID_COUNT
} MazeAid;

typedef ARRAY(uint32_t) TimeList;

typedef struct {
    Maze maze;
    MazeOrigin origin;
    uint64_t fingerprint;
    Square player;
    unsigned keys;                    /* as in MazeSpot */
    size_t key_steps[MAZE_MAX_LOCKS]; /* how many steps it took to pick up each of those */
    MazeRoute steps;                  /* all that were taken and not undone */
    TimeList times;                   /* the clock at each of the first MAZE_MAX_TIMED_STEPS */
    /* The links crossed an odd number of times, so that turning back winds the trail in. */
    MazeLinks trail;
    MazeGuide guide;
    uint8_t *seen;      /* in fog, a bit for each square that has been in sight; else NULL */
    bool always_in_fog; /* the maze has never been shown without fog */
    bool started;       /* the clock runs from the first step to the finish */
    int64_t clock_ms;
    MazeAid aid;
    bool offered; /* to the leader board */
} MazeWalk;

/* Takes the maze over, even if it fails. */
bool maze_walk_start(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, Error *error);
bool maze_walk_generate(MazeWalk *walk, const MazeRecipe *recipe, Error *error);
void maze_walk_free(MazeWalk *walk);

/* Back to the start of the same maze, with the clock at zero. */
void maze_walk_restart(MazeWalk *walk);

static inline bool maze_walk_is_won(const MazeWalk *walk) {
    return walk->player == walk->maze.finish;
}
static inline bool maze_walk_is_running(const MazeWalk *walk) {
    return walk->started && !maze_walk_is_won(walk);
}

static inline MazeSpot maze_walk_spot(const MazeWalk *walk) {
    return (MazeSpot){.square = walk->player, .keys = walk->keys};
}

/* The sides through which the player can step. */
static inline unsigned maze_walk_exits(const MazeWalk *walk) {
    return maze_spot_exits(&walk->maze, &walk->origin.locks, maze_walk_spot(walk));
}

/* The sides that only a shut door bars. */
static inline unsigned maze_walk_shut_doors(const MazeWalk *walk) {
    return maze_links_at(&walk->maze, walk->maze.open, walk->player) & ~maze_walk_exits(walk);
}

/* The lock of a shut door that the player stands before, or NO_LOCK. */
int maze_walk_door_ahead(const MazeWalk *walk);

/* Each returns whether the player moved. Undoing the step on to a key puts it back. Nothing moves
 * after the finish. */
bool maze_walk_step(MazeWalk *walk, MazeDirection direction);
bool maze_walk_undo(MazeWalk *walk);

/* Both return the number of steps taken. A run goes round bends until there is a choice, a dead
 * end, a shut door or the finish. An approach goes straight down a corridor, or a few squares by
 * steps that all lead nearer; else nowhere. */
size_t maze_walk_run(MazeWalk *walk, MazeDirection direction);
size_t maze_walk_approach(MazeWalk *walk, Square square);
bool maze_walk_can_approach(const MazeWalk *walk, Square square);

/* Among plain squares: the last that the player can see in that direction. */
Square maze_walk_sight(const MazeWalk *walk, MazeDirection direction);

/* When fog falls, the squares of the trail are remembered. */
bool maze_walk_set_fog(MazeWalk *walk, bool fog, Error *error);

void maze_walk_note_aid(MazeWalk *walk, MazeAid aid);

void maze_walk_advance(MazeWalk *walk, int ms);

/* Both fail if there is no way. */
bool maze_walk_hint(MazeWalk *walk, Error *error);
bool maze_walk_show_way(MazeWalk *walk, bool shown, Error *error);
