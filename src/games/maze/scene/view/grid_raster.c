/* A maze that is not a rectangle of squares, at any zoom. */
#include "games/maze/scene/view/raster.h"

#include "base/hash.h"
#include "games/maze/rules/sight.h"

static const float RIM_TO_WALL = 1.5F;
static const float WOVEN_LINE = 0.85F; /* a weave's passages are narrower */
static const float SMALLEST_RULED = 10;
static const float SMALLEST_PALE_TRAIL = 10;
static const float THINNEST_LINE = 2;

/* Shares of ink. */
static const float BETWEEN = 0.09F;
static const float EDITED_OUTSIDE = 0.22F;

typedef struct {
    const MazeLook *look;
    MazePalette palette;
    Color outside;
    Color light;
    SquareList in_sight;
} Floors;

static uint32_t floor_of(const void *context, MazeCell cell) {
    const Floors *floors = context;
    if (maze_is_solid(floors->look->maze, cell))
        return floors->outside;
    for (size_t i = 0; i < floors->in_sight.count && maze_look_shows(floors->look, cell); i++) {
        if (floors->in_sight.items[i] == cell)
            return floors->light;
    }
    return maze_look_floor(floors->look, &floors->palette, cell);
}

static MazePaintedLine line_of(const MazeLook *look, int index, const GridView *view,
                               const Theme *theme) {
    const MazeLine *line = &look->lines[index];
    const float share = (line->dotted ? MAZE_DOT_SHARE : MAZE_LINE_SHARE) *
                        (look->maze->grid.under ? WOVEN_LINE : 1);
    const bool small = view->cell < SMALLEST_PALE_TRAIL;
    return (MazePaintedLine){
        .links = line->links,
        .color = small && line->color == theme->trail ? color_mix(theme->trail, theme->accent, 0.5F)
                                                      : line->color,
        .width = fmaxf(THINNEST_LINE, roundf(view->cell * share / view->pixel)),
        .dotted = line->dotted && !small,
        .left_out = line->left_out,
    };
}

static MazePainting painting_of(const Floors *floors, const GridView *view, const Theme *theme) {
    const MazeLook *look = floors->look;
    const float wall =
        fmaxf(1, roundf(fminf(view->cell * MAZE_WALL_SHARE, MAZE_THICKEST_WALL) / view->pixel));
    const bool tinted =
        look->marks || look->heat || look->seen || (look->ruled && look->maze->solid);
    return (MazePainting){
        .maze = look->maze,
        .scale = (double)view->cell / view->pixel,
        .wall = wall,
        .rim = roundf(wall * RIM_TO_WALL),
        .paper = theme->panel,
        .ink = theme->ink,
        .between = look->seen ? floors->palette.fog : color_mix(theme->panel, theme->ink, BETWEEN),
        .ruling = look->ruled && view->cell >= SMALLEST_RULED ? maze_ruling_color(theme) : 0,
        .floor = tinted ? floor_of : NULL,
        .context = floors,
        .seen = look->seen,
        .lines = {line_of(look, 0, view, theme), line_of(look, 1, view, theme)},
    };
}

typedef struct {
    const MazeLook *look;
    const GridView *view;
    const Theme *theme;
} Subject;

static void paint(const void *context, MazePixels part) {
    const Subject *subject = context;
    const MazeLook *look = subject->look;
    const Theme *theme = subject->theme;
    Floors floors = {.look = look, .light = theme->dark ? theme->tint : theme->panel};
    maze_palette_mix(&floors.palette, theme, look->heat != NULL);
    floors.outside =
        look->ruled ? color_mix(theme->panel, theme->ink, EDITED_OUTSIDE) : theme->panel;
    if (look->seen)
        maze_list_in_sight(look->maze, look->viewer, &floors.in_sight);
    const MazePainting painting = painting_of(&floors, subject->view, theme);
    maze_paint(&painting, part);
    ARRAY_FREE(&floors.in_sight);
}

void maze_grid_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view, const MazeLook *look) {
    const Subject subject = {.look = look, .view = view, .theme = ui->theme};
    const size_t numbers[] = {look->lines[0].left_out, look->ruled};
    const MazeRasterSource source = {
        .key = hash_bytes(maze_look_key(look, ui->theme), numbers, sizeof numbers),
        .margin = SPACE_HALF,
        .paint = paint,
        .context = &subject};
    maze_raster_draw(raster, ui->draw, view, &source);
}
