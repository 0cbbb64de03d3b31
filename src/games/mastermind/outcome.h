/* Tells the shell how a game of Mastermind ended. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"

/* A maker wins if the computer runs out of guesses against a fair code and true hints. */
bool mastermind_player_has_won(const Round *round);

/* A game that is not over is reported as abandoned. */
void mastermind_report_outcome(Host *host, const MastermindState *state);
