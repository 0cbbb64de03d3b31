/* What a reader makes of a world file. */
#pragma once

#include "games/karel/rules/world.h"

enum { WORLD_FILE_MAX_BYTES = 32 * MIB };

typedef struct {
    World world;       /* release with world_free */
    bool places_karel; /* the file says where the robot is */
    Error notice;      /* what was left out of the file; its message is empty if nothing was */
} WorldFile;
