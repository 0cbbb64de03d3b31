/* How a day's games stand, over all the games that have one. A game is a position in the table of
 * games. */
#pragma once

#include "base/buffer.h"
#include "engine/daily_record.h"

typedef struct {
    int games; /* that have a daily game */
    int begun;
    int ended;
} DayCounts;

DayCounts summary_counts(DailyRecord *record, int day);

/* The first game whose first try has yet to end, going round from `from`; or -1. */
int summary_next_game(DailyRecord *record, int day, int from);

Label summary_streak(int days); /* "6 days in a row" */

/* NULL if there is something to pass on. */
const char *summary_why_no_result(DailyRecord *record, int day);

/* A few lines to pass on, which give nothing of the games away. */
void summary_write(DailyRecord *record, int day, int today, Buffer *out);
