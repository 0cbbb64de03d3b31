/* A studio as the state of a save. It holds the text of every file in use, so it loads on any
 * machine. */
#pragma once

#include "base/json.h"
#include "games/karel/studio/studio.h"

void karel_studio_save(const KarelStudio *studio, cJSON *state);

/* Replaces the studio, which may be zeroed. A lesson that is in none of the courses is forgotten,
 * and its world kept. */
bool karel_studio_load(KarelStudio *studio, const cJSON *state, const Course *course, Error *error);

/* The same for the window: a long run is still travelling to its position when this returns. */
bool karel_studio_load_promptly(KarelStudio *studio, const cJSON *state, const Course *course,
                                Error *error);

/* Whether karel_studio_load_promptly would take it. */
bool karel_studio_check_save(const cJSON *state, Error *error);
