#include "games/maze/rules/guide.h"

#include <string.h>

void maze_guide_free(MazeGuide *guide) {
    maze_flood_free(&guide->flood);
    free(guide->way.pairs);
    *guide = (MazeGuide){0};
}

bool maze_guide_prepare(MazeGuide *guide, const Maze *maze, Error *error) {
    if (!guide->way.pairs)
        guide->way = maze_links_new(maze, error);
    if (!guide->way.pairs)
        return false;
    if (!guide->flood.marks &&
        !maze_flood_start(&guide->flood, maze, maze->finish, NO_SQUARE, error))
        return false;
    maze_flood_run(&guide->flood, maze, UINT64_MAX);
    return maze_flood_reached(&guide->flood, maze->start) ||
           error_set(error, "This maze has no solution.");
}

void maze_guide_show_way(MazeGuide *guide, const Maze *maze, Square walker) {
    memset(guide->way.pairs, 0, maze_links_size(maze));
    while (walker != maze->finish) {
        const MazeDirection direction = maze_flood_way_back(&guide->flood, maze, walker);
        bits_set(guide->way.pairs, maze_link(maze, walker, direction));
        walker = maze_neighbor(maze, walker, direction);
    }
    guide->way_shown = true;
    guide->hint = 0;
}

void maze_guide_follow(MazeGuide *guide, const Maze *maze, Square from, MazeDirection direction) {
    if (guide->hint > 0)
        guide->hint =
            direction == maze_flood_way_back(&guide->flood, maze, from) ? guide->hint - 1 : 0;
    if (!guide->way_shown)
        return;
    /* A move along the way shortens it by that link, and a move away from the finish lengthens it.
     * Only a move onto another way of the same length has it traced afresh. */
    if (maze_is_linked(maze, guide->way, from, direction) ||
        !maze_flood_leads_back(&guide->flood, maze, from, direction)) {
        bits_flip(guide->way.pairs, maze_link(maze, from, direction));
    } else {
        maze_guide_show_way(guide, maze, maze_neighbor(maze, from, direction));
    }
}
