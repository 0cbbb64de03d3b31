#include "platform/painter.h"

#include "base/hash.h"

#include <string.h>

enum {
    TILE = 32,
    BYTE_BITS = 8,
    HALF_BITS = 32,
    FRACTION_BITS = 32,
};

/* Four pixels at once, as bytes and as channels with room to multiply. */
enum { GROUP = 4 };
typedef uint32_t PixelGroup __attribute__((vector_size(GROUP * sizeof(uint32_t))));
typedef uint16_t ChannelGroup __attribute__((vector_size(GROUP * sizeof(uint32_t))));

static const uint32_t EVEN_BYTES = 0x00FF00FFU;
static const uint32_t OPAQUE = 0xFF000000U;
static const uint32_t NOT_CHANGED = UINT32_MAX;

void painter_free(Painter *painter) {
    for (int row = 0; row < painter->rows; row++)
        ARRAY_FREE(&painter->bands[row]);
    free(painter->bands);
    free(painter->tiles);
    ARRAY_FREE(&painter->damage);
    *painter = (Painter){0};
}

void painter_forget(Painter *painter) {
    painter->width = 0;
}

static uint64_t pair(int high, int low) {
    return (uint64_t)(uint32_t)high << HALF_BITS | (uint32_t)low;
}

static uint64_t hash_box(uint64_t hash, Box box) {
    return hash_mix(hash_mix(hash, pair(box.left, box.top)), pair(box.right, box.bottom));
}

static uint64_t hash_look(const DrawList *list, const Stroke *stroke) {
    if (stroke->mask)
        return hash_mix(hash_mix(stroke->mask->key, stroke->color), pair(stroke->x, stroke->y));
    if (!stroke->image)
        return hash_mix(1, stroke->color);
    const PlacedImage *placed = &list->images.items[stroke->image - 1];
    const uint64_t content =
        hash_mix(hash_mix(2, (uintptr_t)placed->image.pixels), placed->image.version);
    return hash_box(hash_mix(content, pair(placed->image.width, placed->image.height)),
                    placed->whole);
}

/* The tiles of one row from column `first` up to `end`, in pixels. */
static Box tile_run(int row, int first, int end) {
    return (Box){
        .left = first * TILE, .top = row * TILE, .right = end * TILE, .bottom = (row + 1) * TILE};
}

/* Only the part of a stroke inside a tile counts there, so a bar that grows repaints just its end.
 * An opaque fill of a whole tile hides all before it, and starts the hash afresh. */
static void hash_stroke(const Painter *painter, const DrawList *list, uint32_t index) {
    const Stroke *stroke = &list->strokes.items[index];
    const Box box = stroke->box;
    const uint64_t look = hash_look(list, stroke);
    const bool opaque = !stroke->mask && stroke->color >= OPAQUE;
    for (int row = box.top / TILE; row * TILE < box.bottom; row++) {
        ARRAY_PUSH(&painter->bands[row], index);
        for (int col = box.left / TILE; col * TILE < box.right; col++) {
            Tile *tile = &painter->tiles[row * painter->cols + col];
            const Box part = box_intersection(box, tile_run(row, col, col + 1));
            if (opaque && part.right - part.left == TILE && part.bottom - part.top == TILE) {
                tile->hash = look;
                tile->first = index;
            } else {
                tile->hash = hash_box(hash_mix(tile->hash, look), part);
            }
        }
    }
}

/* A run that continues one in the row above makes it taller. */
static void add_damage(Painter *painter, Box run) {
    run = box_intersection(
        run, (Box){.left = 0, .top = 0, .right = painter->width, .bottom = painter->height});
    for (size_t i = 0; i < painter->damage.count; i++) {
        Box *box = &painter->damage.items[i];
        if (box->left != run.left || box->right != run.right || box->bottom != run.top)
            continue;
        box->bottom = run.bottom;
        return;
    }
    ARRAY_PUSH(&painter->damage, run);
}

