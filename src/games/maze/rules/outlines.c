#include "games/maze/rules/outlines.h"

#include "games/maze/rules/flood.h"
#include "games/maze/rules/rim.h"
#include "games/maze/rules/shapes.h"

#include <math.h>

enum { SAMPLES = 40, UNREACHED = 0, ROOT = GRID_MAX_SIDES + 1 };

/* A place is rounded to this part of a pixel, so that a last digit of a sine cannot move a cell
 * across an edge on another platform. */
static const double FINEST = 1024;
static const double PLAIN_ASPECT = 1.6;

const char *const MAZE_OUTLINE_NAMES[OUTLINE_COUNT] = {
    "plain", "heart", "star", "diamond",   "ring",   "moon", "cloud",   "house",
    "tree",  "fish",  "cat",  "butterfly", "rocket", "word", "picture",
};

typedef struct {
    MazeOutline outline;
    const MazeStencil *stencil;
    MazePoint size;
} Figure;

static Figure figure_of(MazeOutline outline, const MazeStencil *stencil) {
    const MazePoint size = maze_outline_has_stencil(outline)
                               ? (MazePoint){stencil->width, stencil->height}
                               : (MazePoint){maze_shape_width(outline), SHAPE_HEIGHT};
    return (Figure){.outline = outline, .stencil = stencil, .size = size};
}

static bool contains(const Figure *figure, MazePoint at) {
    if (at.x < 0 || at.y < 0 || at.x >= figure->size.x || at.y >= figure->size.y)
        return false;
    if (!maze_outline_has_stencil(figure->outline))
        return maze_shape_contains(figure->outline, at);
    const MazeStencil *stencil = figure->stencil;
    return bits_get(stencil->bits, (size_t)at.y * (size_t)stencil->width + (size_t)at.x);
}

MazeOutlineFigures maze_outline_figures(MazeOutline outline, const MazeStencil *stencil) {
    if (outline == OUTLINE_PLAIN)
        return (MazeOutlineFigures){.aspect = PLAIN_ASPECT, .filled = 1, .fewest_rows = 1};
    const Figure figure = figure_of(outline, stencil);
    int inside = 0;
    double reach = 0;
    for (int row = 0; row < SAMPLES; row++) {
        for (int col = 0; col < SAMPLES; col++) {
            const MazePoint at = {(col + 0.5) / SAMPLES * figure.size.x,
                                  (row + 0.5) / SAMPLES * figure.size.y};
            if (!contains(&figure, at))
                continue;
            const double x = fabs(at.x - figure.size.x / 2) + figure.size.x / SAMPLES / 2;
            const double y = fabs(at.y - figure.size.y / 2) + figure.size.y / SAMPLES / 2;
            reach = fmax(reach, sqrt(x * x + y * y) / figure.size.y);
            inside++;
        }
    }
    return (MazeOutlineFigures){
        .aspect = figure.size.x / figure.size.y,
        .filled = (double)MAX(inside, SAMPLES) / (SAMPLES * SAMPLES),
        .reach = fmax(reach, 0.5),
        .fewest_rows = maze_outline_has_stencil(outline) ? stencil->fewest_rows
                                                         : maze_shape_fewest_rows(outline),
    };
}

/* Returns the first cell that is left, or NO_CELL.  */
static MazeCell mark_outside(Maze *maze, const Grid *grid, const Figure *figure) {
    const MazePoint size = figure->size;
    const double scale = grid->kind == GRID_CIRCLE
                             ? 2 * size.y *
                                   maze_outline_figures(figure->outline, figure->stencil).reach /
                                   grid->width
                             : MAX(size.x / (grid->width - 2 * grid->corner.x),
                                   size.y / (grid->height - 2 * grid->corner.y));
    MazeCell first = NO_CELL;
    for (MazeCell cell = 0; cell < grid->cells; cell++) {
        const MazePoint center = grid_center(grid, cell);
        const double x = (center.x - grid->width / 2.0) * scale + size.x / 2;
        const double y = (center.y - grid->height / 2.0) * scale + size.y / 2;
        if (contains(figure, (MazePoint){round(x * FINEST) / FINEST, round(y * FINEST) / FINEST}))
            first = MIN(first, cell);
        else
            bits_set(maze->solid, cell);
    }
    return first;
}

typedef struct {
    Maze *maze;
    const Grid *grid;
    uint8_t *came_by; /* for each cell UNREACHED, ROOT, or 1 + the side that leads back */
    SquareList inside;
    SquareList outside; /* a queue */
} Joining;

static void open_way_back(Joining *joining, MazeCell cell) {
    while (maze_is_solid(joining->maze, cell)) {
        GridNeighbors around;
        joining->grid->vtable->neighbors(joining->grid, cell, &around);
        bits_clear(joining->maze->solid, cell);
        cell = around.cells[joining->came_by[cell] - 1];
    }
}

static void spread(Joining *joining, MazeCell cell) {
    GridNeighbors around;
    joining->grid->vtable->neighbors(joining->grid, cell, &around);
    for (unsigned sides = around.inner; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        const MazeCell next = around.cells[side];
        if (joining->came_by[next] != UNREACHED)
            continue;
        joining->came_by[next] = (uint8_t)(1 + around.backs[side]);
        if (maze_is_solid(joining->maze, next)) {
            ARRAY_PUSH(&joining->outside, next);
        } else {
            open_way_back(joining, cell);
            ARRAY_PUSH(&joining->inside, next);
        }
    }
}

/* A search that covers a whole piece as soon as it touches it, and the outside breadth first. The
 * solid cells by which it came to each new piece are opened. */
static bool join_pieces(Maze *maze, const Grid *grid, MazeCell first, Error *error) {
    Joining joining = {.maze = maze, .grid = grid, .came_by = memory_try(grid->cells, 1, error)};
    if (!joining.came_by)
        return false;
    joining.came_by[first] = ROOT;
    ARRAY_PUSH(&joining.inside, first);
    for (size_t next = 0; joining.inside.count > 0 || next < joining.outside.count;) {
        const bool within = joining.inside.count > 0;
        spread(&joining, within ? ARRAY_POP(&joining.inside) : joining.outside.items[next++]);
    }
    ARRAY_FREE(&joining.inside);
    ARRAY_FREE(&joining.outside);
    free(joining.came_by);
    return true;
}

bool maze_cut_out(Maze *maze, MazeOutline outline, const MazeStencil *stencil, Error *error) {
    if (outline == OUTLINE_PLAIN)
        return true;
    if (maze_outline_has_stencil(outline) && (!stencil || !stencil->bits))
        return error_set(error, "there is no %s to cut the maze to", MAZE_OUTLINE_NAMES[outline]);
    const Grid grid = maze_grid(maze);
    const Figure figure = figure_of(outline, stencil);
    maze->solid = bits_new(grid.cells, error);
    maze->cut_out = true;
    if (!maze->solid)
        return false;
    const MazeCell first = mark_outside(maze, &grid, &figure);
    if (first != NO_CELL && !join_pieces(maze, &grid, first, error))
        return false;
    if (maze_count_cells(maze) < 2)
        return error_set(error, "this size is too small for the outline: take more cells");
    maze_place_usual_ends(maze);
    return true;
}
