/* The pixels wrap round in both directions, so panning moves none of them: the strips that come
 * into view are painted over those that have left it. */
#include "games/maze/scene/view/raster.h"

#include "base/array.h"
#include "base/hash.h"

void maze_raster_free(MazeRaster *raster) {
    free(raster->pixels);
    *raster = (MazeRaster){0};
}

/* As much of the picture as there is room for, even while some of that is out of view, so that its
 * size does not change with panning. Lengths are in pixels, from the maze's corner. */
static MazeRasterSpan span_for(float maze, float view_start, float view, float margin) {
    const int64_t least = llroundf(-margin);
    const int64_t all = MAX(1, llroundf(maze + 2 * margin));
    const int64_t count = CLAMP(llroundf(view + 2 * margin), 1, all);
    return (MazeRasterSpan){.first =
                                CLAMP(llroundf(view_start - margin), least, least + all - count),
                            .count = (int)count};
}

/* Where a pixel less than a span's length outside it is, or would be, stored. */
static int stored_at(MazeRasterSpan span, int64_t pixel) {
    return (int)((span.seam + pixel - span.first + span.count) % span.count);
}

/* Moves a span to start at `first`, and returns the pixels that are new to it. */
static MazeRasterSpan slide(MazeRasterSpan *span, int64_t first) {
    const int step = (int)(first - span->first);
    const int64_t fresh = step > 0 ? span->first + span->count : first;
    span->seam = stored_at(*span, first);
    span->first = first;
    return (MazeRasterSpan){.first = fresh, .count = abs(step), .seam = stored_at(*span, fresh)};
}

/* Of a span in a store of that size: the part before it wraps round, or the part after. */
static MazeRasterSpan half_of(MazeRasterSpan span, int size, bool wrapped) {
    const int before = MIN(span.count, size - span.seam);
    return wrapped ? (MazeRasterSpan){.first = span.first + before, .count = span.count - before}
                   : (MazeRasterSpan){.first = span.first, .count = before, .seam = span.seam};
}

enum { QUARTERS = 4 };

static void paint(const MazeRaster *raster, const MazeRasterSource *source, MazeRasterSpan across,
                  MazeRasterSpan down) {
    const size_t stride = (size_t)raster->across.count;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        const MazeRasterSpan x = half_of(across, raster->across.count, quarter % 2);
        const MazeRasterSpan y = half_of(down, raster->down.count, quarter / 2);
        if (x.count == 0 || y.count == 0)
            continue;
        source->paint(source->context,
                      (MazePixels){.pixels = raster->pixels + (size_t)y.seam * stride + x.seam,
                                   .stride = stride,
                                   .left = x.first,
                                   .top = y.first,
                                   .width = x.count,
                                   .height = y.count});
    }
}

static void update(MazeRaster *raster, const GridView *view, const MazeRasterSource *source) {
    const float pixel = view->pixel;
    const Rect maze = grid_view_bounds(view);
    const MazeRasterSpan across = span_for(maze.w / pixel, (view->rect.x - maze.x) / pixel,
                                           view->rect.w / pixel, source->margin / pixel);
    const MazeRasterSpan down = span_for(maze.h / pixel, (view->rect.y - maze.y) / pixel,
                                         view->rect.h / pixel, source->margin / pixel);
    const double numbers[] = {view->cell, pixel, across.count, down.count};
    const uint64_t key = hash_bytes(source->key, numbers, sizeof numbers);
    if (raster->pixels && key == raster->key &&
        llabs(across.first - raster->across.first) < across.count &&
        llabs(down.first - raster->down.first) < down.count) {
        const MazeRasterSpan new_columns = slide(&raster->across, across.first);
        paint(raster, source, new_columns, raster->down);
        paint(raster, source, raster->across, slide(&raster->down, down.first));
        return;
    }
    raster->pixels = array_grow(raster->pixels, &raster->capacity,
                                (size_t)across.count * (size_t)down.count, sizeof(Color));
    raster->key = key;
    raster->across = across;
    raster->down = down;
    paint(raster, source, across, down);
}

void maze_raster_draw(MazeRaster *raster, DrawList *list, const GridView *view,
                      const MazeRasterSource *source) {
    update(raster, view, source);
    const float pixel = view->pixel;
    const MazeRasterSpan across = raster->across;
    const MazeRasterSpan down = raster->down;
    const int64_t numbers[] = {across.first, across.seam, down.first, down.seam};
    const Image image = {.pixels = raster->pixels,
                         .width = across.count,
                         .height = down.count,
                         .version = hash_bytes(raster->key, numbers, sizeof numbers)};
    const Rect place = {draw_snap(list, view->origin.x + (float)across.first * pixel),
                        draw_snap(list, view->origin.y + (float)down.first * pixel),
                        (float)across.count * pixel, (float)down.count * pixel};
    draw_clip_push(
        list, rect_intersection(place, rect_inset(view->rect, -source->margin, -source->margin)));
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        Rect copy = place;
        copy.x += (float)((quarter % 2 ? across.count : 0) - across.seam) * pixel;
        copy.y += (float)((quarter / 2 ? down.count : 0) - down.seam) * pixel;
        draw_image(list, copy, &image);
    }
    draw_clip_pop(list);
}
