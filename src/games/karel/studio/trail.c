#include "games/karel/studio/trail.h"

#include <string.h>

void karel_trail_note(KarelTrail *trail, const World *world, int64_t actions) {
    if (actions > 1)
        trail->count = 0;
    for (int i = 0; trail->avenues && trail->avenues != world->avenues && i < trail->count; i++) {
        const int corner = trail->corners[i];
        trail->corners[i] =
            world_corner(world, corner % trail->avenues + 1, corner / trail->avenues + 1);
    }
    trail->avenues = world->avenues;
    if (trail->count > 0 && trail->corners[trail->count - 1] == world->robot.corner)
        return;
    if (trail->count == TRAIL_MAX_CORNERS) {
        memmove(trail->corners, trail->corners + 1,
                (size_t)--trail->count * sizeof *trail->corners);
    }
    trail->corners[trail->count++] = world->robot.corner;
}
