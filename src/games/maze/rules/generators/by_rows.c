/* The generators that take each square once, in reading order: binary tree, sidewinder and Eller's.
 */
#include "games/maze/rules/generators/generator.h"

/* Each one's pseudocode has a line for going east, and then one for going north or south. */
enum { LINE_ACROSS = 1, LINE_UP_OR_DOWN };

/* The columns of the current row that are joined form a ring, in order. Passages cannot cross, so
 * two neighbours are joined exactly when one follows the other in its ring. */
typedef struct {
    uint32_t before;
    uint32_t after;
} Ring;

typedef struct {
    Square next;
    uint32_t run; /* sidewinder: the squares of the run so far */
    Ring *rings;  /* Eller's */
} Sweep;

static bool take_square(MazeCarver *carver, Square *square) {
    Sweep *state = carver->state;
    if (state->next == maze_squares(carver->maze))
        return false;
    *square = state->next++;
    carver->trace.here = *square;
    carver->trace.line = LINE_UP_OR_DOWN;
    carver_mark(carver, *square, MARK_VISITED);
    return true;
}

static bool ends_row(const Maze *maze, Square square) {
    return maze_col(maze, square) == maze->cols - 1;
}

static bool is_in_top_row(const Maze *maze, Square square) {
    return square < (Square)maze->cols;
}

/* Each square but the top right one opens to the north or the east. So each has exactly one way
 * to that corner, which makes a tree. */
static bool step_binary_tree(MazeCarver *carver) {
    Square square = 0;
    if (!take_square(carver, &square))
        return false;
    const unsigned sides = (unsigned)!ends_row(carver->maze, square) << MAZE_EAST |
                           (unsigned)!is_in_top_row(carver->maze, square) << MAZE_NORTH;
    const MazeDirection side = sides != 0 ? carver_pick(&carver->random, sides) : MAZE_NORTH;
    if (sides != 0)
        carver_open(carver, square, side);
    if (side == MAZE_EAST)
        carver->trace.line = LINE_ACROSS;
    return true;
}

/* A row is cut into runs, each joined to the row above at one random square. The top row is a
 * single run, so every square has exactly one way up to it. */
static bool step_sidewinder(MazeCarver *carver) {
    Sweep *state = carver->state;
    Square square = 0;
    if (!take_square(carver, &square))
        return false;
    const bool top = is_in_top_row(carver->maze, square);
    state->run++;
    if (!ends_row(carver->maze, square) && (top || carver_coin(carver))) {
        carver_open(carver, square, MAZE_EAST);
        carver->trace.line = LINE_ACROSS;
        carver_mark(carver, square, MARK_FRONTIER);
        return true;
    }
    if (!top)
        carver_open(carver, square - random_below(&carver->random, state->run), MAZE_NORTH);
    for (uint32_t i = 1; carver->trace.marks && i < state->run; i++)
        carver_mark(carver, square - i, MARK_VISITED);
    state->run = 0;
    return true;
}

static bool start_eller(MazeCarver *carver, Error *error) {
    Sweep *state = carver->state;
    const uint32_t cols = (uint32_t)carver->maze->cols;
    state->rings = memory_try(cols, sizeof *state->rings, error);
    for (uint32_t col = 0; state->rings && col < cols; col++)
        state->rings[col] = (Ring){.before = col, .after = col};
    return state->rings != NULL;
}

static void release_eller(void *state) {
    free(((Sweep *)state)->rings);
}

static void link_columns(Ring *rings, uint32_t first, uint32_t second) {
    rings[first].after = second;
    rings[second].before = first;
}

/* Eller's algorithm knows only which columns of this row are joined through the rows above. A
 * square may open to the east if that joins two groups, whose rings are then spliced. It may
 * keep its floor if another square of its group is left to go down, and the square below then
 * starts a ring of its own. The last row joins all that is still apart. */
static bool step_eller(MazeCarver *carver) {
    const Maze *maze = carver->maze;
    Ring *rings = ((Sweep *)carver->state)->rings;
    Square square = 0;
    if (!take_square(carver, &square))
        return false;
    const uint32_t col = (uint32_t)maze_col(maze, square);
    const bool last_row = maze_row(maze, square) == maze->rows - 1;
    const bool apart_from_east = !ends_row(maze, square) && rings[col].after != col + 1;
    if (apart_from_east && (last_row || carver_coin(carver))) {
        link_columns(rings, rings[col + 1].before, rings[col].after);
        link_columns(rings, col, col + 1);
        carver_open(carver, square, MAZE_EAST);
        carver->trace.line = LINE_ACROSS;
    }
    if (last_row)
        return true;
    if (rings[col].after != col && carver_coin(carver)) {
        link_columns(rings, rings[col].before, rings[col].after);
        link_columns(rings, col, col);
    } else {
        carver_mark(carver, carver_open(carver, square, MAZE_SOUTH), MARK_FRONTIER);
    }
    return true;
}

const MazeCarverVtable MAZE_BINARY_TREE = {
    .summary = "Opens each square either to the north or to the east, on the toss of a coin.",
    .squares_only = true,
    .code = {.lines = {"for each square, toss a coin:", "  open it to the east",
                       "  or open it to the north", "until the last square"}},
    .state_size = sizeof(Sweep),
    .step = step_binary_tree,
};

const MazeCarverVtable MAZE_SIDEWINDER = {
    .summary =
        "Carves runs of random length to the east, and opens one square of each run to the north.",
    .squares_only = true,
    .code = {.lines = {"for each square, toss a coin:", "  carry the run on to the east",
                       "  or end it, opening one square north", "until the last square"}},
    .state_size = sizeof(Sweep),
    .step = step_sidewinder,
};

const MazeCarverVtable MAZE_ELLER = {
    .summary = "Remembers one row only: it joins some neighbors that are not yet connected, and "
               "lets each group drip down at least once.",
    .squares_only = true,
    .code = {.lines = {"for each square, row by row:", "  perhaps join the set to its east",
                       "  go down, at least once in each set",
                       "the last row joins all that is left"}},
    .state_size = sizeof(Sweep),
    .start = start_eller,
    .step = step_eller,
    .release = release_eller,
};