/* Joins a row's changed tiles into runs, and readies each tile for the next frame. */
static void collect_damage(Painter *painter, int row) {
    int start = -1;
    for (int col = 0; col <= painter->cols; col++) {
        Tile *tile = col < painter->cols ? &painter->tiles[row * painter->cols + col] : NULL;
        const bool changed = tile && tile->hash != tile->painted_hash;
        if (tile)
            *tile = (Tile){.hash = 1,
                           .painted_hash = tile->hash,
                           .first = changed ? tile->first : NOT_CHANGED};
        if (changed && start < 0)
            start = col;
        if (changed || start < 0)
            continue;
        add_damage(painter, tile_run(row, start, col));
        start = -1;
    }
}

bool painter_compare(Painter *painter, const DrawList *list) {
    if (painter->width != list->width || painter->height != list->height) {
        painter_free(painter);
        *painter = (Painter){.tiles = NULL,
                             .width = list->width,
                             .height = list->height,
                             .cols = (list->width + TILE - 1) / TILE,
                             .rows = (list->height + TILE - 1) / TILE};
        painter->tiles = memory_new((size_t)painter->cols * (size_t)painter->rows, sizeof(Tile));
        painter->bands = memory_new((size_t)painter->rows, sizeof(Band));
    }
    for (int row = 0; row < painter->rows; row++)
        painter->bands[row].count = 0;
    for (int i = 0; i < painter->cols * painter->rows; i++)
        painter->tiles[i] = (Tile){.hash = 1, .painted_hash = painter->tiles[i].painted_hash};
    for (size_t i = 0; i < list->strokes.count; i++)
        hash_stroke(painter, list, (uint32_t)i);
    painter->damage.count = 0;
    for (int row = 0; row < painter->rows; row++)
        collect_damage(painter, row);
    return painter->damage.count > 0;
}

/* From 0 to 255 into 0 to 256, so that blending can shift instead of divide. */
static uint32_t to_weight(uint32_t alpha) {
    return alpha + (alpha >> (BYTE_BITS - 1));
}

/* Two channels at a time: with every other byte masked out, each channel has 16 bits to itself, so
 * one multiplication weights both and neither overflows into the other. The odd channels' results
 * fall in the high bytes, where they belong, and need no shift back. */
