#include "engine/daily.h"

#include "base/date.h"

#include <string.h>

enum { FIRST_SEED = 2000000000 };

uint64_t daily_seed(int day) {
    return FIRST_SEED + (uint64_t)day;
}

/* Only the game knows which of the values is its seed, so each is tried. */
int daily_day_of(const Game *game, const Share *share) {
    for (int i = 0; game->daily && i < share->count; i++) {
        if (share->values[i] < daily_seed(0) || share->values[i] > daily_seed(DATE_LAST_DAY))
            continue;
        const int day = (int)(share->values[i] - FIRST_SEED);
        const Share daily = game->daily(day).share;
        if (daily.count == share->count &&
            memcmp(daily.values, share->values, (size_t)daily.count * sizeof *daily.values) == 0)
            return day;
    }
    return NO_DAY;
}
