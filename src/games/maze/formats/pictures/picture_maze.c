#include "games/maze/formats/pictures/picture_maze.h"

#include "games/maze/formats/pictures/tracing.h"

enum {
    LONGEST_SIDE = 64 * KIB,
    HALF_INK = FULL_INK / 2,
    FAINT_INK = 76,
    SMALLEST_ROOMY_BLOCK = 4, /* pixels */
};

/* One way of looking at a picture. */
typedef struct {
    InkKind ink;
    int threshold;
    bool blocks;
    bool roomy; /* passages may be wider than one cell */
} Attempt;

/* Any picture is blocks of one pixel, and thin walls are often blocks with very wide passages, so
 * readings with narrow passages come first. Coloured walls can have grey fringes, which are only
 * part of them. */
static const Attempt ATTEMPTS[] = {
    {.ink = INK_LIGHT, .threshold = HALF_INK},
    {.ink = INK_MAINLY_COLORED, .threshold = HALF_INK, .blocks = true},
    {.ink = INK_MAINLY_COLORED, .threshold = FAINT_INK},
    {.ink = INK_BLACK, .threshold = HALF_INK, .blocks = true},
    {.ink = INK_BLACK, .threshold = FAINT_INK},
    {.ink = INK_BLACK, .threshold = HALF_INK},
    {.ink = INK_COLORED, .threshold = HALF_INK, .blocks = true},
    {.ink = INK_COLORED, .threshold = FAINT_INK},
    {.ink = INK_BLACK, .threshold = HALF_INK, .blocks = true, .roomy = true},
};

/* Most cells of a maze have a way out, and few are in the corner of an open room of 2 x 2. That
 * tells it from squared paper on the one hand, and from a framed drawing on the other. */
static bool is_like_a_maze(const Maze *maze, bool roomy) {
    enum { ROOMS_PART = 3 };
    const unsigned onward = 1U << MAZE_EAST | 1U << MAZE_SOUTH;
    uint32_t joined = 0;
    uint32_t rooms = 0;
    for (Square square = 0; square < maze_squares(maze); square++) {
        const unsigned exits = maze_links_at(maze, maze->open, square);
        joined += exits != 0;
        rooms += (exits & onward) == onward && maze_is_open(maze, square + 1, MAZE_SOUTH) &&
                 maze_is_open(maze, square + (Square)maze->cols, MAZE_EAST);
    }
    return joined > 1 && 2 * joined > maze_count_cells(maze) &&
           (roomy || rooms * ROOMS_PART <= joined);
}

typedef enum { NOT_FOUND, FOUND, REFUSED } Outcome;

static Outcome try_box(const Ink *ink, const InkBox *box, const Attempt *attempt,
                       MazeReading *reading, Error *error) {
    Lattice lattice = {0};
    if (!(attempt->blocks ? lattice_of_blocks : lattice_of_walls)(ink, box, &lattice) ||
        (attempt->roomy && lattice.pitch[AXIS_X] < SMALLEST_ROOMY_BLOCK))
        return NOT_FOUND;
    Tracing tracing = {.ends = MAZE_NO_ENDS};
    if (!maze_create(&tracing.maze, lattice.cells[AXIS_X], lattice.cells[AXIS_Y], error))
        return REFUSED;
    const bool found =
        (attempt->blocks ? tracing_of_blocks : tracing_of_walls)(ink, &lattice, &tracing) &&
        is_like_a_maze(&tracing.maze, attempt->roomy);
    if (!found) {
        maze_free(&tracing.maze);
        maze_ends_free(&tracing.ends);
        return NOT_FOUND;
    }
    reading->maze = tracing.maze;
    if (tracing.smudged > 0)
        error_set(maze_warning(reading), "marks in %s were passed over",
                  format_counted(tracing.smudged, "square", "squares").text);
    if (attempt->ink == INK_LIGHT)
        error_set(maze_warning(reading), "the light lines were taken for the walls");
    const bool read =
        maze_check_size(reading->maze.cols, reading->maze.rows, reading->limit, error) &&
        maze_ends_settle(&tracing.ends, ENDS_IN_CORNERS, reading, error);
    if (read && !attempt->blocks)
        maze_ends_warn_of_gaps(&tracing.ends, reading);
    maze_ends_free(&tracing.ends);
    return read ? FOUND : REFUSED;
}

bool maze_picture_read(const Picture *picture, MazeReading *reading, Error *error) {
    if (MAX(picture->width, picture->height) > LONGEST_SIDE)
        return error_set(error, "a picture of a maze can have at most %s pixels a side",
                         format_count(LONGEST_SIDE).text);
    Ink ink;
    InkBox boxes[INK_MOST_BOXES];
    for (int i = 0; i < COUNT_OF(ATTEMPTS); i++) {
        if (!ink_find(&ink, picture, ATTEMPTS[i].ink))
            continue;
        ink.threshold = ATTEMPTS[i].threshold;
        const int count = ink_find_boxes(&ink, boxes);
        for (int box = 0; box < count; box++) {
            const Outcome outcome = try_box(&ink, &boxes[box], &ATTEMPTS[i], reading, error);
            if (outcome != NOT_FOUND)
                return outcome == FOUND;
        }
    }
    return error_set(error, "this picture is not a maze that can be read: it must show one upright "
                            "maze of square cells with an outer wall, in blocks or thin lines");
}
