/* Kruskal's algorithm. It starts from whatever passages there are, so it also joins the pieces of a shaped maze.
 * The walls' random order is a keyed permutation of their numbers, which takes no memory. */
#include "games/maze/rules/generators/generator.h"

/* The next walls are known, so their squares are fetched from memory while earlier ones are dealt with. */
enum { ROUNDS = 4, LOOK_AHEAD = 32, FEWEST_BITS = 8 };
static const uint32_t NO_WALL = UINT32_MAX;

typedef struct {
    int32_t *sets; /* a square's parent + 1, or for a root 0 less its rank */
    uint64_t keys[ROUNDS];
    unsigned bits;
    uint32_t drawn;
    uint32_t coming[LOOK_AHEAD];
    uint32_t turn;
    uint32_t pieces;
} Kruskal;

static uint32_t permute(const Kruskal *state, uint32_t number) {
    const unsigned half = 32;
    const uint32_t mask = (1U << state->bits) - 1;
    uint64_t value = number;
    for (int i = 0; i < ROUNDS; i++) {
        value = (value * (state->keys[i] | 1U) + (state->keys[i] >> half)) & mask;
        value ^= value >> (state->bits / 2);
    }
    return (uint32_t)value;
}

/* The next wall, as its number among MazeLinks. */
static uint32_t draw_wall(Kruskal *state, const Maze *maze) {
    while (state->drawn >> state->bits == 0) {
        const uint32_t wall = permute(state, state->drawn++);
        const Square square = wall / 2;
        const MazeDirection side = (MazeDirection)(wall % 2);
        if (square >= maze_squares(maze) || maze_is_solid(maze, square)) continue;
        if (!(maze_inner_sides(maze, square) >> side & 1U)) continue;
        __builtin_prefetch(&state->sets[square]);
        __builtin_prefetch(&state->sets[maze_neighbor(maze, square, side)]);
        __builtin_prefetch(&maze->open.pairs[square / PAIRS_PER_BYTE]);
        return wall;
    }
    return NO_WALL;
}

static void fetch_parents(const Kruskal *state, const Maze *maze, uint32_t wall) {
    if (wall == NO_WALL) return;
    const int32_t near = state->sets[wall / 2];
    const int32_t far = state->sets[maze_neighbor(maze, wall / 2, (MazeDirection)(wall % 2))];
    __builtin_prefetch(&state->sets[MAX(near, 1) - 1]);
    __builtin_prefetch(&state->sets[MAX(far, 1) - 1]);
}

static Square root_of(int32_t *sets, Square square) {
    while (sets[square] > 0) {
        const Square parent = (Square)sets[square] - 1;
        if (sets[parent] > 0) sets[square] = sets[parent];
        square = parent;
    }
    return square;
}

static bool unite(Kruskal *state, Square one, Square other) {
    int32_t *sets = state->sets;
    const Square first = root_of(sets, one), second = root_of(sets, other);
    if (first == second) return false;
    const Square taller = sets[first] <= sets[second] ? first : second, shorter = first + second - taller;
    sets[taller] -= sets[taller] == sets[shorter];
    sets[shorter] = (int32_t)taller + 1;
    state->pieces--;
    return true;
}

static bool start(MazeCarver *carver, Error *error) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    state->sets = memory_try(maze_squares(maze), sizeof *state->sets, error);
    if (!state->sets) return false;
    state->pieces = maze_squares(maze);
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        state->pieces -= maze_is_solid(maze, square);
        for (MazeDirection side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
            if (maze_is_open(maze, square, side)) unite(state, square, maze_neighbor(maze, square, side));
        }
    }
    for (state->bits = FEWEST_BITS; 1U << state->bits < 2 * maze_squares(maze);) state->bits++;
    for (int i = 0; i < ROUNDS; i++) state->keys[i] = random_next(&carver->random);
    for (int i = 0; i < LOOK_AHEAD; i++) state->coming[i] = draw_wall(state, maze);
    return true;
}

static void release(void *state) { free(((Kruskal *)state)->sets); }

static bool step(MazeCarver *carver) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    const uint32_t wall = state->coming[state->turn % LOOK_AHEAD];
    if (wall == NO_WALL || state->pieces == 1) return false;
    state->coming[state->turn++ % LOOK_AHEAD] = draw_wall(state, maze);
    fetch_parents(state, maze, state->coming[(state->turn + LOOK_AHEAD / 2) % LOOK_AHEAD]);

    const MazeDirection side = (MazeDirection)(wall % 2);
    const Square square = wall / 2, beyond = maze_neighbor(maze, square, side);
    carver->trace.here = square;
    if (!unite(state, square, beyond)) return true;
    carver_open(carver, square, side);
    carver_mark(carver, square, MARK_VISITED);
    carver_mark(carver, beyond, MARK_VISITED);
    return true;
}

const MazeCarverVtable MAZE_KRUSKAL = {
    "Tries the walls in random order, and removes each one that parts two squares not yet joined.", sizeof(Kruskal),
    start, step, release};