static uint32_t blend(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t rest = COLOR_FULL + 1 - weight;
    const uint32_t even = ((under & EVEN_BYTES) * rest + (over & EVEN_BYTES) * weight) >> BYTE_BITS;
    const uint32_t odd =
        (under >> BYTE_BITS & EVEN_BYTES) * rest + (over >> BYTE_BITS & EVEN_BYTES) * weight;
    return (even & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/* The same sum as in `blend`, on four pixels at once. The colour's share is worked out once. */
static void fill_row(uint32_t *out, int count, Color color) {
    const PixelGroup over = {color, color, color, color};
    const uint16_t weight = (uint16_t)to_weight(color >> COLOR_ALPHA_SHIFT);
    const uint16_t rest = (uint16_t)(COLOR_FULL + 1 - weight);
    int x = 0;
    if (rest == 0) {
        for (; x + GROUP <= count; x += GROUP)
            memcpy(out + x, &over, sizeof over);
        for (; x < count; x++)
            out[x] = color;
        return;
    }
    const ChannelGroup even = (ChannelGroup)(over & EVEN_BYTES) * weight;
    const ChannelGroup odd = ((ChannelGroup)over >> BYTE_BITS) * weight;
    for (; x + GROUP <= count; x += GROUP) {
        PixelGroup under;
        memcpy(&under, out + x, sizeof under);
        const ChannelGroup even_sum = (ChannelGroup)(under & EVEN_BYTES) * rest + even;
        const ChannelGroup odd_sum = ((ChannelGroup)under >> BYTE_BITS) * rest + odd;
        under = (PixelGroup)(even_sum >> BYTE_BITS) | ((PixelGroup)odd_sum & ~EVEN_BYTES);
        memcpy(out + x, &under, sizeof under);
    }
    for (; x < count; x++)
        out[x] = blend(out[x], color, weight);
}

static void mask_row(uint32_t *out, const uint8_t *alpha, int count, Color color) {
    const uint32_t opacity = to_weight(color >> COLOR_ALPHA_SHIFT);
    for (int x = 0; x < count; x++) {
        const uint32_t covered = alpha[x] * opacity >> BYTE_BITS;
        if (covered == COLOR_FULL)
            out[x] = color;
        else if (covered)
            out[x] = blend(out[x], color, to_weight(covered));
    }
}

static uint32_t put_over(uint32_t under, Color color) {
    return color >= OPAQUE ? color : blend(under, color, to_weight(color >> COLOR_ALPHA_SHIFT));
}

/* For an image at its own size, which is usually opaque throughout. The AND of all its pixels has a
 * full alpha only if each has, and then the row is simply copied. */
static void copy_row(uint32_t *out, const Color *row, int count) {
    PixelGroup shared = {OPAQUE, OPAQUE, OPAQUE, OPAQUE};
    PixelGroup group;
    int x = 0;
    for (; x + GROUP <= count; x += GROUP) {
        memcpy(&group, row + x, sizeof group);
        shared &= group;
    }
    if ((shared[0] & shared[1] & shared[2] & shared[GROUP - 1]) != OPAQUE)
        x = 0;
    memcpy(out, row, (size_t)x * sizeof(Color));
    for (; x < count; x++)
        out[x] = put_over(out[x], row[x]);
}

/* Nearest-neighbour scaling, sampled at the middle of each pixel. The position in the source row is
 * a fixed-point number, so that a pixel costs an addition and a shift. */
static void image_row(uint32_t *out, const PlacedImage *placed, int left, int y, int count) {
    const Image *image = &placed->image;
    const Box whole = placed->whole;
    const int64_t source_y = ((int64_t)(y - whole.top) * 2 + 1) * image->height /
                             ((int64_t)(whole.bottom - whole.top) * 2);
    const Color *row = image->pixels + source_y * image->width;
    if (image->width == whole.right - whole.left) {
        copy_row(out, row + (left - whole.left), count);
        return;
    }
    const int64_t step = ((int64_t)image->width << FRACTION_BITS) / (whole.right - whole.left);
    int64_t at = (left - whole.left) * step + step / 2;
    for (int x = 0; x < count; x++, at += step)
        out[x] = put_over(out[x], row[at >> FRACTION_BITS]);
}

static void paint_part(const DrawList *list, const Stroke *stroke, Box part, Canvas canvas) {
    const Mask *mask = stroke->mask;
    const int count = part.right - part.left;
    uint32_t *out = canvas.pixels + part.top * canvas.stride + part.left;
    for (int y = part.top; y < part.bottom; y++, out += canvas.stride) {
        if (mask)
            mask_row(out, &mask->alpha[(y - stroke->y) * mask->width + part.left - stroke->x],
                     count, stroke->color);
        else if (stroke->image)
            image_row(out, &list->images.items[stroke->image - 1], part.left, y, count);
        else
            fill_row(out, count, stroke->color);
    }
}

/* A stroke is painted in runs of tiles that have changed and in which no later stroke hides it. An
 * unchanged tile's `first` is NOT_CHANGED, which is past every stroke. */
static void paint_in_row(const Painter *painter, const DrawList *list, uint32_t index, int row,
                         Canvas canvas) {
    const Stroke *stroke = &list->strokes.items[index];
    const Box box = stroke->box;
    const Tile *tiles = &painter->tiles[row * painter->cols];
    for (int col = box.left / TILE; col * TILE < box.right; col++) {
        const int start = col;
        while (col * TILE < box.right && tiles[col].first <= index)
            col++;
        if (col > start)
            paint_part(list, stroke, box_intersection(box, tile_run(row, start, col)), canvas);
    }
}

/* A row of tiles is finished before the next is begun, since it fits the processor's own cache and
 * the whole canvas does not. */
void painter_paint(const Painter *painter, const DrawList *list, Canvas canvas) {
    for (int row = 0; row < painter->rows; row++) {
        const Band *band = &painter->bands[row];
        for (size_t i = 0; i < band->count; i++)
            paint_in_row(painter, list, band->items[i], row, canvas);
    }
}
