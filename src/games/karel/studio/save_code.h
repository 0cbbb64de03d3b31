/* The parts of a save that hold code: "program", which the run is on, and "editor", with a draft
 * for each language. */
#pragma once

#include "base/json.h"
#include "games/karel/studio/studio.h"

enum { SAVED_NAME_BYTES = 4096 };

void karel_code_save(const KarelStudio *studio, cJSON *state);

/* Gives a zeroed studio its drafts, and as `source` the saved program. Free the studio whatever
 * happens. */
bool karel_code_load(KarelStudio *studio, const cJSON *state, Error *error);

/* Where a loaded draft is the one that is open already, takes over that one's undo history and view
 * of its file. */
void karel_code_keep_history(KarelStudio *loaded, KarelStudio *open);
