/* Follows the game in a scene, and knows whether it is the first try at a daily game. That try
 * ends up in the record. Until then a save of it is kept, so that another game can take its place
 * and nothing is lost. */
#pragma once

#include "engine/daily.h"
#include "engine/daily_record.h"
#include "engine/host.h"

typedef struct {
    int day;     /* whose game the scene has, or NO_DAY */
    bool first;  /* it is the try that counts, or was until it ended */
    bool replay; /* it had ended before it came into the scene */

    Attempt seen;     /* at the last look */
    uint64_t changes; /* of the host's history, likewise */
    int stored_moves; /* that the record had then */
    cJSON *unsaved;   /* NULL, or a save of the first try that is further on than the record */
} DailyTry;

static const DailyTry NO_DAILY_TRY = {.day = NO_DAY};

/* Call after anything that may have changed the game. Returns whether `day` or `first` changed, or
 * a try ended. */
bool daily_try_follow(DailyTry *follower, Host *host);

/* Writes down how far the first try has come. A move does not wait for the disk, so call it when
 * the player turns away from the game, and before the end. */
void daily_try_store(DailyTry *follower, Host *host);

/* Whether the scene shows a daily game, and not a drill or another game's replay in front of it. */
bool daily_try_is_shown(const DailyTry *follower, const Host *host);

/* Whether the scene has an earlier moment of a first try that is still open. */
bool daily_try_is_behind(const DailyTry *follower, const Host *host);

/* Starts that day's game in the scene: the first try where it was left if that is open, and else
 * from the beginning. */
bool daily_try_start(DailyTry *follower, Host *host, int day, Error *error);
