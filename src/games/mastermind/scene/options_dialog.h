/* The dialog for the pegs, colours, guesses and repeats of a new game. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/rules/variant.h"

/* Its title, size and focus. The caller adds the callback. */
DialogRequest mastermind_options_request(void);

/* Edits `variant`, which passes variant_check when the reply is REPLY_CONFIRM. */
Reply mastermind_draw_options(Variant *variant, Ui *ui, Rect body);
