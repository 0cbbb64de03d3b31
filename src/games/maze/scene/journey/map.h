/* The journey's map: which level is picked, and a look at it. A zeroed JourneyMap is closed;
 * journey_map_close releases what an open one holds. */
#pragma once

#include "games/maze/journey/record.h"
#include "games/maze/scene/view/raster.h"

/* The road winds to and fro, from the top left. */
enum { MAP_COLS = 2 * JOURNEY_CHAPTER_LEVELS, MAP_ROWS = JOURNEY_LEVELS / MAP_COLS };

typedef struct {
    int picked;       /* a level, or 0 while the map is closed */
    MazeWalk preview; /* of that level; zeroed if memory ran out */
    MazeRaster raster;
} JourneyMap;

static inline bool journey_map_is_open(const JourneyMap *map) {
    return map->picked > 0;
}

/* Opens the map, if need be. */
void journey_map_pick(JourneyMap *map, int level);
void journey_map_close(JourneyMap *map);

GridPlace journey_map_place(int level);

/* Picks the level that lies that way. Left and Right go on along the road where it turns. */
void journey_map_move(JourneyMap *map, MazeDirection arrow);
