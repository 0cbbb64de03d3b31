#include "games/maze/rules/maze.h"

#include "base/format.h"
#include "base/random.h"
#include "games/maze/rules/bridges.h"

#include <string.h>

bool maze_create(Maze *maze, int cols, int rows, Error *error) {
    *maze = (Maze){0};
    if (!maze_check_size(cols, rows, MAZE_MAX_SQUARES, error))
        return false;
    *maze = (Maze){.cols = cols, .rows = rows, .finish = (Square)(cols * rows - 1)};
    maze->open.pairs = pairs_new(maze_squares(maze), error);
    return maze->open.pairs != NULL;
}

bool maze_create_on(Maze *maze, GridKind kind, int cols, int rows, Error *error) {
    if (kind == GRID_SQUARE)
        return maze_create(maze, cols, rows, error);
    *maze = (Maze){0};
    if (!grid_check_size(kind, cols, rows, MAZE_MAX_SQUARES, error))
        return false;
    const Grid grid = grid_make(kind, cols, rows);
    if (kind == GRID_CIRCLE)
        *maze = (Maze){.cols = (int)grid.cells, .rows = 1, .start = grid_row_start(&grid, rows)};
    else
        *maze = (Maze){.cols = cols, .rows = rows, .finish = grid.cells - 1};
    maze->grid = grid;
    maze->cut_out = true;
    maze->open = maze_links_new(maze, error);
    maze->grid.under = kind == GRID_WEAVE ? pairs_new(grid.cells, error) : NULL;
    if (maze->open.pairs && (kind != GRID_WEAVE || maze->grid.under))
        return true;
    maze_free(maze);
    return false;
}

void maze_free(Maze *maze) {
    free(maze->grid.under);
    free(maze->open.pairs);
    free(maze->solid);
    *maze = (Maze){0};
}

bool maze_copy(Maze *copy, const Maze *maze, Error *error) {
    const size_t squares = maze_squares(maze);
    *copy = *maze;
    copy->open = maze_links_new(maze, error);
    copy->grid.under = maze->grid.under ? pairs_new(squares, error) : NULL;
    copy->solid = maze->solid ? bits_new(squares, error) : NULL;
    if (!copy->open.pairs || (maze->solid && !copy->solid) ||
        (maze->grid.under && !copy->grid.under)) {
        maze_free(copy);
        return false;
    }
    memcpy(copy->open.pairs, maze->open.pairs, maze_links_size(maze));
    if (maze->grid.under)
        memcpy(copy->grid.under, maze->grid.under, pairs_size(squares));
    if (maze->solid)
        memcpy(copy->solid, maze->solid, bits_size(squares));
    return true;
}

void maze_close_all(Maze *maze) {
    memset(maze->open.pairs, 0, maze_links_size(maze));
    if (maze->grid.under)
        memset(maze->grid.under, 0, pairs_size(maze_squares(maze)));
}

static void wall_in(Maze *maze, Square square) {
    for (unsigned exits = maze_links_at(maze, maze->open, square); exits != 0; exits &= exits - 1) {
        maze_build_wall(maze, square, maze_first_direction(exits));
    }
}

static void open_all_on_grid(Maze *maze) {
    const unsigned kept = (1U << maze_links_per_cell(maze)) - 1;
    maze_close_all(maze);
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        unsigned sides = maze_is_solid(maze, cell) ? 0 : maze_inner_sides(maze, cell) & kept;
        for (; sides != 0; sides &= sides - 1)
            maze_carve(maze, cell, maze_first_direction(sides));
    }
}

/* Every link is set, by whole bytes where it can be. The walls that must stay are then put back. */
void maze_open_all(Maze *maze) {
    if (!maze_is_square(maze)) {
        open_all_on_grid(maze);
        return;
    }
    const Square squares = maze_squares(maze);
    memset(maze->open.pairs, UINT8_MAX, squares / PAIRS_PER_BYTE);
    for (Square square = squares - squares % PAIRS_PER_BYTE; square < squares; square++) {
        pairs_put(maze->open.pairs, square, PAIR_MASK);
    }
    for (int row = 0; row < maze->rows; row++)
        maze_build_wall(maze, maze_square(maze, maze->cols - 1, row), MAZE_EAST);
    for (int col = 0; col < maze->cols; col++)
        maze_build_wall(maze, maze_square(maze, col, maze->rows - 1), MAZE_SOUTH);
    for (Square square = 0; maze->solid && square < squares; square++) {
        if (maze_is_solid(maze, square))
            wall_in(maze, square);
    }
}

