#include "games/maze/rules/guide.h"

#include <string.h>

void maze_guide_free(MazeGuide *guide) {
    maze_flood_free(&guide->flood);
    free(guide->distances.moves);
    free(guide->way.pairs);
    *guide = (MazeGuide){0};
}

static bool has_doors(const MazeGuide *guide) {
    return guide->locks.count > 0;
}

bool maze_guide_prepare(MazeGuide *guide, const Maze *maze, Error *error) {
    if (!guide->way.pairs)
        guide->way = maze_links_new(maze, error);
    if (!guide->way.pairs)
        return false;
    if (!guide->flood.marks &&
        !maze_flood_start(&guide->flood, maze, maze->finish, NO_SQUARE, error))
        return false;
    if (has_doors(guide) && !guide->distances.moves &&
        !maze_spots_measure(&guide->distances, maze, &guide->locks, error))
        return false;
    maze_flood_run(&guide->flood, maze, UINT64_MAX);
    const bool solvable = has_doors(guide) ? maze_guide_shortest(guide, maze) != NO_DISTANCE
                                           : maze_flood_reached(&guide->flood, maze->start);
    return solvable || error_set(error, "This maze has no solution.");
}

uint32_t maze_guide_shortest(const MazeGuide *guide, const Maze *maze) {
    if (has_doors(guide))
        return maze_spot_distance(&guide->distances, maze, (MazeSpot){.square = maze->start});
    return maze_flood_distance(&guide->flood, maze, maze->start);
}

MazeDirection maze_guide_onward(const MazeGuide *guide, const Maze *maze, MazeSpot spot) {
    if (!has_doors(guide))
        return maze_flood_way_back(&guide->flood, maze, spot.square);
    const uint32_t moves = maze_spot_distance(&guide->distances, maze, spot);
    unsigned exits = maze_spot_exits(maze, &guide->locks, spot);
    for (; maze_count_directions(exits) > 1; exits &= exits - 1) {
        const MazeSpot next =
            maze_spot_after(maze, &guide->locks, spot, maze_first_direction(exits));
        if (maze_spot_distance(&guide->distances, maze, next) < moves)
            break;
    }
    return maze_first_direction(exits);
}

void maze_guide_show_way(MazeGuide *guide, const Maze *maze, MazeSpot walker) {
    memset(guide->way.pairs, 0, maze_links_size(maze));
    for (MazeSpot at = walker; at.square != maze->finish && at.keys == walker.keys;) {
        const MazeDirection direction = maze_guide_onward(guide, maze, at);
        bits_set(guide->way.pairs, maze_link(maze, at.square, direction));
        at = maze_spot_after(maze, &guide->locks, at, direction);
    }
    guide->way_shown = true;
    guide->hint = 0;
}

void maze_guide_follow(MazeGuide *guide, const Maze *maze, MazeSpot from, MazeDirection direction,
                       MazeSpot to) {
    if (guide->hint > 0) {
        const bool followed =
            direction == maze_guide_onward(guide, maze, from) && to.keys == from.keys;
        guide->hint = followed ? guide->hint - 1 : 0;
    }
    if (!guide->way_shown)
        return;
    /* A move along the way shortens it by that link, and a move away from the finish lengthens it.
     * Only a move onto another way of the same length has it traced afresh; or any move among
     * doors, where it can change which key is best fetched first. */
    if (!has_doors(guide) &&
        (maze_is_linked(maze, guide->way, from.square, direction) ||
         !maze_flood_leads_back(&guide->flood, maze, from.square, direction))) {
        bits_flip(guide->way.pairs, maze_link(maze, from.square, direction));
    } else {
        maze_guide_show_way(guide, maze, to);
    }
}
