/* What points a walker to the finish: a hint of the next few squares, and the whole way, both kept
 * true as the walker moves. It searches the maze when first asked. A zeroed MazeGuide is ready;
 * maze_guide_free releases it. */
#pragma once

#include "games/maze/rules/flood.h"

enum { MAZE_HINT_SQUARES = 8 };

typedef struct {
    MazeFlood flood; /* from the finish */
    MazeLinks way;   /* from the walker to the finish, while `way_shown` */
    bool way_shown;
    int hint; /* how many squares ahead are pointed out; follow maze_flood_way_back for them */
} MazeGuide;

void maze_guide_free(MazeGuide *guide);

/* Call before the two below. Fails if there is no way from the start to the finish. */
bool maze_guide_prepare(MazeGuide *guide, const Maze *maze, Error *error);

void maze_guide_show_way(MazeGuide *guide, const Maze *maze, Square walker);

/* The walker has moved one square from `from`. A hint shrinks as it is followed, and ends when it
 * is not. */
void maze_guide_follow(MazeGuide *guide, const Maze *maze, Square from, MazeDirection direction);