bool maze_make_solid(Maze *maze, Square square, Error *error) {
    if (!maze->solid)
        maze->solid = bits_new(maze_squares(maze), error);
    if (!maze->solid)
        return false;
    bits_set(maze->solid, square);
    wall_in(maze, square);
    return true;
}

bool maze_has_solid(const Maze *maze) {
    for (size_t i = 0; maze->solid && i < bits_size(maze_squares(maze)); i++) {
        if (maze->solid[i] != 0)
            return true;
    }
    return false;
}

void maze_transpose_ends(Maze *maze) {
    maze->start = maze_square(maze, maze_row(maze, maze->start), maze_col(maze, maze->start));
    maze->finish = maze_square(maze, maze_row(maze, maze->finish), maze_col(maze, maze->finish));
}

bool maze_equal(const Maze *a, const Maze *b) {
    if (a->cols != b->cols || a->rows != b->rows || a->start != b->start || a->finish != b->finish)
        return false;
    if (a->grid.kind != b->grid.kind ||
        memcmp(a->open.pairs, b->open.pairs, maze_links_size(a)) != 0)
        return false;
    if (a->grid.under && memcmp(a->grid.under, b->grid.under, pairs_size(maze_squares(a))) != 0)
        return false;
    if (a->solid && b->solid)
        return memcmp(a->solid, b->solid, bits_size(maze_squares(a))) == 0;
    return !maze_has_solid(a) && !maze_has_solid(b);
}

/* A word holds 32 pairs, but up to three are shifted out when it does not begin on a byte. */
enum { SQUARES_AT_ONCE = 28 };

/* The pairs of the squares from `first` on, lowest first. */
static uint64_t pairs_from(const Maze *maze, Square first) {
    const uint8_t *bytes = maze->open.pairs + first / PAIRS_PER_BYTE;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word >> (first % PAIRS_PER_BYTE * 2);
}

/* Counts SQUARES_AT_ONCE squares side by side. Four words are lined up so that the low bit of
 * each pair tells whether that square is open to the east, south, west or north. A dead end has
 * an odd number of openings, but not three; and any three include east with south, or west with
 * north. */
static uint32_t count_dead_ends_from(const Maze *maze, Square first) {
    const uint64_t every_low_bit = 0x5555555555555555U;
    const uint64_t low_bits = every_low_bit & ((UINT64_C(1) << (2 * SQUARES_AT_ONCE)) - 1);
    const uint64_t east = pairs_from(maze, first);
    const uint64_t south = east >> 1;
    const uint64_t west = pairs_from(maze, first - 1);
    const uint64_t north = pairs_from(maze, first - (Square)maze->cols) >> 1;
    const uint64_t odd = east ^ south ^ west ^ north;
    const uint64_t three = (east & south) | (west & north);
    return (uint32_t)__builtin_popcountll(odd & ~three & low_bits);
}

/* The first row has no row above it, and near the end a whole word would reach past the array,
 * so those squares are counted one by one. */
uint32_t maze_count_dead_ends(const Maze *maze) {
    uint32_t count = 0;
    for (Square square = 0; square < maze_squares(maze);) {
        if (maze_is_square(maze) && square >= (Square)maze->cols &&
            square + 2 * SQUARES_AT_ONCE < maze_squares(maze)) {
            count += count_dead_ends_from(maze, square);
            square += SQUARES_AT_ONCE;
        } else {
            count += maze_count_directions(maze_links_at(maze, maze->open, square++)) == 1;
        }
    }
    return count;
}

Label maze_title(const Maze *maze) {
    static const char *const TITLES[GRID_KINDS] = {"Maze", "Hex maze", "Triangle maze",
                                                   "Circle maze", "Weave maze"};
    const char *title = TITLES[maze->grid.kind];
    if (maze->grid.kind == GRID_CIRCLE)
        return format_label("%s, %s", title, format_counted(maze->grid.rows, "ring", "rings").text);
    return format_label("%s, %d x %d", title, maze->cols, maze->rows);
}

