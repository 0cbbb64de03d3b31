/* A maze that is not a rectangle of squares, at any zoom. When the view has only moved, the pixels
 * that stay in it are moved too, and just the strips that have come into view are painted. */
#include "games/maze/scene/view/raster.h"

#include "base/hash.h"
#include "games/maze/formats/painting.h"
#include "games/maze/rules/sight.h"

#include <string.h>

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

static void paint_part(const MazePainting *painting, MazePixels whole, int x, int y, int width,
                       int height) {
    if (width > 0 && height > 0) {
        maze_paint(painting, (MazePixels){.pixels = whole.pixels + (size_t)y * whole.stride + x,
                                          .stride = whole.stride,
                                          .left = whole.left + x,
                                          .top = whole.top + y,
                                          .width = width,
                                          .height = height});
    }
}

/* The view has moved by (dx, dy) pixels, less than its size. Every kept pixel moves by the same
 * distance in memory; those that wrap round to the other side are in a strip that is painted. */
static void scroll(const MazePainting *painting, MazePixels whole, int dx, int dy) {
    const ptrdiff_t shift = (ptrdiff_t)dy * whole.width + dx;
    const size_t kept = whole.stride * (size_t)whole.height - (size_t)llabs(shift);
    memmove(whole.pixels + MAX(0, -shift), whole.pixels + MAX(0, shift),
            kept * sizeof *whole.pixels);
    paint_part(painting, whole, 0, dy > 0 ? whole.height - dy : 0, whole.width, abs(dy));
    paint_part(painting, whole, dx > 0 ? whole.width - dx : 0, MAX(0, -dy), abs(dx),
               whole.height - abs(dy));
}

static void paint(const MazeRaster *raster, const MazeLook *look, const GridView *view,
                  const Theme *theme, MazePixels whole, bool same) {
    Floors floors = {.look = look, .light = theme->dark ? theme->tint : theme->panel};
    maze_palette_mix(&floors.palette, theme, look->heat != NULL);
    floors.outside =
        look->ruled ? color_mix(theme->panel, theme->ink, EDITED_OUTSIDE) : theme->panel;
    if (look->seen)
        maze_list_in_sight(look->maze, look->viewer, &floors.in_sight);
    const MazePainting painting = painting_of(&floors, view, theme);
    const int64_t dx = whole.left - raster->left;
    const int64_t dy = whole.top - raster->top;
    if (same && llabs(dx) < whole.width && llabs(dy) < whole.height)
        scroll(&painting, whole, (int)dx, (int)dy);
    else
        maze_paint(&painting, whole);
    ARRAY_FREE(&floors.in_sight);
}

void maze_grid_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view, const MazeLook *look) {
    const float pixel = view->pixel;
    const Rect shown =
        rect_inset(rect_intersection(grid_view_bounds(view), view->rect), -SPACE_HALF, -SPACE_HALF);
    MazePixels whole = {
        .left = llroundf((shown.x - view->origin.x) / pixel),
        .top = llroundf((shown.y - view->origin.y) / pixel),
        .width = MAX(1, (int)lroundf(shown.w / pixel)),
        .height = MAX(1, (int)lroundf(shown.h / pixel)),
    };
    const double numbers[] = {
        view->cell, pixel, whole.width, whole.height, (double)look->lines[0].left_out, look->ruled};
    const uint64_t key = hash_bytes(maze_look_key(look, ui->theme), numbers, sizeof numbers);
    const bool same = raster->pixels && key == raster->key;
    if (!same || whole.left != raster->left || whole.top != raster->top) {
        whole.stride = (size_t)whole.width;
        raster->pixels = array_grow(raster->pixels, &raster->capacity,
                                    whole.stride * (size_t)whole.height, sizeof(Color));
        whole.pixels = raster->pixels;
        paint(raster, look, view, ui->theme, whole, same);
        raster->key = key;
        raster->left = whole.left;
        raster->top = whole.top;
    }
    const Rect place = {view->origin.x + (float)whole.left * pixel,
                        view->origin.y + (float)whole.top * pixel, (float)whole.width * pixel,
                        (float)whole.height * pixel};
    const Image image = {.pixels = raster->pixels,
                         .width = whole.width,
                         .height = whole.height,
                         .version =
                             hash_mix(hash_mix(key, (uint64_t)whole.left), (uint64_t)whole.top)};
    draw_image(ui->draw, place, &image);
}
