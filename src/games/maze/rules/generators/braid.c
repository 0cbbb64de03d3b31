/* The stage that makes loops: it opens a share of the dead ends. One sweep chooses them evenly,
 * by taking each with the chance of those still wanted among those still ahead (selection
 * sampling). */
#include "games/maze/rules/generators/generator.h"

typedef struct {
    Square next;
    uint32_t ahead;  /* dead ends that the sweep has yet to reach */
    uint32_t wanted; /* and how many more should go */
} Braid;

/* The walls that can be taken from a dead end; none for any other square. */
static unsigned spare_walls(const Maze *maze, Square square) {
    const unsigned exits = maze_links_at(maze, maze->open, square);
    return maze_count_directions(exits) == 1 ? maze_inner_sides(maze, square) & ~exits : 0;
}

static bool start(MazeCarver *carver, Error *error) {
    (void)error;
    Braid *state = carver->state;
    const Maze *maze = carver->maze;
    for (Square square = 0; square < maze_squares(maze); square++)
        state->ahead += spare_walls(maze, square) != 0;
    const uint64_t hundredths = (uint64_t)state->ahead * (uint64_t)carver->recipe.loops;
    state->wanted = (uint32_t)((hundredths + PERCENT / 2) / PERCENT);
    return true;
}

/* A wall between two dead ends opens both, so it is taken only where there is no other, and counts
 * twice. */
static bool open_dead_end(MazeCarver *carver, Square square, unsigned walls) {
    Braid *state = carver->state;
    const Maze *maze = carver->maze;
    unsigned plain = 0;
    for (unsigned left = walls; left != 0; left &= left - 1) {
        const MazeDirection side = maze_first_direction(left);
        if (spare_walls(maze, maze_neighbor(maze, square, side)) == 0)
            plain |= 1U << side;
    }
    if (plain == 0 && state->wanted == 1)
        return false;
    const Square beyond =
        carver_open(carver, square, carver_pick(&carver->random, plain != 0 ? plain : walls));
    state->wanted -= plain != 0 ? 1 : 2;
    state->ahead -= plain == 0 && beyond > square;
    carver->trace.here = square;
    return true;
}

static bool step(MazeCarver *carver) {
    Braid *state = carver->state;
    while (state->wanted > 0 && state->ahead > 0) {
        const Square square = state->next++;
        const unsigned walls = spare_walls(carver->maze, square);
        if (walls == 0)
            continue;
        const bool chosen = random_below(&carver->random, state->ahead--) < state->wanted;
        if (chosen && open_dead_end(carver, square, walls))
            return true;
    }
    return false;
}

const MazeCarverVtable MAZE_BRAID = {
    .state_size = sizeof(Braid),
    .start = start,
    .step = step,
};
