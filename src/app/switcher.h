/* The scene switcher: a slot for each game and one for the home screen, of which one is in front.
 */
#pragma once

#include "app/slot.h"

typedef struct {
    GameSlot *slots; /* one for each game, in the order of their table, then the home screen's */
    GameSlot *home;
    GameSlot *front;
    int today; /* see base/date.h */
} Switcher;

/* Starts at the home screen. `shared` is as for host_init. */
void switcher_init(Switcher *switcher, const Host *shared);
void switcher_free(Switcher *switcher);

void switcher_show(Switcher *switcher, GameSlot *slot);
bool switcher_is_home(const Switcher *switcher);

/* Lays out and draws the scene in front. */
void switcher_draw(Switcher *switcher, Ui *ui, Rect area);

/* Shows the game that a home card leads to, and perhaps takes the card's next step in it. */
void switcher_play(Switcher *switcher, int game, bool next_step);

/* Each returns whether anything changed: the date, or what is known of a daily game. */
bool switcher_follow_date(Switcher *switcher);
bool switcher_follow_dailies(Switcher *switcher);

/* The day of the daily game in front, or else today. */
int switcher_day(const Switcher *switcher);

/* That day's next game to play, as a position in the table of games; -1 once all have ended. */
int switcher_next_daily(const Switcher *switcher);

/* Suspends every scene but the one in front, and that too if it is `covered`. Returns whether any
 * changed. */
bool switcher_suspend(Switcher *switcher, bool covered);

bool switcher_is_writing(const Switcher *switcher);
