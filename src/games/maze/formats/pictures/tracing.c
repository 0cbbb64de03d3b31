#include "games/maze/formats/pictures/tracing.h"

#include <math.h>

/* Darkness, of FULL_INK. */
enum {
    SURE_WALL = 128,
    SURE_GAP = 96,
    LEAST_SHADE = 20,
    HALF_TONE = 32, /* to either side of the threshold */
};
enum {
    MARKS_ALLOWED = 4, /* smudged cells, besides one in every CELLS_TO_A_SMUDGE */
    CELLS_TO_A_SMUDGE = 200,
    BADGE_PART = 8,
    GAPS_PART = 5, /* of one side of the rim, which may also have two */
};

/* What the inside of a cell holds. */
typedef struct {
    int pixels;
    int inked;
    int shaded;
    int hues[HUE_COUNT];
} Floor;

/* A green cell is S and a red one F, if it is the only one. */
typedef struct {
    Square cells[HUE_COUNT];
    uint32_t counts[HUE_COUNT];
} Badges;

/* `inset` is in pixels. There is always at least the middle one. */
static Floor look_inside(const Ink *ink, const Lattice *lattice, int col, int row, double inset) {
    const int cell[AXES] = {col, row};
    InkBox box;
    for (Axis axis = AXIS_X; axis < AXES; axis++) {
        const int middle = (int)lattice_at(lattice, axis, cell[axis] + 0.5);
        box.low[axis] = MIN(middle, (int)lround(lattice_at(lattice, axis, cell[axis]) + inset));
        box.high[axis] =
            MAX(middle + 1, (int)lround(lattice_at(lattice, axis, cell[axis] + 1) - inset));
    }
    Floor floor = {0};
    for (int y = box.low[AXIS_Y]; y < box.high[AXIS_Y]; y++) {
        for (int x = box.low[AXIS_X]; x < box.high[AXIS_X]; x++) {
            const int darkness = ink_darkness(ink, AXIS_X, x, y);
            floor.pixels++;
            floor.inked += darkness >= SURE_WALL;
            floor.shaded += darkness >= LEAST_SHADE;
            floor.hues[ink->picture->hues[(size_t)y * (size_t)ink->picture->width + (size_t)x]]++;
        }
    }
    return floor;
}

/* Returns whether the cell has one. */
static bool note_badge(Badges *badges, const Ink *ink, const Floor *floor, Square square) {
    bool found = false;
    for (Hue hue = HUE_RED; hue <= HUE_GREEN; hue++) {
        if (hue == ink->hue || floor->hues[hue] * BADGE_PART < floor->pixels)
            continue;
        badges->cells[hue] = square;
        badges->counts[hue]++;
        found = true;
    }
    return found;
}

static bool conclude(Tracing *tracing, const Badges *badges) {
    if (badges->counts[HUE_GREEN] == 1)
        tracing->ends.start = badges->cells[HUE_GREEN];
    if (badges->counts[HUE_RED] == 1)
        ARRAY_PUSH(&tracing->ends.finishes, badges->cells[HUE_RED]);
    const uint32_t cells = maze_squares(&tracing->maze);
    return tracing->smudged <= MIN(cells / 2, MARKS_ALLOWED + cells / CELLS_TO_A_SMUDGE);
}

/* The cell at a position along one side of the rim, and how many that side has. */
static Square rim_cell(const Maze *maze, MazeDirection side, int position) {
    return side % 2 ? maze_square(maze, position, side == MAZE_SOUTH ? maze->rows - 1 : 0)
                    : maze_square(maze, side == MAZE_EAST ? maze->cols - 1 : 0, position);
}

static int rim_length(const Maze *maze, MazeDirection side) {
    return side % 2 ? maze->cols : maze->rows;
}

static bool is_mostly_closed(int gaps, int length) {
    return gaps <= MAX(2, length / GAPS_PART);
}

static bool has_solid_rim(const Maze *maze) {
    for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++) {
        int gaps = 0;
        for (int i = 0; i < rim_length(maze, side); i++)
            gaps += !maze_is_solid(maze, rim_cell(maze, side, i));
        if (!is_mostly_closed(gaps, rim_length(maze, side)) || 2 * gaps > rim_length(maze, side))
            return false;
    }
    return MIN(maze->cols, maze->rows) > 2;
}

bool tracing_of_blocks(const Ink *ink, const Lattice *lattice, Tracing *tracing) {
    static const double INSET = 0.36;
    Maze *maze = &tracing->maze;
    Badges badges = {0};
    maze_open_all(maze);
    for (int row = 0; row < maze->rows; row++) {
        for (int col = 0; col < maze->cols; col++) {
            const Square square = maze_square(maze, col, row);
            const Floor floor = look_inside(ink, lattice, col, row, INSET * lattice->pitch[AXIS_X]);
            if (note_badge(&badges, ink, &floor, square))
                continue;
            const int middle =
                ink_darkness(ink, AXIS_X, (int)lattice_at(lattice, AXIS_X, col + 0.5),
                             (int)lattice_at(lattice, AXIS_Y, row + 0.5));
            tracing->smudged += (floor.inked > 0 && floor.inked < floor.pixels) ||
                                abs(middle - SURE_WALL) < HALF_TONE;
            if (floor.inked * 2 > floor.pixels + floor.pixels / 2 &&
                !maze_make_solid(maze, square, NULL))
                return false;
        }
    }
    maze_ends_find_gaps(&tracing->ends, maze);
    return conclude(tracing, &badges) && has_solid_rim(maze);
}

typedef enum { SLOT_OPEN, SLOT_WALL, SLOT_DOUBTFUL } Slot;

