#include "platform/mask.h"

#include <string.h>

enum {
    CACHE_BYTES = 6 * MIB,
    SCANS_PER_ROW = 8,
};

const Mask *mask_find(const MaskCache *cache, uint64_t key) {
    return table_find(&cache->masks, key);
}

Mask *mask_add(MaskCache *cache, uint64_t key, int width, int height) {
    const size_t size = sizeof(Mask) + (size_t)width * (size_t)height;
    Mask *mask = memory_new(1, size);
    mask->key = key;
    mask->width = width;
    mask->height = height;
    table_add(&cache->masks, key, mask);
    cache->bytes += size + 2 * sizeof(TableSlot);
    return mask;
}

void mask_cache_free(MaskCache *cache) {
    table_free(&cache->masks, free);
    cache->bytes = 0;
}

void mask_cache_trim(MaskCache *cache) {
    if (cache->bytes > CACHE_BYTES)
        mask_cache_free(cache);
}

static uint8_t to_alpha(float coverage) {
    return (uint8_t)(CLAMP(coverage, 0.0F, 1.0F) * COLOR_FULL + 0.5F);
}

/* How much of a pixel is covered when its middle is this far outside an edge. */
static float coverage_at(float distance) {
    return CLAMP(0.5F - distance, 0.0F, 1.0F);
}

/* By signed distance: a rounded rectangle is all that lies within `radius` of a smaller, sharp one.
 * An outline is that shape less the same shape `stroke` further in. */
void mask_fill_round(Mask *mask, Rect rect, float radius, float stroke) {
    const Vec center = rect_center(rect);
    uint8_t *out = mask->alpha;
    for (int y = 0; y < mask->height; y++) {
        const float dy = fabsf((float)y + 0.5F - center.y) - (rect.h / 2 - radius);
        for (int x = 0; x < mask->width; x++) {
            const float dx = fabsf((float)x + 0.5F - center.x) - (rect.w / 2 - radius);
            const float from_core = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : MAX(dx, dy);
            const float distance = from_core - radius;
            const float hollow = stroke > 0 ? coverage_at(distance + stroke) : 0;
            *out++ = to_alpha(coverage_at(distance) - hollow);
        }
    }
}

/* Each pixel is projected on to the segment, and covered by its distance from that nearest point.
 * Stopping the projection at the ends makes them round. */
void mask_fill_line(Mask *mask, Vec from, Vec to, float width) {
    const Vec along = {to.x - from.x, to.y - from.y};
    const float length_squared = along.x * along.x + along.y * along.y;
    uint8_t *out = mask->alpha;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            const Vec point = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            const float projected =
                length_squared > 0 ? (point.x * along.x + point.y * along.y) / length_squared : 0;
            const float share = CLAMP(projected, 0.0F, 1.0F);
            const Vec off = {point.x - along.x * share, point.y - along.y * share};
            *out++ = to_alpha(coverage_at(sqrtf(off.x * off.x + off.y * off.y) - width / 2));
        }
    }
}

/* Adds, for each edge that crosses the line at `y`, the step in winding that it makes from its
 * crossing rightwards. */
static void scan_edges(float *steps, int width, const Vec *points, int count, float y) {
    for (int i = 0; i < count; i++) {
        const Vec a = points[i];
        const Vec b = points[(i + 1) % count];
        if ((a.y <= y) == (b.y <= y))
            continue;
        const float crossing = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        const float x = CLAMP(crossing, 0.0F, (float)width);
        const float weight = (a.y < b.y ? 1.0F : -1.0F) / SCANS_PER_ROW;
        const int column = (int)x;
        steps[column] += weight * (1 - (x - (float)column));
        steps[column + 1] += weight * (x - (float)column);
    }
}

/* A scanline fill. Each row of pixels is sampled on several lines, whose edges leave steps in the
 * winding number; the running sum of the steps along the row is each pixel's coverage. */
void mask_fill_polygon(Mask *mask, const Vec *points, int count) {
    const size_t columns = (size_t)mask->width + 2;
    float *steps = memory_new(columns, sizeof(float));
    uint8_t *out = mask->alpha;
    for (int y = 0; y < mask->height; y++) {
        memset(steps, 0, columns * sizeof(float));
        for (int scan = 0; scan < SCANS_PER_ROW; scan++) {
            scan_edges(steps, mask->width, points, count,
                       (float)y + ((float)scan + 0.5F) / SCANS_PER_ROW);
        }
        float winding = 0;
        for (int x = 0; x < mask->width; x++) {
            winding += steps[x];
            *out++ = to_alpha(fabsf(winding));
        }
    }
    free(steps);
}
