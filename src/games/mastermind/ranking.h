/* Which games of Mastermind share a leader board, and what they enter on it. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/rules/round.h"

BoardKind mastermind_board(Variant variant);
bool mastermind_board_named(const char *id, BoardKind *kind);

const char *mastermind_why_unranked(const Round *round); /* NULL for a ranked game */

/* Offers a won and ranked game to its board. The fewest guesses lead, then the shortest time. */
void mastermind_offer_result(Host *host, const Round *round);
