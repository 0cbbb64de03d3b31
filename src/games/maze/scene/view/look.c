#include "games/maze/scene/view/look.h"

#include "base/hash.h"

enum { HEAT_STOPS = 4 };

/* From near to far on a light theme, and on a dark one. Each changes steadily in lightness, and
 * lets walls show. */
static const Color HEAT[2][HEAT_STOPS] = {{0xFFFFF7C9, 0xFFFDBE6E, 0xFFEE7674, 0xFF9563C4},
                                          {0xFF1C2550, 0xFF5B2F86, 0xFFAE3F68, 0xFFCF7A26}};

/* Shares of the ink or the accent over the panel. */
static const float SOLID = 0.78F;
static const float FOG = 0.3F;
static const float DARK_FOG = 0.65F;
static const float REMEMBERED = 0.07F;
static const float VISITED = 0.17F;
static const float FRONTIER = 0.6F;

void maze_palette_mix(MazePalette *palette, const Theme *theme, bool with_heat) {
    const Color paper = theme->panel;
    palette->paper = paper;
    palette->marks[MARK_NONE] = paper;
    palette->heat[0] = paper;
    palette->ink = theme->ink;
    palette->solid = color_mix(paper, theme->ink, theme->dark ? 0.5F : SOLID);
    palette->fog =
        theme->dark ? color_mix(paper, COLOR_BLACK, DARK_FOG) : color_mix(paper, theme->ink, FOG);
    palette->remembered = color_mix(paper, theme->ink, REMEMBERED);
    palette->marks[MARK_VISITED] = color_mix(paper, theme->accent, VISITED);
    palette->marks[MARK_FRONTIER] = theme->dark ? color_mix(paper, MAZE_AMBER, FRONTIER)
                                                : color_mix(MAZE_AMBER, paper, VISITED);
    for (int shade = 1; with_heat && shade < MAZE_HEAT_SHADES; shade++) {
        const float along = (float)(shade - 1) * (HEAT_STOPS - 1) / (MAZE_HEAT_SHADES - 1);
        const Color *stop = &HEAT[theme->dark][(int)along];
        palette->heat[shade] = color_mix(stop[0], stop[1], along - floorf(along));
    }
}

Color maze_ruling_color(const Theme *theme) {
    return theme->dark ? color_mix(theme->panel, theme->border, 0.5F) : theme->grid;
}

uint64_t maze_look_key(const MazeLook *look, const Theme *theme) {
    const void *const parts[] = {theme,
                                 look->maze,
                                 look->marks,
                                 look->heat,
                                 look->seen,
                                 look->lines[0].links.pairs,
                                 look->lines[1].links.pairs};
    return hash_bytes(hash_mix(1, look->version), parts, sizeof parts);
}

Vec maze_along_move(const Maze *maze, Square square, MazeDirection side, float share) {
    if (share <= 0)
        return maze_middle(maze, square);
    const Square next = maze_neighbor(maze, square, side);
    if (maze->grid.kind != GRID_CIRCLE)
        return vec_lerp(maze_middle(maze, square), maze_middle(maze, next), share);
    const bool beyond = share > 0.5F;
    const MazeSegment half = grid_path(&maze->grid, beyond ? next : square,
                                       (int)(beyond ? maze_back(maze, square, side) : side));
    const MazePoint at = segment_point(&half, 2 * (beyond ? 1 - share : share));
    return (Vec){(float)at.x, (float)at.y};
}
