/* Cells with a closed outer wall, a start and a finish, in a bit for each link between two cells.
 * On plain squares the calls here are a few instructions; on any other Grid they go through it.
 * A Maze owns its arrays: release it with maze_free, which also takes a zeroed one. */
#pragma once

#include "base/format.h"
#include "games/maze/rules/grid.h"
#include "games/maze/rules/packed.h"

enum {
    MAZE_MAX_SQUARES = 100000000,
    MAZE_MAX_PLAYED_SQUARES = 4000000,
};

/* A cell. Among squares it is row * cols + col, from 0 at the top left. */
typedef MazeCell Square;
#define NO_SQUARE NO_CELL

/* Clockwise, so that opposites differ in bit 1, and bit 0 is set for the vertical two. On another
 * grid it is the number of a side, below GRID_MAX_SIDES. */
typedef enum { MAZE_EAST, MAZE_SOUTH, MAZE_WEST, MAZE_NORTH, MAZE_DIRECTIONS } MazeDirection;

/* A set of directions has the bit 1 << direction for each. */
enum { ALL_DIRECTIONS = (1 << MAZE_DIRECTIONS) - 1 };

/* A set of links between neighbouring squares: a maze's openings, or a line drawn through it. Each
 * square has a pair of bits, for its links to the east and to the south. Those that would cross the
 * outer wall are never set, so the square before the first of a row needs no special case. Another
 * grid has its own number of bits for each cell. */
typedef struct {
    uint8_t *pairs;
} MazeLinks;

typedef struct {
    int cols; /* a circle counts as one row here: see its grid for the rings */
    int rows;
    Square start;
    Square finish;
    MazeLinks open;
    /* NULL, or a bit for each square that is no part of the maze. Such a square has no openings. */
    uint8_t *solid;
    Grid grid;    /* zeroed for plain squares: read it through maze_grid */
    bool cut_out; /* the solid cells are outside an outline, and are not drawn */
} Maze;

/* Every wall in place, the start at the top left and the finish at the bottom right. */
bool maze_create(Maze *maze, int cols, int rows, Error *error);
/* The same on any grid. A circle has `rows` rings, its start on the rim and its finish in the
 * centre. */
bool maze_create_on(Maze *maze, GridKind kind, int cols, int rows, Error *error);
bool maze_copy(Maze *copy, const Maze *maze, Error *error);
void maze_free(Maze *maze);

/* Puts up every wall, or takes away all that can go. Solid squares stay. */
void maze_close_all(Maze *maze);
void maze_open_all(Maze *maze);

/* Makes a square solid and walls it in. */
bool maze_make_solid(Maze *maze, Square square, Error *error);
bool maze_has_solid(const Maze *maze);

/* Exchanges the column and the row of the start, and of the finish. The maze is square. */
void maze_transpose_ends(Maze *maze);

bool maze_equal(const Maze *a, const Maze *b);

/* The squares with exactly one opening. */
uint32_t maze_count_dead_ends(const Maze *maze);

/* "Maze, 6 x 5", "Hex maze, 6 x 5", "Circle maze, 9 rings" */
Label maze_title(const Maze *maze);

/* The cells that are not solid. */
uint32_t maze_count_cells(const Maze *maze);

/* The sides of a cell that lead nearer to the other one, as the crow flies. */
unsigned maze_sides_towards(const Maze *maze, Square square, Square other);

/* For a maze whose arrays were filled from outside: the outer wall is closed, and so is every solid
 * square. */
bool maze_check(const Maze *maze, Error *error);

/* The same on every platform for the same walls, start and finish. */
uint64_t maze_fingerprint(const Maze *maze);

/* A call that changes nothing. Without this, the mere chance of one would make loops over plain
 * squares read the maze again at every turn. */
#define MAZE_PURE __attribute__((pure))

/* What the calls below do on a grid other than plain squares. */
MAZE_PURE MazeCell maze_grid_neighbor(const Maze *maze, MazeCell cell, MazeDirection side);
MAZE_PURE MazeDirection maze_grid_back(const Maze *maze, MazeCell cell, MazeDirection side);
MAZE_PURE size_t maze_grid_link(const Maze *maze, MazeCell cell, MazeDirection side);
MAZE_PURE unsigned maze_grid_links_at(const Maze *maze, MazeLinks links, MazeCell cell);
MAZE_PURE unsigned maze_grid_inner_sides(const Maze *maze, MazeCell cell);

