/* The strip of today's games on the home screen. Its stops, from the left, are the week, which
 * opens the calendar, a tile for each daily game, and the two buttons. */
#pragma once

#include "engine/daily_record.h"
#include "ui/ui.h"

static const float TODAY_STRIP_HEIGHT = 136;

typedef enum { STOP_CALENDAR, STOP_GAME, STOP_COPY, STOP_PROGRESS } TodayStopKind;

typedef struct {
    TodayStopKind kind;
    int game; /* a position in the table of games */
} TodayStop;

int today_strip_stop_count(void);
TodayStop today_strip_stop(int position);

/* The position of the next game to play, or else of "Copy result". */
int today_strip_next_stop(DailyRecord *record, int today);

/* `chosen` is the position that the arrows are at; any other number is none. Returns the position
 * that was clicked, or -1. */
int today_strip_draw(DailyRecord *record, int today, int chosen, Ui *ui, Rect rect);
