/* The two stages that let any generator weave. The first chooses cells that a passage may run
 * under, which changes only who is whose neighbour, so the generator carves as on any grid. The
 * second gives up those places where it did not make both passages. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/bridges.h"

enum { PLACED_PERCENT = 80 };

/* The two passages of a bridge do not meet there, so they must be able to meet round a corner: the
 * cell to the north-west or north-east, which has had its turn and stays plain. */
static bool has_plain_corner(const Maze *maze, MazeCell cell) {
    const MazeCell above = cell - (MazeCell)maze->cols;
    const MazeCell corners[] = {above - 1, above + 1};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (!maze_is_solid(maze, corners[i]) && maze_under(maze, corners[i]) == UNDER_NONE)
            return true;
    }
    return false;
}

static bool place(MazeCarver *carver) {
    Maze *maze = carver->maze;
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        if (cell == maze->start || cell == maze->finish || !maze_can_bridge(maze, cell))
            continue;
        if (has_plain_corner(maze, cell) && random_below(&carver->random, PERCENT) < PLACED_PERCENT)
            pairs_put(maze->grid.under, cell,
                      carver_coin(carver) ? UNDER_HORIZONTAL : UNDER_VERTICAL);
    }
    return false;
}

/* Where a passage runs under a dead end, that cell is cut off from its one neighbour and becomes
 * part of the passage instead. The maze is still a tree. */
static bool settle(MazeCarver *carver) {
    Maze *maze = carver->maze;
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        const GridUnder under = maze_under(maze, cell);
        if (under == UNDER_NONE)
            continue;
        const bool open_under = maze_is_open_under(maze, cell);
        const unsigned exits = maze_links_at(maze, maze->open, cell);
        if (open_under && maze_count_directions(exits) == 2)
            continue;
        pairs_put(maze->grid.under, cell, UNDER_NONE);
        if (!open_under)
            continue;
        if (exits != 0)
            maze_build_wall(maze, cell, maze_first_direction(exits));
        maze_carve(maze, cell, under == UNDER_HORIZONTAL ? MAZE_EAST : MAZE_SOUTH);
    }
    return false;
}

const MazeCarverVtable MAZE_PLACE_BRIDGES = {.state_size = 1, .step = place};
const MazeCarverVtable MAZE_SETTLE_BRIDGES = {.state_size = 1, .step = settle};
