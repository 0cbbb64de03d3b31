/* A world painted at the screen's own resolution. Every pile and wall gets at least a pixel,
 * however small the corners.
 */
#include "base/hash.h"
#include "base/memory.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/scene/world/figures.h"
#include "games/karel/scene/world/scenery.h"

#include <string.h>

static const float PILE_INSET = 0.2F;

typedef enum { LAYER_PAINT, LAYER_WALLS, LAYER_PILES, LAYER_COUNT } RasterLayer;

typedef struct {
    WorldRaster *raster;
    Vec origin; /* of the grid, in the image's pixels */
    float cell; /* in pixels */
    Color wall;
} Canvas;

static void fill(const Canvas *canvas, Rect cells, Color color) {
    const Image *image = &canvas->raster->image;
    const int left = (int)floorf(canvas->origin.x + cells.x * canvas->cell);
    const int top = (int)floorf(canvas->origin.y + cells.y * canvas->cell);
    const int right = (int)floorf(canvas->origin.x + rect_right(cells) * canvas->cell);
    const int bottom = (int)floorf(canvas->origin.y + rect_bottom(cells) * canvas->cell);
    const int end_x = MIN(MAX(right, left + 1), image->width);
    const int end_y = MIN(MAX(bottom, top + 1), image->height);
    for (int y = MAX(top, 0); y < end_y; y++) {
        for (int x = MAX(left, 0); x < end_x; x++)
            canvas->raster->pixels[y * image->width + x] = color;
    }
}

static void paint_corner(const Canvas *canvas, const World *world, int col, int row,
                         RasterLayer layer) {
    const int corner = world_corner(world, col + 1, world->streets - row);
    const Rect cell = {(float)col, (float)row, 1, 1};
    if (layer == LAYER_PAINT && world->colors[corner] != CORNER_BLANK) {
        fill(canvas, cell, karel_paint_color(world->colors[corner]));
    } else if (layer == LAYER_PAINT && world->rules == RULES_REEBORG) {
        const Color ground = karel_ground_color(world, corner);
        if (ground)
            fill(canvas, cell, ground);
    } else if (layer == LAYER_PILES && world_total_on(world, corner) > 0) {
        fill(canvas, rect_inset(cell, PILE_INSET, PILE_INSET), BEEPER_COLOR);
    } else if (layer == LAYER_WALLS) {
        if (world_has_wall(world, corner, KAREL_WEST))
            fill(canvas, (Rect){cell.x, cell.y, 0, 1}, canvas->wall);
        if (world_has_wall(world, corner, KAREL_NORTH))
            fill(canvas, (Rect){cell.x, cell.y, 1, 0}, canvas->wall);
    }
}

static void paint(const Canvas *canvas, const World *world, GridRange range) {
    WorldRaster *raster = canvas->raster;
    const size_t count = (size_t)raster->image.width * (size_t)raster->image.height;
    raster->pixels = memory_resize(raster->pixels, count, sizeof *raster->pixels);
    raster->image.pixels = raster->pixels;
    memset(raster->pixels, 0, count * sizeof *raster->pixels);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int row = range.first_row; row < range.end_row; row++) {
            for (int col = range.first_col; col < range.end_col; col++) {
                paint_corner(canvas, world, col, row, (RasterLayer)layer);
            }
        }
    }
}

static uint64_t picture_version(const Canvas *canvas, const World *world, Rect shown) {
    const size_t corners = (size_t)world_corners(world);
    const float geometry[] = {canvas->origin.x, canvas->origin.y, canvas->cell, shown.w, shown.h};
    uint64_t hash =
        hash_bytes(hash_mix(canvas->wall, (uint64_t)world->avenues), geometry, sizeof geometry);
    hash = hash_bytes(hash, world->beepers, corners * sizeof *world->beepers);
    if (world->items.count > 0)
        hash = hash_bytes(hash, world->items.items, world->items.count * sizeof(Item));
    hash = hash_bytes(hash, world->colors, corners * sizeof *world->colors);
    return hash_bytes(hash, world->walls, corners * sizeof *world->walls);
}

void karel_raster_draw(WorldRaster *raster, Ui *ui, const GridView *view, const World *world) {
    const Rect shown = rect_intersection(grid_view_bounds(view), view->rect);
    const float scale = draw_scale(ui->draw);
    if (!ui->drawing || rect_is_empty(shown))
        return;
    const Vec origin = {(view->origin.x - shown.x) * scale, (view->origin.y - shown.y) * scale};
    const Canvas canvas = {
        .raster = raster, .origin = origin, .cell = view->cell * scale, .wall = ui->theme->ink};
    const Image image = {.pixels = raster->pixels,
                         .width = (int)ceilf(shown.w * scale),
                         .height = (int)ceilf(shown.h * scale),
                         .version = picture_version(&canvas, world, shown)};
    const bool stale = !raster->pixels || image.version != raster->image.version;
    raster->image = image;
    if (stale)
        paint(&canvas, world, grid_view_visible(view));
    draw_image(ui->draw,
               (Rect){shown.x, shown.y, (float)image.width / scale, (float)image.height / scale},
               &raster->image);
}

void karel_raster_free(WorldRaster *raster) {
    free(raster->pixels);
    *raster = (WorldRaster){0};
}
