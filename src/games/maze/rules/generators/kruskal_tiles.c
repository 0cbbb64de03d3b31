/* Taking a large maze's walls in random order wastes the processor's caches. So, untraced, each
 * tile is first done on its own, in the same order. A set that has met no undecided wall has had
 * all its earlier walls in this tile, so its next one falls whatever lies outside. The few walls
 * between two exposed sets wait for their turn in the main pass, and the maze comes out the same.
 */
#include "games/maze/rules/generators/kruskal.h"

/* Which of a wall's two cells are in the tile. */
typedef enum { BOTH_INSIDE, OWNER_INSIDE, OTHER_INSIDE } Inside;

/* An item of tile_walls is a turn, above a wall's number, above an Inside. */
enum {
    MOST_WALLS = GRID_MAX_SIDES * KRUSKAL_TILE_SQUARES,
    WALL_SHIFT = 2,
    TURN_SHIFT = 32,
    DIGIT_BITS = 10,
    DIGITS = 1 << DIGIT_BITS,
    SETS_PER_LINE = 16, /* of the cache */
};

/* The cells of a tile in one row. A circle's inner rings may have none. */
typedef struct {
    MazeCell first;
    uint32_t count;
} CellRun;

bool kruskal_start_tiles(Kruskal *state, const Maze *maze, Error *error) {
    state->left_open = bits_new((size_t)1 << state->order.bits, error);
    state->exposed = bits_new(maze_squares(maze), error);
    state->tile_walls = memory_new(2 * (size_t)MOST_WALLS, sizeof *state->tile_walls);
    state->in_tiles = true;
    return state->left_open && state->exposed;
}

static uint64_t item_of(const Kruskal *state, size_t wall, Inside inside) {
    const uint64_t turn = turn_of_wall(&state->order, (uint32_t)wall);
    return (turn << TURN_SHIFT) | (wall << WALL_SHIFT) | inside;
}

/* Asks for what deciding the walls of these cells will need, which it would meet in random order.
 */
static void fetch_run(const Kruskal *state, const Maze *maze, CellRun run) {
    for (MazeCell cell = run.first; cell < run.first + run.count; cell += SETS_PER_LINE) {
        __builtin_prefetch(&state->sets[cell]);
        __builtin_prefetch(&state->exposed[cell / BITS_PER_BYTE]);
        __builtin_prefetch(
            &maze->open.pairs[(size_t)cell * maze_links_per_cell(maze) / BITS_PER_BYTE]);
    }
}

static size_t list_square_walls(const Kruskal *state, const Maze *maze) {
    const int left = state->next_tile.col;
    const int top = state->next_tile.row;
    const int right = MIN(left + KRUSKAL_TILE, maze->cols);
    const int bottom = MIN(top + KRUSKAL_TILE, maze->rows);
    uint64_t *out = state->tile_walls;
    for (int row = top; row < bottom; row++) {
        fetch_run(
            state, maze,
            (CellRun){.first = maze_square(maze, left, row), .count = (uint32_t)(right - left)});
        const Inside south = row + 1 == bottom ? OWNER_INSIDE : BOTH_INSIDE;
        for (int col = left; col < right; col++) {
            const Square square = maze_square(maze, col, row);
            const Inside east = col + 1 == right ? OWNER_INSIDE : BOTH_INSIDE;
            if (col + 1 < maze->cols)
                *out++ = item_of(state, maze_link(maze, square, MAZE_EAST), east);
            if (row + 1 < maze->rows)
                *out++ = item_of(state, maze_link(maze, square, MAZE_SOUTH), south);
            if (col == left && col > 0)
                *out++ = item_of(state, maze_link(maze, square, MAZE_WEST), OTHER_INSIDE);
            if (row == top && row > 0)
                *out++ = item_of(state, maze_link(maze, square, MAZE_NORTH), OTHER_INSIDE);
        }
    }
    return (size_t)(out - state->tile_walls);
}

/* A link spans at most this many rows, as it does under a bridge. */
enum { REACH = 2 };

static bool is_near_in(const CellRun *run, MazeCell cell) {
    bool found = false;
    for (int row = -REACH; row <= REACH; row++)
        found |= cell - run[row].first < run[row].count;
    return found;
}

