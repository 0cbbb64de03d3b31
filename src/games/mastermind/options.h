/* Where a new round's options come from: the settings, the command line or a shared code. On
 * failure the Round is untouched. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/rules/round.h"

Variant mastermind_remembered_variant(const Settings *settings);
void mastermind_remember_variant(Settings *settings, Variant variant);

bool mastermind_round_from_args(Host *host, const Args *args, Round *round, Error *error);

/* Empty for a secret that somebody chose, which no seed deals. */
Share mastermind_share(const Round *round);
bool mastermind_round_from_share(const Share *share, Round *round, Error *error);
