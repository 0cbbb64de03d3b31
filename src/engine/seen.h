/* What a profile has seen of a game's deals, so that one whose answer is known is not ranked. It is
 * a bounded table of marks in a profile file, one for each game; running copies share it. What the
 * keys and values stand for is the game's affair. */
#pragma once

#include "base/array.h"
#include "engine/profile.h"

enum {
    SEEN_MOST_MARKS = 4000, /* the one written longest ago makes way */
    SEEN_NOTHING = 0,       /* the value of a key that has no mark */
    SEEN_SPOILED = 1,       /* the deal can never be ranked again */
};

typedef struct {
    uint64_t key;
    uint64_t value;
} SeenMark;

typedef struct {
    ARRAY(SeenMark) marks; /* the oldest first */
    bool changed;
} Seen;

/* For making keys and values: the same on every platform, for ever. */
uint64_t seen_fold(uint64_t hash, uint64_t value);

uint64_t seen_get(const Seen *seen, uint64_t key);
void seen_put(Seen *seen, uint64_t key, uint64_t value);

/* Moves a deal's mark on from one position of its game to the next. A deal has one honest history:
 * if the mark stands elsewhere, the deal has been played differently, so it is spoiled for both
 * histories and the result is false. */
bool seen_follow(Seen *seen, uint64_t key, uint64_t from, uint64_t to);

/* Lets `use` read and change a game's table. If it changes anything, it is called again with other
 * copies kept out, and that second call is the one that counts. */
void seen_consult(const Profile *profile, const char *game, void (*use)(Seen *seen, void *context),
                  void *context);
