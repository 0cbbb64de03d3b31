/* Mastermind without a window: `quadrille mastermind score`, and its part of `quadrille show`. */
#pragma once

#include "engine/cli.h"

ExitStatus mastermind_run_score(const Args *args, Console *console);

/* See Game.show. The secret is left out until the game is over. */
bool mastermind_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
