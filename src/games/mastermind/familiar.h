/* Whether the player has met a dealt secret before, and which ending of a deal is the one for the
 * lifetime figures. A deal is known by its seed alone: one seed deals the same or a like secret
 * under any options, while one secret comes from many seeds. Nothing here concerns a secret that a
 * player chose. */
#pragma once

#include "engine/profile.h"
#include "games/mastermind/rules/round.h"

/* Stands for all that the round has told the player so far. */
uint64_t familiar_position(const Round *round);

/* For a round that has been dealt or loaded, and for one that has moved on from a position. Both
 * may set round->seen. */
void familiar_open(const Profile *profile, Round *round);
void familiar_advance(const Profile *profile, Round *round, uint64_t from);

/* A solo deal owes the figures one result from its first guess on. This takes it, and returns
 * whether it was still owed; and that makes it owed again. */
bool familiar_settle(const Profile *profile, const Round *round);
void familiar_unsettle(const Profile *profile, const Round *round);