/* The same as maze_links_at, for one who has the cell's neighbours already. */
unsigned maze_links_among(const Maze *maze, MazeLinks links, MazeCell cell,
                          const GridNeighbors *around);

/* Those of some inner sides whose neighbour has its bit set. */
MAZE_PURE unsigned maze_grid_sides_in(const Maze *maze, MazeCell cell, unsigned sides,
                                      const uint8_t *bits);

static inline bool maze_is_square(const Maze *maze) {
    return __builtin_expect(maze->grid.vtable == NULL, 1);
}

/* Whether it is a rectangle of squares, solid ones included, which has faster renderers. */
static inline bool maze_is_rectangle(const Maze *maze) {
    return maze_is_square(maze) && !maze->cut_out;
}

/* Whether each of the four arrows is one side of a cell. */
static inline bool maze_has_compass(const Maze *maze) {
    return maze->grid.kind == GRID_SQUARE || maze->grid.kind == GRID_WEAVE;
}

static inline Grid maze_grid(const Maze *maze) {
    return maze_is_square(maze) ? grid_make(GRID_SQUARE, maze->cols, maze->rows) : maze->grid;
}

static inline unsigned maze_links_per_cell(const Maze *maze) {
    return maze_is_square(maze) ? 2 : (unsigned)maze->grid.vtable->links_per_cell;
}

static inline GridUnder maze_under(const Maze *maze, MazeCell cell) {
    return maze->grid.under ? (GridUnder)pairs_get(maze->grid.under, cell) : UNDER_NONE;
}

static inline GridUnder maze_under_along(MazeDirection direction) {
    return direction % 2 ? UNDER_VERTICAL : UNDER_HORIZONTAL;
}

static inline uint32_t maze_squares(const Maze *maze) {
    return (uint32_t)maze->cols * (uint32_t)maze->rows;
}

static inline size_t maze_link_count(const Maze *maze) {
    return (size_t)maze_squares(maze) * maze_links_per_cell(maze);
}

/* An empty set, to release with free(). Its `pairs` is NULL on failure. */
static inline MazeLinks maze_links_new(const Maze *maze, Error *error) {
    return (MazeLinks){.pairs = bits_new(maze_link_count(maze), error)};
}

static inline size_t maze_links_size(const Maze *maze) {
    return bits_size(maze_link_count(maze));
}

static inline Square maze_square(const Maze *maze, int col, int row) {
    return (Square)(row * maze->cols + col);
}

static inline int maze_col(const Maze *maze, Square square) {
    return (int)(square % (Square)maze->cols);
}

static inline int maze_row(const Maze *maze, Square square) {
    return (int)(square / (Square)maze->cols);
}

static inline bool maze_is_solid(const Maze *maze, Square square) {
    return maze->solid && bits_get(maze->solid, square);
}

/* Only for the compass: see maze_back. */
static inline MazeDirection maze_opposite(MazeDirection direction) {
    return (MazeDirection)(direction ^ 2U);
}

static inline MazeDirection maze_turned(MazeDirection direction, int quarters_clockwise) {
    return (MazeDirection)((direction + (unsigned)quarters_clockwise) % MAZE_DIRECTIONS);
}

static inline bool maze_has_direction(unsigned set, MazeDirection direction) {
    return (set >> direction) & 1U;
}

/* The lowest member of a set that is not empty. `set &= set - 1` takes it out, which is how loops
 * go through a set. */
static inline MazeDirection maze_first_direction(unsigned set) {
    return (MazeDirection)__builtin_ctz(set);
}
/* The constant is a table of the answers, a hexadecimal digit for each set of four sides. Unlike a
 * population count, it is quick on every processor. */
static inline unsigned maze_count_directions(unsigned set) {
    const uint64_t counts = 0x4332322132212110U;
    const uint64_t low = counts >> ((set & ALL_DIRECTIONS) * MAZE_DIRECTIONS);
    const uint64_t high = counts >> ((set >> MAZE_DIRECTIONS) * MAZE_DIRECTIONS);
    return (unsigned)(low & ALL_DIRECTIONS) + (unsigned)(high & ALL_DIRECTIONS);
}

