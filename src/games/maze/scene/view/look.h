/* What a picture of a maze shows besides its walls, and the colours for it. A MazeLook borrows all
 * its arrays; any but the maze may be NULL. */
#pragma once

#include "games/maze/rules/heat.h"
#include "games/maze/rules/trace.h"
#include "ui/grid_view.h"

/* A line through the middles of squares. */
typedef struct {
    MazeLinks links;
    Color color;
    bool dotted;
    size_t left_out; /* 1 + a link to take as unset, or 0 */
} MazeLine;

enum { MAZE_LINES = 2 };

/* Shares of a square's side, and the most for a wall in layout units. */
static const float MAZE_WALL_SHARE = 0.07F;
static const float MAZE_LINE_SHARE = 0.3F;
static const float MAZE_DOT_SHARE = 0.19F;
static const float MAZE_THICKEST_WALL = 4;

static const Color MAZE_AMBER = 0xFFF0A020U; /* for a frontier and for stars */

typedef struct {
    const Maze *maze;
    const uint8_t *marks; /* a MazeTrace's */
    const uint8_t *heat;  /* a MazeHeat's */
    const uint8_t *seen;  /* in fog, the squares that show */
    GridRange lit[2];     /* and the row and column of them that are in sight now */
    Square viewer;        /* or, unless the maze is a rectangle, where they are seen from */
    bool ruled;           /* and then whether faint lines show where walls can go */
    MazeLine lines[MAZE_LINES];
    uint64_t version; /* must change whenever what the arrays hold does */
} MazeLook;

typedef struct {
    Color paper;
    Color ink;
    Color solid;
    Color fog;
    Color remembered;
    Color marks[MARK_COUNT];
    Color heat[MAZE_HEAT_SHADES]; /* filled in only for a look with heat */
} MazePalette;

void maze_palette_mix(MazePalette *palette, const Theme *theme, bool with_heat);

Color maze_ruling_color(const Theme *theme);

/* Changes whenever the picture would. */
uint64_t maze_look_key(const MazeLook *look, const Theme *theme);

static inline bool maze_look_is_plain(const MazeLook *look) {
    return !look->marks && !look->heat && !look->seen && !look->maze->solid;
}

static inline bool maze_look_shows(const MazeLook *look, Square square) {
    return !look->seen || bits_get(look->seen, square);
}

/* The colour of a square's floor. */
static inline Color maze_look_floor(const MazeLook *look, const MazePalette *palette,
                                    Square square) {
    if (!maze_look_shows(look, square))
        return palette->fog;
    if (maze_is_solid(look->maze, square))
        return palette->solid;
    if (look->marks)
        return palette->marks[pairs_get(look->marks, square)];
    if (look->heat)
        return palette->heat[look->heat[square]];
    return look->seen ? palette->remembered : palette->paper;
}

/* The grid position of a square's middle. */
static inline Vec maze_middle(const Maze *maze, Square square) {
    const Grid grid = maze_grid(maze);
    const MazePoint center = grid_center(&grid, square);
    return (Vec){(float)center.x, (float)center.y};
}

/* The grid position that is `share` of the way along the move through a side. */
Vec maze_along_move(const Maze *maze, Square square, MazeDirection side, float share);
