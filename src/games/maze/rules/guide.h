/* What points a walker to the finish: a hint of the next few squares, and the whole way, both kept
 * true as the walker moves. Where there are doors, both lead as far as the next key of a shortest
 * way, since the way back from it would lie on top of the way there. It searches the maze when
 * first asked. A MazeGuide with only its `locks` set is ready; maze_guide_free releases it. */
#pragma once

#include "games/maze/rules/flood.h"
#include "games/maze/rules/locks.h"

enum { MAZE_HINT_SQUARES = 8 };

typedef struct {
    MazeLocks locks;
    MazeFlood flood;             /* from the finish, as if there were no doors */
    MazeSpotDistances distances; /* where there are */
    MazeLinks way;               /* from the walker on, while `way_shown` */
    bool way_shown;
    int hint; /* how many squares ahead are pointed out; follow maze_guide_onward for them */
} MazeGuide;

void maze_guide_free(MazeGuide *guide);

/* Call before all below. Fails if there is no way from the start to the finish. */
bool maze_guide_prepare(MazeGuide *guide, const Maze *maze, Error *error);

/* The moves of a shortest way from the start, with those for its keys. */
uint32_t maze_guide_shortest(const MazeGuide *guide, const Maze *maze);

/* The first move of a shortest way from anywhere but the finish. */
MazeDirection maze_guide_onward(const MazeGuide *guide, const Maze *maze, MazeSpot spot);

void maze_guide_show_way(MazeGuide *guide, const Maze *maze, MazeSpot walker);

/* The walker has moved one square. A hint shrinks as it is followed, and ends when it is not. */
void maze_guide_follow(MazeGuide *guide, const Maze *maze, MazeSpot from, MazeDirection direction,
                       MazeSpot to);
