/* The "Recovered" folder among the saved games. A game goes there, as an ordinary save, when it has
 * to make way at a moment when nobody can be asked. */
#pragma once

#include "engine/host.h"

/* Writes the save under a new name, and tells the player: `news` is the start of that sentence. */
bool recovery_keep(Host *host, const cJSON *save, const char *news, Error *error);
