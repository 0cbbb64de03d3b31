/* Taking a large maze's walls in random order wastes the processor's caches. So, untraced, each
 * tile is first done on its own, in the same order. A set that has met no undecided wall has had
 * all its earlier walls in this tile, so its next one falls whatever lies outside. The few walls
 * between two exposed sets wait for their turn in the main pass, and the maze comes out the same.
 */
#include "games/maze/rules/generators/kruskal.h"

/* An item of tile_walls is a turn above a wall's number, and then a bit that is set if the wall is
 * on the tile's edge.
 */
enum {
    MOST_WALLS = 2 * (KRUSKAL_TILE_SQUARES + KRUSKAL_TILE),
    TURN_SHIFT = 32,
    DIGIT_BITS = 10,
    DIGITS = 1 << DIGIT_BITS,
};

bool kruskal_start_tiles(Kruskal *state, const Maze *maze, Error *error) {
    state->left_open = bits_new((size_t)1 << state->order.bits, error);
    state->exposed = bits_new(maze_squares(maze), error);
    state->tile_walls = memory_new(2 * (size_t)MOST_WALLS, sizeof *state->tile_walls);
    return state->left_open && state->exposed;
}

static uint64_t item_of(const Kruskal *state, size_t wall, bool on_edge) {
    const uint64_t turn = turn_of_wall(&state->order, (uint32_t)wall);
    return (turn << TURN_SHIFT) | (wall << 1) | on_edge;
}

static size_t list_walls(const Kruskal *state, const Maze *maze, int left, int top) {
    const int right = MIN(left + KRUSKAL_TILE, maze->cols);
    const int bottom = MIN(top + KRUSKAL_TILE, maze->rows);
    uint64_t *out = state->tile_walls;
    for (int row = top; row < bottom; row++) {
        for (int col = left; col < right; col++) {
            const Square square = maze_square(maze, col, row);
            if (col + 1 < maze->cols)
                *out++ = item_of(state, maze_link(maze, square, MAZE_EAST), col + 1 == right);
            if (row + 1 < maze->rows)
                *out++ = item_of(state, maze_link(maze, square, MAZE_SOUTH), row + 1 == bottom);
            if (col == left && col > 0)
                *out++ = item_of(state, maze_link(maze, square, MAZE_WEST), true);
            if (row == top && row > 0)
                *out++ = item_of(state, maze_link(maze, square, MAZE_NORTH), true);
        }
    }
    return (size_t)(out - state->tile_walls);
}

/* A radix sort between the two halves of tile_walls. Returns the half that has the result. */
static const uint64_t *sort_by_turn(const Kruskal *state, size_t count) {
    uint64_t *from = state->tile_walls;
    uint64_t *to = from + MOST_WALLS;
    for (unsigned shift = TURN_SHIFT; shift < TURN_SHIFT + state->order.bits; shift += DIGIT_BITS) {
        uint32_t places[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++)
            places[(from[i] >> shift) % DIGITS + 1]++;
        for (int digit = 1; digit < DIGITS; digit++)
            places[digit] += places[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[places[(from[i] >> shift) % DIGITS]++] = from[i];
        uint64_t *const sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

/* A wall on the edge, or between two exposed sets, is left for the main pass. Any other that
 * parts two sets falls now, and the joined set is exposed if either part was. */
static void decide(MazeCarver *carver, uint64_t item) {
    Kruskal *state = carver->state;
    const uint32_t wall = (uint32_t)item >> 1;
    const MazeDirection side = (MazeDirection)(wall % 2);
    const Square first = kruskal_root(state->sets, wall / 2);
    const Square second = kruskal_root(state->sets, maze_neighbor(carver->maze, wall / 2, side));
    if (first == second)
        return;
    const unsigned exposed = bits_get(state->exposed, first) + bits_get(state->exposed, second);
    const bool on_edge = item & 1U;
    if (on_edge || exposed == 2) {
        bits_set(state->left_open, item >> TURN_SHIFT);
        return;
    }
    const Square root = kruskal_join(state, first, second);
    state->exposed[root / BITS_PER_BYTE] |= (uint8_t)(exposed << (root % BITS_PER_BYTE));
    carver_open(carver, wall / 2, side);
}

/* Only the side of an edge wall that is in the tile is exposed by it: the other waits for its own
 * tile. */
static void expose(Kruskal *state, const Maze *maze, uint32_t wall, int left, int top) {
    const Square owner = wall / 2;
    const bool inside = maze_col(maze, owner) >= left && maze_row(maze, owner) >= top;
    const Square square = inside ? owner : maze_neighbor(maze, owner, (MazeDirection)(wall % 2));
    bits_set(state->exposed, kruskal_root(state->sets, square));
}

size_t kruskal_do_tile(MazeCarver *carver) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    const int left = maze_col(maze, state->next_tile);
    const int top = maze_row(maze, state->next_tile);
    const size_t count = list_walls(state, maze, left, top);
    const uint64_t *items = sort_by_turn(state, count);
    for (size_t i = 0; i < count; i++) {
        if (items[i] & 1U)
            expose(state, maze, (uint32_t)items[i] >> 1, left, top);
        decide(carver, items[i]);
    }
    if (left + KRUSKAL_TILE < maze->cols)
        state->next_tile += KRUSKAL_TILE;
    else if (top + KRUSKAL_TILE < maze->rows)
        state->next_tile = maze_square(maze, 0, top + KRUSKAL_TILE);
    else
        state->next_tile = NO_SQUARE;
    return count;
}
