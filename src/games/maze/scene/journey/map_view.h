/* What the journey's map shows. */
#pragma once

#include "games/maze/scene/journey/map.h"

/* The road with its levels. A click picks one, and starts it if it is open. */
void journey_draw_map(JourneyMap *map, const JourneyRecord *record, Host *host, Rect rect);

/* The column beside it: the totals, and the level that is picked. */
void journey_draw_map_panel(JourneyMap *map, const JourneyRecord *record, Host *host, Rect rect);
