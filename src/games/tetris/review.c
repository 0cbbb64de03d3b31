#include "games/tetris/review.h"

#include "games/tetris/bot/reach.h"
#include "games/tetris/rules/rule_set.h"

#include <string.h>

/* Seeking plays on from the nearest bookmark before. Each is a whole match, so there are few. */
enum {
    MOST_BOOKMARKS = 64,
    FEWEST_INPUTS_APART = 2000,
};

/* A brick that falls through the whole well in less cannot be steered on its way. */
enum { REACTION_US = 200000 };

enum { SECONDS_IN_A_MINUTE = 60 };

/* The brick in play. */
typedef struct {
    BitWell bits;
    BitPlace start;
    int steering; /* presses */
    bool instant_gravity;
} Attempt;

static void begin_attempt(Attempt *attempt, const TetrisGame *game) {
    const TetrisBrick spawned = tetris_game_spawn(game, game->falling.vtable);
    bit_well_read(&attempt->bits, &game->well);
    attempt->start = bit_place_of(&spawned, game->well.rows);
    attempt->steering = 0;
    attempt->instant_gravity = game->rules->row_us(game) * game->well.rows < REACTION_US;
}

/* The easiest kind of way that leads there is the fair measure: from above, else after a sonic
 * drop, else with a tuck in mid-air. Under instant gravity it is taken to slide over the stack, if
 * that gets it there. */
static int wasted_presses(const Attempt *attempt, const TetrisGame *game,
                          const TetrisEvents *events) {
    if (attempt->steering <= 0)
        return 0;
    const BitBrick brick = bit_brick_make(events->frozen.vtable, game->rules->turning);
    BitPlace place = bit_place_of(&events->frozen, game->well.rows);
    place.spin = (uint8_t)events->placement.spin;
    static const unsigned WAYS[] = {REACH_INSTANT_GRAVITY, 0, REACH_DROPS, REACH_TUCKS};
    for (int i = attempt->instant_gravity ? 0 : 1; i < COUNT_OF(WAYS); i++) {
        Reach reach;
        reach_explore(&reach, &attempt->bits, &brick, attempt->start, REACH_HOLDING | WAYS[i]);
        const int step = reach_find(&reach, &brick, place);
        if (step >= 0)
            return MAX(0, attempt->steering - reach_steering_presses(&reach, step));
    }
    return 0;
}

static void note_height(TetrisStats *stats, const TetrisGame *game) {
    const int height = game->well.rows - tetris_well_top(&game->well);
    ARRAY_PUSH(&stats->heights, (TetrisSample){.time_ms = game->time_ms, .height = height});
}

static void note_events(TetrisStats *stats, Attempt *attempt, TetrisGame *game) {
    const TetrisEvents events = tetris_game_take_events(game);
    if (events.happened & TETRIS_FROZE) {
        stats->bricks++;
        stats->wasted += wasted_presses(attempt, game, &events);
        if (events.placement.spin == TETRIS_NO_SPIN)
            stats->clears[events.placement.rows]++;
        else
            stats->spins++;
        stats->perfect_clear += events.placement.perfect_clear;
        stats->best_combo = MAX(stats->best_combo, events.placement.combo);
        stats->sent = game->garbage.sent;
        stats->attack = game->tally.attack;
        note_height(stats, game);
    }
    if (events.happened & (TETRIS_FROZE | TETRIS_HELD))
        begin_attempt(attempt, game);
}

static bool is_steering(TetrisKey key) {
    return key == TETRIS_LEFT || key == TETRIS_RIGHT || key == TETRIS_TURN ||
           key == TETRIS_TURN_BACK || key == TETRIS_TURN_HALF;
}

static void note_input(TetrisStats *stats, Attempt *attempt, TetrisInput input) {
    if (input.what >= TETRIS_KEY_COUNT || !input.value)
        return;
    stats->presses++;
    if (is_steering((TetrisKey)input.what))
        attempt->steering++;
}

void tetris_review_make(TetrisReview *review, const TetrisRecord *record) {
    const TetrisMatch *end = &record->match;
    const size_t apart = MAX(FEWEST_INPUTS_APART, record->inputs.count / MOST_BOOKMARKS);
    tetris_review_free(review);
    memset(review->stats, 0, sizeof review->stats);
    review->length_ms = tetris_match_time(end);
    review->players = end->players;
    review->rows = end->games[0].well.rows;

    TetrisPlayback playback;
    Attempt attempts[TETRIS_MAX_PLAYERS];
    tetris_playback_start(&playback, record);
    ARRAY_PUSH(&review->bookmarks, playback);
    for (int i = 0; i < review->players; i++) {
        begin_attempt(&attempts[i], &playback.match.games[i]);
        note_height(&review->stats[i], &playback.match.games[i]);
    }
    size_t noted = 0;
    while (tetris_playback_step(&playback, record, TETRIS_MAX_MS)) {
        if (noted < playback.played) {
            const TetrisInput input = record->inputs.items[noted++];
            note_input(&review->stats[input.player], &attempts[input.player], input);
            if (noted % apart == 0)
                ARRAY_PUSH(&review->bookmarks, playback);
        }
        for (int i = 0; i < review->players; i++)
            note_events(&review->stats[i], &attempts[i], &playback.match.games[i]);
    }
}

void tetris_review_free(TetrisReview *review) {
    for (int i = 0; i < TETRIS_MAX_PLAYERS; i++)
        ARRAY_FREE(&review->stats[i].heights);
    ARRAY_FREE(&review->bookmarks);
}

double tetris_pace(int bricks, int32_t ms) {
    return ms ? (double)bricks * MS_PER_SECOND / ms : 0;
}

double tetris_attack_a_minute(int attack, int32_t ms) {
    return tetris_pace(attack, ms) * SECONDS_IN_A_MINUTE;
}

int tetris_rate_percent(int tetrises, int rows) {
    return rows ? (int)(((int64_t)tetrises * BRICK_SEGMENTS * PERCENT + rows / 2) / rows) : 0;
}

double tetris_review_bricks_a_second(const TetrisReview *review, int player) {
    return tetris_pace(review->stats[player].bricks, review->length_ms);
}

double tetris_review_keys_a_brick(const TetrisReview *review, int player) {
    const TetrisStats *stats = &review->stats[player];
    return stats->bricks ? (double)stats->presses / stats->bricks : 0;
}

void tetris_review_seek(const TetrisReview *review, const TetrisRecord *record, int32_t time_ms,
                        TetrisPlayback *playback) {
    size_t mark = review->bookmarks.count - 1;
    while (tetris_match_time(&review->bookmarks.items[mark].match) > time_ms && mark > 0)
        mark--;
    *playback = review->bookmarks.items[mark];
    tetris_playback_run(playback, record, time_ms);
    tetris_match_forget_events(&playback->match);
}
