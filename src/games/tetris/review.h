/* What a game's record says about how it was played, and bookmarks for going to any moment of it
 * quickly. A zeroed review is ready. It owns its lists: release them with tetris_review_free. */
#pragma once

#include "games/tetris/rules/playback.h"

typedef struct {
    int32_t time_ms;
    int height; /* of the stack from then on */
} TetrisSample;

typedef struct {
    int bricks;
    int presses;
    int wasted; /* moves and turns beyond the fewest that reach the same place */
    int clears[BRICK_SEGMENTS + 1]; /* by their rows, spins apart */
    int spins;
    int perfect_clear;
    int best_combo;
    int sent;
    int attack;
    ARRAY(TetrisSample) heights; /* at the start and after each brick */
} TetrisStats;

typedef struct {
    int32_t length_ms;
    int players;
    int rows;
    TetrisStats stats[TETRIS_MAX_PLAYERS];
    ARRAY(TetrisPlayback) bookmarks; /* the first is the start */
} TetrisReview;

void tetris_review_make(TetrisReview *review, const TetrisRecord *record);
void tetris_review_free(TetrisReview *review);

double tetris_pace(int bricks, int32_t ms);            /* PPS: bricks a second */
double tetris_attack_a_minute(int attack, int32_t ms); /* APM */
int tetris_rate_percent(int tetrises, int rows);       /* the rows that went four at once */
double tetris_review_bricks_a_second(const TetrisReview *review, int player);
double tetris_review_keys_a_brick(const TetrisReview *review, int player);

/* Sets `playback` to that moment of the record that was reviewed. */
void tetris_review_seek(const TetrisReview *review, const TetrisRecord *record, int32_t time_ms,
                        TetrisPlayback *playback);