static uint64_t *list_run(const Kruskal *state, const Maze *maze, const CellRun *run,
                          uint64_t *out) {
    const size_t links = maze_links_per_cell(maze);
    fetch_run(state, maze, *run);
    for (MazeCell cell = run->first; cell < run->first + run->count; cell++) {
        GridNeighbors around;
        maze->grid.vtable->neighbors(&maze->grid, cell, &around);
        for (unsigned sides = around.inner; sides != 0; sides &= sides - 1) {
            const MazeDirection side = maze_first_direction(sides);
            const bool both = is_near_in(run, around.cells[side]);
            if (side < links)
                *out++ = item_of(state, cell * links + side, both ? BOTH_INSIDE : OWNER_INSIDE);
            else if (!both)
                *out++ =
                    item_of(state, around.cells[side] * links + around.backs[side], OTHER_INSIDE);
        }
    }
    return out;
}

static int row_length(const Grid *grid, int row) {
    return (int)(grid_row_start(grid, row + 1) - grid_row_start(grid, row));
}

static size_t list_grid_walls(const Kruskal *state, const Maze *maze, int rows) {
    const GridPlace corner = state->next_tile;
    CellRun runs[REACH + KRUSKAL_TILE + REACH] = {0};
    for (int i = 0; i < rows; i++) {
        const int left = row_length(&maze->grid, corner.row + i) - corner.col;
        runs[REACH + i] =
            (CellRun){.first = grid_row_start(&maze->grid, corner.row + i) + (MazeCell)corner.col,
                      .count = (uint32_t)CLAMP(left, 0, KRUSKAL_TILE)};
    }
    uint64_t *out = state->tile_walls;
    for (int i = 0; i < rows; i++)
        out = list_run(state, maze, &runs[REACH + i], out);
    return (size_t)(out - state->tile_walls);
}

/* A radix sort between the two halves of tile_walls. Returns the half that has the result. */
static uint64_t *sort_by_turn(const Kruskal *state, size_t count) {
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
 * parts two sets falls now, and the joined set is exposed if either part was. Only the side of an
 * edge wall that is in the tile is exposed by it: the other waits for its own tile. Returns whether
 * the wall is decided. */
static bool decide(MazeCarver *carver, uint64_t item) {
    Kruskal *state = carver->state;
    Maze *maze = carver->maze;
    const uint32_t wall = (uint32_t)item >> WALL_SHIFT;
    const Inside inside = (Inside)(item % (1U << WALL_SHIFT));
    const Square owner = wall_owner(maze, wall);
    const Square other = maze_neighbor(maze, owner, wall_side(maze, wall));
    if (inside != BOTH_INSIDE) {
        bits_set(state->exposed, kruskal_root(state->sets, inside == OWNER_INSIDE ? owner : other));
        return false;
    }
    const Square first = kruskal_root(state->sets, owner);
    const Square second = kruskal_root(state->sets, other);
    if (first == second)
        return true;
    const unsigned exposed = bits_get(state->exposed, first) + bits_get(state->exposed, second);
    if (exposed == 2)
        return false;
    const Square root = kruskal_join(state, first, second);
    state->exposed[root / BITS_PER_BYTE] |= (uint8_t)(exposed << (root % BITS_PER_BYTE));
    bits_set(maze->open.pairs, wall);
    carver->settled++;
    return true;
}

bool kruskal_do_tile(MazeCarver *carver, uint64_t *looked) {
    Kruskal *state = carver->state;
    const Maze *maze = carver->maze;
    const Grid grid = maze_grid(maze);
    GridPlace *corner = &state->next_tile;
    const int rows = MIN(KRUSKAL_TILE, grid_row_count(&grid) - corner->row);
    const size_t count =
        maze_is_square(maze) ? list_square_walls(state, maze) : list_grid_walls(state, maze, rows);
    uint64_t *items = sort_by_turn(state, count);
    size_t undecided = 0;
    for (size_t i = 0; i < count; i++) {
        if (!decide(carver, items[i]))
            items[undecided++] = items[i];
    }
    /* In a loop of their own, these cache misses overlap. */
    for (size_t i = 0; i < undecided; i++)
        bits_set(state->left_open, items[i] >> TURN_SHIFT);
    *looked += count;
    corner->col += KRUSKAL_TILE;
    /* No row is shorter than those before it. */
    if (corner->col >= row_length(&grid, corner->row + rows - 1))
        *corner = (GridPlace){.col = 0, .row = corner->row + rows};
    return corner->row < grid_row_count(&grid);
}
