#include "games/karel/goals/nearest.h"

#include <limits.h>

const KarelGoal *karel_goal_nearest(const KarelGoal *goals, size_t count, const World *world) {
    const KarelGoal *nearest = goals;
    int fewest = INT_MAX;
    for (size_t i = 0; count > 1 && i < count; i++) {
        Buffer unused = {0};
        const int differences = karel_goal_describe(&goals[i], world, 0, &unused);
        buffer_free(&unused);
        if (differences < fewest) {
            fewest = differences;
            nearest = &goals[i];
        }
    }
    return nearest;
}
