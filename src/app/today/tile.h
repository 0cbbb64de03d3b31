/* A daily game as a tile: what it is, how the first try went, and what a click does. */
#pragma once

#include "engine/daily_record.h"
#include "engine/game.h"

static const float DAILY_TILE_HEIGHT = 96;

typedef struct {
    DailyRecord *record;
    const Game *game;
    int day;
    bool is_next;   /* the one to play next, which stands out */
    bool is_chosen; /* by the arrows of a screen that does not use the focus */
    unsigned flags; /* for its area */
} DailyTile;

/* Returns whether it was clicked. */
bool daily_tile_draw(const DailyTile *tile, Ui *ui, Rect rect);
