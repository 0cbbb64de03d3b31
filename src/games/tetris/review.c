#include "games/tetris/review.h"

#include "games/tetris/finesse.h"

#include <string.h>

/* Seeking plays on from the nearest bookmark before. Each is a whole match, so there are few. */
enum {
    MOST_BOOKMARKS = 64,
    FEWEST_INPUTS_APART = 2000,
};

enum { SECONDS_IN_A_MINUTE = 60 };

static void note_height(TetrisStats *stats, const TetrisGame *game) {
    const int height = game->well.rows - tetris_well_top(&game->well);
    ARRAY_PUSH(&stats->heights, (TetrisSample){.time_ms = game->time_ms, .height = height});
}

static void note_events(TetrisStats *stats, FinesseAttempt *attempt, TetrisGame *game) {
    const TetrisEvents events = tetris_game_take_events(game);
    if (events.happened & TETRIS_FROZE) {
        stats->bricks++;
        FinesseWay shortest;
        stats->wasted += finesse_wasted(attempt, &events, &shortest);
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
        finesse_begin(attempt, game);
}

static void note_input(TetrisStats *stats, FinesseAttempt *attempt, TetrisInput input) {
    if (input.what >= TETRIS_KEY_COUNT || !input.value)
        return;
    stats->presses++;
    finesse_note_press(attempt, (TetrisKey)input.what);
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
    FinesseAttempt attempts[TETRIS_MAX_PLAYERS];
    tetris_playback_start(&playback, record);
    ARRAY_PUSH(&review->bookmarks, playback);
    for (int i = 0; i < review->players; i++) {
        finesse_begin(&attempts[i], &playback.match.games[i]);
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
