/* The corners that Karel last walked through, oldest first, ending at Karel's. It holds no memory.
 */
#pragma once

#include "games/karel/rules/world.h"

enum { TRAIL_MAX_CORNERS = 400 };

typedef struct {
    int corners[TRAIL_MAX_CORNERS];
    int count;
    int avenues; /* of the world that numbers those corners, which grows if it is open */
} KarelTrail;

/* Adds Karel's corner if that has changed. After more than one action the way is not known, so it
 * starts afresh. */
void karel_trail_note(KarelTrail *trail, const World *world, int64_t actions);
