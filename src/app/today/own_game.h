/* The player's own game, put by while a daily game has its scene. It is a save in the profile, so
 * it is still there after the program has ended. Its home card brings it back. */
#pragma once

#include "engine/host.h"

/* What is known of it without loading it. */
typedef struct {
    bool exists;
    Label progress; /* "" if it was not in progress */
} OwnGame;

OwnGame own_game_peek(const Host *host);

/* Puts the scene's game by. One in progress that was there already goes to the Recovered folder.
 * False if a game in progress could not be kept. */
bool own_game_put_by(Host *host, Error *error);

/* Loads it into the scene. A damaged one is set aside, and the player is told. */
bool own_game_take_back(Host *host);

/* Forgets it if it has that state, as when Ctrl+Z has brought it back. */
void own_game_forget(const Host *host, const cJSON *state);
