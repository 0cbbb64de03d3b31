/* The leader board's dialogs: the one that asks for a name, and the table. */
#pragma once

#include "app/seat.h"

/* Takes the result's replay over. */
void board_offer(Seat *seat, const Result *result);
void board_open_due_offers(App *app);

/* On quitting: enters what has not been asked about under the name last used. */
void board_settle_offers(App *app);

/* `lit` is the place to pick out, or -1. */
void board_dialog_open(Seat *seat, const BoardKind *kind, int lit);
