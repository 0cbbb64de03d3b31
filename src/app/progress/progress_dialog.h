/* The Progress screen: a tab for each game, with its bests, totals, graphs and recent games. */
#pragma once

#include "app/switcher.h"

/* It starts at the game in front, or from the home screen at the one last played. */
void progress_dialog_open(DialogStack *dialogs, Switcher *switcher);
