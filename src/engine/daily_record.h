/* The player's first try at each daily game, kept in the profile and shared with other running
 * copies. A try belongs to its game's date and holds no time of its own, so nothing that happens to
 * the clock can change the record. The creator owns the DailyRecord. */
#pragma once

#include "base/format.h"
#include "engine/profile.h"

typedef struct DailyRecord DailyRecord;

typedef enum {
    TRY_NONE,
    TRY_OPEN, /* begun, and waiting to be played to its end */
    TRY_WON,
    TRY_LOST, /* or given up */
    TRY_STATE_COUNT,
} TryState;

enum { TRY_PICTURE_SIZE = 400 };

typedef struct {
    TryState state;
    int moves; /* how far it has come: see Attempt */
    bool aided;
    /* Once it has ended: those of its GameOutcome. */
    Label text;
    Label boast;
    char picture[TRY_PICTURE_SIZE];
} FirstTry;

static inline bool first_try_has_ended(const FirstTry *first) {
    return first->state >= TRY_WON;
}

/* It reads the profile at the first question. */
DailyRecord *daily_record_create(const Profile *profile);
void daily_record_destroy(DailyRecord *record);

/* Has the next question take in what other copies have written. */
void daily_record_refresh(DailyRecord *record);

/* `game` is a game's id. A try that has ended is never replaced, and help is never forgotten. */
FirstTry daily_record_get(DailyRecord *record, const char *game, int day);
void daily_record_put(DailyRecord *record, const char *game, int day, const FirstTry *first);

/* Whether a first try at any of that day's games has ended, on whatever day. */
bool daily_record_is_played(DailyRecord *record, int day);

/* The run of played days that has `today` in it, or else that ends the day before. */
int daily_record_streak(DailyRecord *record, int today);
int daily_record_longest_streak(DailyRecord *record);