uint32_t maze_count_cells(const Maze *maze) {
    uint32_t count = maze_squares(maze);
    for (size_t i = 0; maze->solid && i < bits_size(maze_squares(maze)); i++)
        count -= maze_count_directions(maze->solid[i]);
    return count;
}

static double squared_distance(const Grid *grid, MazeCell cell, MazePoint to) {
    const MazePoint from = grid_center(grid, cell);
    return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

static unsigned grid_sides_towards(const Maze *maze, MazeCell cell, MazeCell other) {
    const Grid *grid = &maze->grid;
    const MazePoint goal = grid_center(grid, other);
    const double now = squared_distance(grid, cell, goal);
    unsigned nearer = 0;
    for (unsigned sides = maze_inner_sides(maze, cell); sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        nearer |= (unsigned)(squared_distance(grid, maze_neighbor(maze, cell, side), goal) < now)
                  << side;
    }
    return nearer;
}

unsigned maze_sides_towards(const Maze *maze, Square square, Square other) {
    if (!maze_is_square(maze))
        return grid_sides_towards(maze, square, other);
    const int dx = maze_col(maze, other) - maze_col(maze, square);
    const int dy = maze_row(maze, other) - maze_row(maze, square);
    return (unsigned)(dx > 0) << MAZE_EAST | (unsigned)(dy > 0) << MAZE_SOUTH |
           (unsigned)(dx < 0) << MAZE_WEST | (unsigned)(dy < 0) << MAZE_NORTH;
}

static bool check_border(const Maze *maze, Error *error) {
    for (int row = 0; row < maze->rows; row++) {
        if (!maze_is_open(maze, maze_square(maze, maze->cols - 1, row), MAZE_EAST))
            continue;
        return error_set(error, "the outer wall has a gap at the end of row %d", row);
    }
    for (int col = 0; col < maze->cols; col++) {
        if (!maze_is_open(maze, maze_square(maze, col, maze->rows - 1), MAZE_SOUTH))
            continue;
        return error_set(error, "the outer wall has a gap at the foot of column %d", col);
    }
    return true;
}

static bool check_grid_border(const Maze *maze, Error *error) {
    const unsigned links = maze_links_per_cell(maze);
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        GridNeighbors around;
        maze->grid.vtable->neighbors(&maze->grid, cell, &around);
        for (unsigned side = 0; side < links; side++) {
            if (((around.inner >> side) & 1U) ||
                !bits_get(maze->open.pairs, (size_t)cell * links + side))
                continue;
            const GridPlace at = grid_place(&maze->grid, cell);
            return error_set(error,
                             "the cell in column %d, row %d is open where it has no neighbor",
                             at.col, at.row);
        }
    }
    return true;
}

bool maze_check(const Maze *maze, Error *error) {
    const Grid grid = maze_grid(maze);
    if (grid.under && !maze_check_bridges(maze, error))
        return false;
    if (!(maze_is_square(maze) ? check_border(maze, error) : check_grid_border(maze, error)))
        return false;
    if (maze_is_solid(maze, maze->start))
        return error_set(error, "the start is inside a solid square");
    if (maze_is_solid(maze, maze->finish))
        return error_set(error, "the finish is inside a solid square");
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        if (!maze_is_solid(maze, square) || maze_links_at(maze, maze->open, square) == 0)
            continue;
        return error_set(error, "the solid square in column %d, row %d has an opening",
                         grid_place(&grid, square).col, grid_place(&grid, square).row);
    }
    return true;
}

static uint64_t fold(uint64_t hash, uint64_t value) {
    Random mixer = random_seeded(hash ^ value);
    return random_next(&mixer);
}

uint64_t maze_fingerprint(const Maze *maze) {
    uint64_t hash = fold(0, (uint64_t)maze->cols);
    hash = fold(hash, (uint64_t)maze->rows);
    hash = fold(hash, maze->start);
    hash = fold(hash, maze->finish);
    if (maze->grid.kind != GRID_SQUARE)
        hash = fold(hash, maze->grid.kind);
    for (size_t i = 0; i < maze_links_size(maze); i++)
        hash = fold(hash, maze->open.pairs[i]);
    for (size_t i = 0; maze->grid.under && i < pairs_size(maze_squares(maze)); i++)
        hash = fold(hash, maze->grid.under[i]);
    return hash;
}
