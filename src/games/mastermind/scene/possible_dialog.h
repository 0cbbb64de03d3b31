/* Every code that still fits, as a grid from which one can be taken into the row. A zeroed
 * PossibleDialog is empty; mastermind_possible_free releases it. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/rules/round.h"
#include "ui/scroll.h"

typedef struct {
    CodeList codes;
    int pegs;
    bool digits;
    bool can_use; /* a player is guessing */
    int selected;
    Scroll scroll;
} PossibleDialog;

/* Replaces what it shows with the codes that fit the round's rows. */
void mastermind_possible_list(PossibleDialog *dialog, const Round *round);
void mastermind_possible_free(PossibleDialog *dialog);

/* Its title, size and focus. The caller adds the callback. */
DialogRequest mastermind_possible_request(const PossibleDialog *dialog);

/* Sets `chosen` when the reply is REPLY_CONFIRM. */
Reply mastermind_draw_possible(PossibleDialog *dialog, Ui *ui, Rect body, Code *chosen);
