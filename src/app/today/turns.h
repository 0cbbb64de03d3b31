/* A daily game and the player's own game take turns in one scene, and neither is lost. */
#pragma once

#include "app/slot.h"

/* Whether the scene has the first try at that day's game, yet to end. */
bool turns_has_first_try(const GameSlot *slot, int day);

/* The scene must have been made. On failure its game is untouched. */
bool turns_start_daily(GameSlot *slot, int day, Error *error);

/* What the game's home card leads to: whether that is in progress, and where it stands. It goes by
 * `slot->own`, and makes no scene. */
bool turns_own_progress(GameSlot *slot, Label *progress);

/* Brings that game into the scene, if it was put by. */
void turns_start_own(GameSlot *slot);