/* From a line to where the floor surely begins. */
static double reach_of(const Lattice *lattice) {
    static const double DRIFT = 0.06;
    return lattice->wall / 2 + fmin(1 + DRIFT * lattice->pitch[AXIS_X],
                                    (lattice->pitch[AXIS_X] - lattice->wall - 1) / 2);
}

/* A line thinner than a pixel can be shared out between two, so pairs are summed. */
static int darkest_crossing(const Ink *ink, Axis axis, double line, double reach, int across) {
    int darkest = 0;
    int before = 0;
    for (int along = (int)lround(line - reach); along < lround(line + reach); along++) {
        const int darkness = ink_darkness(ink, axis, along, across);
        darkest = MAX(darkest, darkness + before);
        before = darkness;
    }
    return darkest;
}

/* The place for a wall on one side of a cell, tried at several points. A solution that is drawn
 * through an opening covers the middle ones, but not the outer two. */
static Slot read_slot(const Ink *ink, const Lattice *lattice, const Maze *maze, Square square,
                      MazeDirection side) {
    static const double POINTS[] = {-0.45, 0.45, -0.25, 0.25, 0};
    const Axis axis = side % 2 ? AXIS_Y : AXIS_X;
    const Axis other = AXIS_Y - axis;
    const int cell[AXES] = {maze_col(maze, square), maze_row(maze, square)};
    const double reach = reach_of(lattice);
    const double line = lattice_at(lattice, axis, cell[axis] + (side < MAZE_WEST));
    const double middle = lattice_at(lattice, other, cell[other] + 0.5);
    const double clear = fmax(0, lattice->pitch[other] - 2 * reach - 2);
    int walls = 0;
    int gaps = 0;
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        const int darkness =
            darkest_crossing(ink, axis, line, reach, (int)(middle + POINTS[i] * clear));
        walls += darkness >= SURE_WALL;
        gaps += darkness <= SURE_GAP;
        if (i == 1 && gaps == 2)
            return SLOT_OPEN;
    }
    if (2 * gaps > COUNT_OF(POINTS))
        return SLOT_OPEN;
    return walls >= COUNT_OF(POINTS) - 1 ? SLOT_WALL : SLOT_DOUBTFUL;
}

/* The sides go in this order so that the gaps come in reading order, but for the upright ones. */
static bool trace_rim(const Ink *ink, const Lattice *lattice, Tracing *tracing) {
    static const MazeDirection SIDES[] = {MAZE_NORTH, MAZE_WEST, MAZE_EAST, MAZE_SOUTH};
    const Maze *maze = &tracing->maze;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        int gaps = 0;
        for (int position = 0; position < rim_length(maze, SIDES[i]); position++) {
            const Square square = rim_cell(maze, SIDES[i], position);
            if (read_slot(ink, lattice, maze, square, SIDES[i]) == SLOT_WALL)
                continue;
            gaps++;
            maze_ends_gap(&tracing->ends, square);
        }
        if (!is_mostly_closed(gaps, rim_length(maze, SIDES[i])))
            return false;
    }
    Square *gaps = tracing->ends.gaps;
    const Square first = MIN(gaps[0], gaps[1]);
    gaps[1] = MAX(gaps[0], gaps[1]);
    gaps[0] = first;
    return true;
}

/* Shaded cells are solid if none of them opens on to a plain one. Else the shade is decoration. */
static bool fill_shaded(Maze *maze, const uint8_t *shaded) {
    uint32_t count = 0;
    for (Square square = 0; square < maze_squares(maze); square++) {
        count += bits_get(shaded, square);
        for (MazeDirection side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
            if (maze_is_open(maze, square, side) &&
                bits_get(shaded, square) != bits_get(shaded, maze_neighbor(maze, square, side)))
                return true;
        }
    }
    for (Square square = 0; count < maze_squares(maze) && square < maze_squares(maze); square++) {
        if (bits_get(shaded, square) && !maze_make_solid(maze, square, NULL))
            return false;
    }
    return true;
}

static bool trace_cells(const Ink *ink, const Lattice *lattice, Tracing *tracing, uint8_t *shaded) {
    enum { SMUDGE_PART = 50 };
    Maze *maze = &tracing->maze;
    Badges badges = {0};
    for (Square square = 0; square < maze_squares(maze); square++) {
        const Floor floor = look_inside(ink, lattice, maze_col(maze, square),
                                        maze_row(maze, square), reach_of(lattice));
        const bool badge = note_badge(&badges, ink, &floor, square);
        if (!badge && floor.shaded >= floor.pixels - floor.pixels / BADGE_PART)
            bits_set(shaded, square);
        else if (!badge && floor.inked * SMUDGE_PART > floor.pixels)
            tracing->smudged++;
        for (MazeDirection side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
            if (!maze_has_direction(maze_inner_sides(maze, square), side))
                continue;
            const Slot slot = read_slot(ink, lattice, maze, square, side);
            if (slot == SLOT_DOUBTFUL)
                return false;
            if (slot == SLOT_OPEN)
                maze_carve(maze, square, side);
        }
    }
    return conclude(tracing, &badges);
}

bool tracing_of_walls(const Ink *ink, const Lattice *lattice, Tracing *tracing) {
    uint8_t *shaded = bits_new(maze_squares(&tracing->maze), NULL);
    const bool traced = shaded && trace_rim(ink, lattice, tracing) &&
                        trace_cells(ink, lattice, tracing, shaded) &&
                        fill_shaded(&tracing->maze, shaded);
    free(shaded);
    return traced;
}
