/* Whether the player has met a maze before, in this or any other running copy. A maze is known by
 * its walls, start and finish. A generated one is ranked on its first try only, since its board
 * compares unseen mazes. Any other has a board of its own for as many tries as one likes, until the
 * program has shown its way. A MazeFamiliar is a plain value. */
#pragma once

#include "engine/profile.h"
#include "games/maze/rules/walk.h"

typedef struct {
    uint64_t position; /* where the profile should have the walk */
    bool seen;         /* so it is not ranked */
} MazeFamiliar;

/* For a walk that has been made, loaded or restarted. It may gain AID_SEEN, here and at any step.
 */
MazeFamiliar maze_familiar_open(const Profile *profile, MazeWalk *walk);

/* After each move. Only the first and the winning one go to the disk. */
void maze_familiar_step(MazeFamiliar *familiar, const Profile *profile, MazeWalk *walk);

/* Before the walk is put away, so that it can be taken up again where it is now. */
void maze_familiar_close(const MazeFamiliar *familiar, const Profile *profile,
                         const MazeWalk *walk);

typedef enum {
    SIGHT_WITHOUT_FOG, /* which only keeps it off the board for fog */
    SIGHT_STUDIED,
    SIGHT_WAY,
} MazeSight;

void maze_familiar_note(const Profile *profile, const MazeWalk *walk, MazeSight sight);