static inline int maze_dx(MazeDirection direction) {
    return (direction == MAZE_EAST) - (direction == MAZE_WEST);
}

static inline int maze_dy(MazeDirection direction) {
    return (direction == MAZE_SOUTH) - (direction == MAZE_NORTH);
}

/* Meaningful only where that side of the square is not the outer wall. */
static inline Square maze_neighbor(const Maze *maze, Square square, MazeDirection direction) {
    if (!maze_is_square(maze))
        return maze_grid_neighbor(maze, square, direction);
    return square + (Square)(maze_dx(direction) + maze_dy(direction) * maze->cols);
}

/* The side of that neighbour which leads back. */
static inline MazeDirection maze_back(const Maze *maze, Square square, MazeDirection direction) {
    return maze_is_square(maze) ? maze_opposite(direction)
                                : maze_grid_back(maze, square, direction);
}

/* The bit of MazeLinks for a side of a square that is not the outer wall. A west or north link
 * is kept by the neighbour there, as its east or south one. */
static inline size_t maze_link(const Maze *maze, Square square, MazeDirection direction) {
    if (!maze_is_square(maze))
        return maze_grid_link(maze, square, direction);
    const Square owner = direction < MAZE_WEST ? square : maze_neighbor(maze, square, direction);
    return (size_t)owner * 2 + (direction & 1U);
}

/* The set of sides on which the square is linked. Its own pair is already the set for east and
 * south. The neighbours' east and south links are its west and north ones, two bits higher. */
static inline unsigned maze_square_links_at(const Maze *maze, MazeLinks links, Square square) {
    const Square cols = (Square)maze->cols;
    const unsigned west = square > 0 ? pairs_get(links.pairs, square - 1) & 1U << MAZE_EAST : 0;
    const unsigned north =
        square >= cols ? pairs_get(links.pairs, square - cols) & 1U << MAZE_SOUTH : 0;
    return pairs_get(links.pairs, square) | ((west | north) << 2);
}

static inline unsigned maze_links_at(const Maze *maze, MazeLinks links, Square square) {
    return maze_is_square(maze) ? maze_square_links_at(maze, links, square)
                                : maze_grid_links_at(maze, links, square);
}

static inline bool maze_is_linked(const Maze *maze, MazeLinks links, Square square,
                                  MazeDirection direction) {
    return maze_has_direction(maze_links_at(maze, links, square), direction);
}

static inline bool maze_is_open(const Maze *maze, Square square, MazeDirection direction) {
    return maze_is_linked(maze, maze->open, square, direction);
}

/* Takes an inner wall away. */
static inline void maze_carve(Maze *maze, Square square, MazeDirection direction) {
    bits_set(maze->open.pairs, maze_link(maze, square, direction));
}

static inline void maze_build_wall(Maze *maze, Square square, MazeDirection direction) {
    bits_clear(maze->open.pairs, maze_link(maze, square, direction));
}

/* The sides of a square that could be open: those on neither the outer wall nor a solid square. */
static inline unsigned maze_inner_sides(const Maze *maze, Square square) {
    if (!maze_is_square(maze))
        return maze_grid_inner_sides(maze, square);
    const int col = maze_col(maze, square);
    const int row = maze_row(maze, square);
    unsigned sides = (unsigned)(col + 1 < maze->cols) << MAZE_EAST |
                     (unsigned)(row + 1 < maze->rows) << MAZE_SOUTH |
                     (unsigned)(col > 0) << MAZE_WEST | (unsigned)(row > 0) << MAZE_NORTH;
    for (unsigned left = maze->solid ? sides : 0; left != 0; left &= left - 1) {
        const MazeDirection side = maze_first_direction(left);
        sides ^= bits_get(maze->solid, maze_neighbor(maze, square, side)) << side;
    }
    return sides;
}

/* Whether the wall on that side is one that can be taken away. */
static inline bool maze_can_open(const Maze *maze, Square square, MazeDirection side) {
    return !maze_is_solid(maze, square) && maze_has_direction(maze_inner_sides(maze, square), side);
}
