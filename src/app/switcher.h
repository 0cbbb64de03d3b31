/* The scene switcher: a slot for each game and one for the home screen, of which one is in front.
 */
#pragma once

#include "app/slot.h"

typedef struct {
    GameSlot *slots; /* one for each game, in the order of their table, then the home screen's */
    GameSlot *home;
    GameSlot *front;
} Switcher;

/* Starts at the home screen. `shared` is as for host_init. */
void switcher_init(Switcher *switcher, const Host *shared);
void switcher_free(Switcher *switcher);

void switcher_show(Switcher *switcher, GameSlot *slot);
bool switcher_is_home(const Switcher *switcher);

/* Lays out and draws the scene in front. */
void switcher_draw(Switcher *switcher, Ui *ui, Rect area);

/* Shows the game that was chosen on the home screen, if one was. Returns whether it did. */
bool switcher_follow_home(Switcher *switcher);

/* Suspends every scene but the one in front, and that too if it is `covered`. Returns whether any
 * changed. */
bool switcher_suspend(Switcher *switcher, bool covered);

bool switcher_is_writing(const Switcher *switcher);
