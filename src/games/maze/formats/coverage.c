#include "games/maze/formats/coverage.h"

#include <math.h>
#include <string.h>

static const float LEVEL = 0.01F;

/* The first pixel whose middle is past a place, from 0 to `end`. */
static inline int first_pixel(float at, int end) {
    return (int)CLAMP(at + 0.5F, 0.0F, (float)end);
}

static float snapped(float at, float width) {
    return floorf(at - width / 2 + 0.5F + LEVEL) + width / 2;
}

/* For a line on whole pixels that is too thin to have round ends. */
static void cover_box(Tile *tile, TilePoint from, TilePoint to, float width) {
    const int right = first_pixel(MAX(from.x, to.x) + width / 2, tile->pixels.width);
    const int bottom = first_pixel(MAX(from.y, to.y) + width / 2, tile->pixels.height);
    const int left = first_pixel(MIN(from.x, to.x) - width / 2, right);
    for (int y = first_pixel(MIN(from.y, to.y) - width / 2, bottom); y < bottom; y++) {
        for (int x = left; x < right; x++)
            tile->layer[y][x] = UINT8_MAX;
    }
}

void tile_cover_line(Tile *tile, TilePoint from, TilePoint to, float width, bool crisp) {
    const float reach = width / 2 + 0.5F;
    if (MAX(from.x, to.x) < -width || MAX(from.y, to.y) < -width ||
        MIN(from.x, to.x) > (float)tile->pixels.width + width ||
        MIN(from.y, to.y) > (float)tile->pixels.height + width)
        return;
    tile->covered = true;
    const bool vertical = fabsf(to.x - from.x) < LEVEL;
    const bool horizontal = fabsf(to.y - from.y) < LEVEL;
    if (crisp && vertical != horizontal) {
        from = (TilePoint){snapped(from.x, width), snapped(from.y, width)};
        to = (TilePoint){vertical ? from.x : snapped(to.x, width),
                         horizontal ? from.y : snapped(to.y, width)};
        if (width <= 2) {
            cover_box(tile, from, to, width);
            return;
        }
    }
    const TilePoint along = {to.x - from.x, to.y - from.y};
    const float squared = along.x * along.x + along.y * along.y;
    const float inverse = squared > 0 ? 1 / squared : 0;
    const float left = MIN(from.x, to.x) - reach;
    const float right = MAX(from.x, to.x) + reach;
    /* A row is looked at only where it is within reach of the line, were that endless. */
    const float slope = horizontal ? 0 : along.x / along.y;
    const float spread = horizontal ? right - left : reach * sqrtf(squared) / fabsf(along.y);
    const int bottom = first_pixel(MAX(from.y, to.y) + reach, tile->pixels.height);
    for (int y = first_pixel(MIN(from.y, to.y) - reach, bottom); y < bottom; y++) {
        const float down = (float)y + 0.5F - from.y;
        const float middle = from.x + down * slope;
        const int end = first_pixel(MIN(right, middle + spread), tile->pixels.width);
        for (int x = first_pixel(MAX(left, middle - spread), end); x < end; x++) {
            const float across = (float)x + 0.5F - from.x;
            const float projected = (across * along.x + down * along.y) * inverse;
            const float share = CLAMP(projected, 0.0F, 1.0F);
            const TilePoint off = {across - along.x * share, down - along.y * share};
            const float depth = reach - sqrtf(off.x * off.x + off.y * off.y);
            const uint8_t cover = (uint8_t)(CLAMP(depth, 0.0F, 1.0F) * UINT8_MAX + 0.5F);
            tile->layer[y][x] = MAX(tile->layer[y][x], cover);
        }
    }
}

/* Red and blue are mixed in one word and green in another, each with room for its product. */
uint32_t tile_mix(uint32_t under, uint32_t over, unsigned share) {
    const uint32_t red_blue = 0xFF00FFU;
    const uint32_t green = 0xFF00U;
    const uint32_t weight = share + share / (1U << (BITS_PER_BYTE - 1));
    const uint32_t rest = (1U << BITS_PER_BYTE) - weight;
    return (under & ~(red_blue | green)) |
           ((((under & red_blue) * rest + (over & red_blue) * weight) >> BITS_PER_BYTE) &
            red_blue) |
           ((((under & green) * rest + (over & green) * weight) >> BITS_PER_BYTE) & green);
}

void tile_paint_layer(Tile *tile, uint32_t color) {
    const int width = tile->pixels.width;
    for (int y = 0; tile->covered && y < tile->pixels.height; y++) {
        uint32_t *row = tile->pixels.pixels + (size_t)y * tile->pixels.stride;
        uint8_t *covers = tile->layer[y];
        uint64_t word = 0;
        for (int first = 0; first < width; first += (int)sizeof word) {
            memcpy(&word, covers + first, sizeof word);
            if (word == 0)
                continue;
            for (int x = first; x < MIN(first + (int)sizeof word, width); x++)
                row[x] = tile_mix(row[x], color, covers[x]);
            memset(covers + first, 0, sizeof word);
        }
    }
    tile->covered = false;
}

/* Each edge marks where it crosses the middle of each row, and a row is filled from its leftmost
 * mark to its rightmost. That is exact for a convex polygon, and for the cross of a woven cell. The
 * inner arc of a ring's cell is filled over by a sliver, which the cell inside it takes back if it
 * is painted later. */
void tile_fill_polygon(const Tile *tile, const TilePoint *corners, int count, uint32_t color) {
    float lefts[TILE_SIDE];
    float rights[TILE_SIDE];
    float highest = INFINITY;
    float lowest = -INFINITY;
    for (int i = 0; i < count; i++) {
        highest = MIN(highest, corners[i].y);
        lowest = MAX(lowest, corners[i].y);
    }
    const int bottom = first_pixel(lowest, tile->pixels.height);
    const int top = first_pixel(highest, bottom);
    for (int y = top; y < bottom; y++) {
        lefts[y] = INFINITY;
        rights[y] = -INFINITY;
    }
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const bool falls = corners[before].y < corners[i].y;
        const TilePoint upper = corners[falls ? before : i];
        const TilePoint lower = corners[falls ? i : before];
        const int end = first_pixel(lower.y, bottom);
        const float slope = (lower.x - upper.x) / MAX(lower.y - upper.y, LEVEL);
        for (int y = MAX(top, first_pixel(upper.y, end)); y < end; y++) {
            const float x = upper.x + ((float)y + 0.5F - upper.y) * slope;
            lefts[y] = MIN(lefts[y], x);
            rights[y] = MAX(rights[y], x);
        }
    }
    for (int y = top; y < bottom; y++) {
        uint32_t *row = tile->pixels.pixels + (size_t)y * tile->pixels.stride;
        const int end = first_pixel(rights[y] + LEVEL, tile->pixels.width);
        for (int x = first_pixel(lefts[y] - LEVEL, end); x < end; x++)
            row[x] = color;
    }
}
