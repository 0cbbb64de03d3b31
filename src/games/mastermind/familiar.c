#include "games/mastermind/familiar.h"

#include "engine/seen.h"

static const char GAME[] = "mastermind";

/* The kinds of key. */
enum { KEY_OF_POSITION, KEY_OF_DEBT };
enum { OWED = SEEN_SPOILED + 1 };

typedef struct {
    const Round *round;
    uint64_t from;
    bool answer;
} Query;

static bool is_dealt(const Round *round) {
    return !round->chosen && (round->mode == ROUND_SOLO || round->mode == ROUND_PUZZLE);
}

static uint64_t fold_options(uint64_t hash, const Round *round) {
    const Variant variant = round->variant;
    const int options[] = {
        variant.pegs,     variant.colors, variant.guesses, variant.digits ? 2 : variant.repeats,
        (int)round->mode,
    };
    for (int i = 0; i < COUNT_OF(options); i++)
        hash = seen_fold(hash, (uint64_t)options[i]);
    return hash;
}

static uint64_t position_key(const Round *round) {
    return seen_fold(KEY_OF_POSITION, round->seed);
}

static uint64_t debt_key(const Round *round) {
    return fold_options(seen_fold(KEY_OF_DEBT, round->seed), round);
}

uint64_t familiar_position(const Round *round) {
    if (round_stage(round) == STAGE_OVER)
        return SEEN_SPOILED;
    uint64_t hash = fold_options(round->coached, round);
    for (int row = 0; row < round->guess_count; row++)
        for (int peg = 0; peg < round->variant.pegs; peg++)
            hash = seen_fold(hash, round->guesses[row].code.pegs[peg]);
    return hash;
}

/* Answers whether the round is the deal's one history. */
static void follow(Seen *seen, void *context) {
    Query *query = context;
    const Round *round = query->round;
    const bool first = seen_get(seen, position_key(round)) == SEEN_NOTHING;
    const bool playing = query->from != SEEN_SPOILED;
    if (first && playing && round->mode == ROUND_SOLO && !round->seen)
        seen_put(seen, debt_key(round), OWED);
    query->answer = seen_follow(seen, position_key(round), query->from, familiar_position(round));
}

/* An empty board tells nothing, and nor does an earlier save, so merely opening one leaves the
 * deal's own game as it is. A puzzle's rows and a finished game give the answer away. */
static void open_round(Seen *seen, void *context) {
    Query *query = context;
    const Round *round = query->round;
    const uint64_t mark = seen_get(seen, position_key(round));
    const bool tells_all = round->mode == ROUND_PUZZLE || round_stage(round) == STAGE_OVER;
    if (tells_all || (mark == SEEN_NOTHING && round_is_under_way(round)))
        follow(seen, query);
    else
        query->answer = mark == SEEN_NOTHING || mark == query->from;
}

void familiar_open(const Profile *profile, Round *round) {
    if (!is_dealt(round))
        return;
    Query query = {.round = round, .from = familiar_position(round)};
    seen_consult(profile, GAME, open_round, &query);
    if (!query.answer && round_stage(round) != STAGE_OVER)
        round->seen = true;
}

void familiar_advance(const Profile *profile, Round *round, uint64_t from) {
    if (!is_dealt(round))
        return;
    Query query = {.round = round, .from = from};
    seen_consult(profile, GAME, follow, &query);
    round->seen |= !query.answer;
}

static void settle(Seen *seen, void *context) {
    Query *query = context;
    query->answer = seen_get(seen, debt_key(query->round)) == OWED;
    seen_put(seen, debt_key(query->round), SEEN_NOTHING);
}

bool familiar_settle(const Profile *profile, const Round *round) {
    Query query = {.round = round};
    if (is_dealt(round))
        seen_consult(profile, GAME, settle, &query);
    return query.answer;
}

static void unsettle(Seen *seen, void *context) {
    const Query *query = context;
    seen_put(seen, debt_key(query->round), OWED);
}

void familiar_unsettle(const Profile *profile, const Round *round) {
    Query query = {.round = round};
    seen_consult(profile, GAME, unsettle, &query);
}
