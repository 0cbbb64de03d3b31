/* Quitting. It goes through the games, and asks about each file that has unsaved edits and each
 * game that would not be there at the next start. */
#pragma once

#include "app/switcher.h"

typedef enum { QUIT_NOT_WANTED, QUIT_CHECKING, QUIT_ASKING, QUIT_NOW } QuitState;

/* Set `switcher`, and leave the rest zeroed. It must not move. */
typedef struct {
    Switcher *switcher;
    QuitState state;
    GameSlot *slot; /* the one in hand */
} Quit;

/* Does nothing while it is under way. Other dialogs are cancelled. */
void quit_begin(Quit *quit);

/* Asks nothing. The resume files keep what they can. */
void quit_at_once(Quit *quit);

/* Goes on to the next question, or to QUIT_NOW. Returns whether anything happened. */
bool quit_step(Quit *quit);
