/* Kruskal's algorithm. Each square begins as a set of its own. The walls are tried in random
 * order, and one that parts two sets is taken away and the sets joined. It starts from whatever
 * passages there are, so it also joins the pieces of a shaped maze.
 *
 * In a large maze nearly every wall is a cache miss. So walls are drawn some turns ahead, and
 * their squares, and later those squares' ancestors, are fetched while earlier walls are tried. */
#include "games/maze/rules/generators/kruskal.h"

enum { FEWEST_BITS = 8, FETCH_STAGES = 4 };
enum { LINE_REMOVE = 2, LINE_KEEP };
static const uint32_t NO_WALL = UINT32_MAX;

/* The inverse of an odd number modulo 2 to the 32nd, by Newton's method. The number is its own
 * inverse in the lowest three bits, and each round doubles the bits that are right. */
static uint32_t inverse_of(uint32_t odd) {
    uint32_t inverse = odd;
    while (inverse * odd != 1)
        inverse *= 2 - inverse * odd;
    return inverse;
}

static WallOrder random_order(Random *random, uint32_t walls) {
    WallOrder order = {.bits = FEWEST_BITS};
    while (1U << order.bits < walls)
        order.bits++;
    for (int i = 0; i < KRUSKAL_ROUNDS; i++) {
        order.factors[i] = (uint32_t)random_next(random) | 1U;
        order.addends[i] = (uint32_t)random_next(random);
        order.inverses[i] = inverse_of(order.factors[i]);
    }
    return order;
}

/* There are a power of two of turns, so those that name no inner wall are skipped. */
static uint32_t draw_wall(Kruskal *state, const Maze *maze) {
    const uint32_t turns = 1U << state->order.bits;
    for (;;) {
        if (state->left_open)
            state->drawn = (uint32_t)bits_next(state->left_open, state->drawn, turns);
        if (state->drawn >= turns)
            return NO_WALL;
        const uint32_t turn = state->drawn++;
        const uint32_t wall = wall_at_turn(&state->order, turn);
        const Square square = wall_owner(maze, wall);
        const MazeDirection side = wall_side(maze, wall);
        if (square >= maze_squares(maze) || !maze_can_open(maze, square, side))
            continue;
        __builtin_prefetch(&state->sets[square]);
        __builtin_prefetch(&state->sets[maze_neighbor(maze, square, side)]);
        __builtin_prefetch(&maze->open.pairs[wall / BITS_PER_BYTE]);
        return wall;
    }
}

static void fetch_ancestor(const int32_t *sets, Square square, int generations) {
    for (int i = 0; i < generations; i++)
        square = sets[square] > 0 ? (Square)sets[square] - 1 : square;
    __builtin_prefetch(&sets[square]);
}

/* Each time a wall comes a stage nearer, one more generation above its cells is fetched. */
static void fetch_ancestors(const Kruskal *state, const Maze *maze) {
    for (int generation = 1; generation < FETCH_STAGES; generation++) {
        const int ahead = KRUSKAL_LOOK_AHEAD / FETCH_STAGES * (FETCH_STAGES - generation);
        const uint32_t wall = state->coming[(state->taken + (uint32_t)ahead) % KRUSKAL_LOOK_AHEAD];
        if (wall == NO_WALL)
            continue;
        const Square owner = wall_owner(maze, wall);
        fetch_ancestor(state->sets, owner, generation);
        fetch_ancestor(state->sets, maze_neighbor(maze, owner, wall_side(maze, wall)), generation);
    }
}

static bool unite(Kruskal *state, Square one, Square other) {
    const Square first = kruskal_root(state->sets, one);
    const Square second = kruskal_root(state->sets, other);
    if (first != second)
        kruskal_join(state, first, second);
    return first != second;
}

static void begin_main_pass(Kruskal *state, const Maze *maze) {
    state->in_tiles = false;
    for (int i = 0; i < KRUSKAL_LOOK_AHEAD; i++)
        state->coming[i] = draw_wall(state, maze);
}

static bool start(MazeCarver *carver, Error *error) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    state->sets = memory_try(maze_squares(maze), sizeof *state->sets, error);
    if (!state->sets)
        return false;
    state->pieces = maze_squares(maze);
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        state->pieces -= maze_is_solid(maze, square);
        for (MazeDirection side = MAZE_EAST; side < maze_links_per_cell(maze); side++) {
            if (maze_is_open(maze, square, side))
                unite(state, square, maze_neighbor(maze, square, side));
        }
    }
    state->order = random_order(&carver->random, (uint32_t)maze_link_count(maze));
    if (!carver->trace.marks && !maze->solid && maze_squares(maze) > KRUSKAL_TILE_SQUARES)
        return kruskal_start_tiles(state, maze, error);
    begin_main_pass(state, maze);
    return true;
}

static void release(void *state) {
    Kruskal *kruskal = state;
    free(kruskal->sets);
    free(kruskal->left_open);
    free(kruskal->exposed);
    free(kruskal->tile_walls);
}

static bool step(MazeCarver *carver) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    const uint32_t wall = state->coming[state->taken % KRUSKAL_LOOK_AHEAD];
    if (wall == NO_WALL || state->pieces == 1)
        return false;
    state->coming[state->taken++ % KRUSKAL_LOOK_AHEAD] = draw_wall(state, maze);
    fetch_ancestors(state, maze);

    const MazeDirection side = wall_side(maze, wall);
    const Square square = wall_owner(maze, wall);
    const Square beyond = maze_neighbor(maze, square, side);
    carver->trace.here = square;
    const bool united = unite(state, square, beyond);
    carver->trace.line = united ? LINE_REMOVE : LINE_KEEP;
    if (!united)
        return true;
    carver_open(carver, square, side);
    carver_mark(carver, square, MARK_VISITED);
    carver_mark(carver, beyond, MARK_VISITED);
    return true;
}

static uint64_t run_untraced(MazeCarver *carver, uint64_t steps) {
    Kruskal *state = carver->state;
    uint64_t taken = 0;
    while (taken < steps && state->in_tiles) {
        if (!kruskal_do_tile(carver, &taken))
            begin_main_pass(state, carver->maze);
    }
    while (taken < steps && step(carver))
        taken++;
    return MIN(taken, steps);
}

const MazeCarverVtable MAZE_KRUSKAL = {
    .summary = "Tries the walls in random order, and removes each one that parts two cells not "
               "yet joined.",
    .code = {.lines = {"make each cell a set of its own",
                       "for each wall, in random order:", "  if it parts two sets, join them",
                       "  or else keep it", "until one set is left"}},
    .state_size = sizeof(Kruskal),
    .start = start,
    .step = step,
    .release = release,
    .run_untraced = run_untraced,
};
