#include "games/maze/scene/journey/map.h"

void journey_map_close(JourneyMap *map) {
    maze_walk_free(&map->preview);
    maze_raster_free(&map->raster);
    *map = (JourneyMap){0};
}

void journey_map_pick(JourneyMap *map, int level) {
    map->picked = level;
    maze_walk_free(&map->preview);
    if (journey_start(&map->preview, level, NULL) &&
        !maze_guide_prepare(&map->preview.guide, &map->preview.maze, NULL))
        maze_walk_free(&map->preview);
}

/* A column as a position along its row, or the other way round. */
static int mirrored(int index, int row) {
    return row % 2 ? MAP_COLS - 1 - index : index;
}

GridPlace journey_map_place(int level) {
    const int row = (level - 1) / MAP_COLS;
    return (GridPlace){.col = mirrored((level - 1) % MAP_COLS, row), .row = row};
}

void journey_map_move(JourneyMap *map, MazeDirection arrow) {
    const GridPlace from = journey_map_place(map->picked);
    const int row = CLAMP(from.row + maze_dy(arrow), 0, MAP_ROWS - 1);
    const int onward = row % 2 ? -maze_dx(arrow) : maze_dx(arrow);
    const int level = row * MAP_COLS + mirrored(from.col, row) + 1 + onward;
    journey_map_pick(map, CLAMP(level, 1, JOURNEY_LEVELS));
}
