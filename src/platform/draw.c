#include "base/hash.h"
#include "platform/stroke.h"

enum {
    WHOLE_MASK_SIDE = 64,
    FARTHEST_PIXEL = 1 << 24,
    SUBPIXELS = 4,
};
typedef enum { SHAPE_ROUND = 1, SHAPE_LINE, SHAPE_POLYGON } Shape;

DrawList *draw_list_create(Fonts *fonts) {
    DrawList *list = NEW(DrawList);
    list->fonts = fonts;
    list->scale = 1;
    return list;
}

void draw_list_destroy(DrawList *list) {
    if (!list)
        return;
    mask_cache_free(&list->shapes);
    ARRAY_FREE(&list->outer_clips);
    ARRAY_FREE(&list->strokes);
    ARRAY_FREE(&list->images);
    ARRAY_FREE(&list->labels);
    buffer_free(&list->label_text);
    free(list);
}

void draw_begin(DrawList *list, int width, int height, float scale, bool muted) {
    list->width = width;
    list->height = height;
    list->scale = scale;
    list->muted = muted;
    list->clip = (Box){.left = 0, .top = 0, .right = width, .bottom = height};
    list->outer_clips.count = 0;
    list->strokes.count = 0;
    list->images.count = 0;
    list->labels.count = 0;
    buffer_clear(&list->label_text);
    mask_cache_trim(&list->shapes);
    fonts_trim(list->fonts);
}

float draw_scale(const DrawList *list) {
    return list->scale;
}

float draw_snap(const DrawList *list, float length) {
    return roundf(length * list->scale) / list->scale;
}

float draw_floor(const DrawList *list, float length) {
    const float slack = 0.001F;
    return fmaxf(1, floorf(length * list->scale + slack)) / list->scale;
}

/* Anything that is not a number, or is absurdly far, lands off the screen. */
static float bounded(float pixels) {
    return pixels > -FARTHEST_PIXEL ? MIN(pixels, (float)FARTHEST_PIXEL) : -FARTHEST_PIXEL;
}

/* The nudge keeps an edge that falls exactly between two pixels from going either way with rounding
 * errors. The cast rounds towards zero, so the number is made positive for it. */
static int to_pixel(const DrawList *list, float length) {
    const double nudged_half = 0.502;
    return (int)((double)bounded(length * list->scale) + FARTHEST_PIXEL + nudged_half) -
           FARTHEST_PIXEL;
}

static float to_subpixel(const DrawList *list, float length) {
    return roundf(bounded(length * list->scale) * SUBPIXELS) / SUBPIXELS;
}

static Box to_box(const DrawList *list, Rect rect) {
    return (Box){.left = to_pixel(list, rect.x),
                 .top = to_pixel(list, rect.y),
                 .right = to_pixel(list, rect_right(rect)),
                 .bottom = to_pixel(list, rect_bottom(rect))};
}

static Box to_visible_box(const DrawList *list, Rect rect) {
    if (rect_is_empty(rect))
        return (Box){0};
    const Box box = to_box(list, rect);
    return (Box){.left = box.left,
                 .top = box.top,
                 .right = MAX(box.right, box.left + 1),
                 .bottom = MAX(box.bottom, box.top + 1)};
}

void stroke_mask(DrawList *list, const Mask *mask, int x, int y, Box box, Color color) {
    const Box clipped = box_intersection(box, list->clip);
    if (box_is_empty(clipped) || color >> COLOR_ALPHA_SHIFT == 0)
        return;
    ARRAY_PUSH(&list->strokes,
               (Stroke){.box = clipped, .color = color, .x = x, .y = y, .mask = mask});
}

static void fill(DrawList *list, Box box, Color color) {
    stroke_mask(list, NULL, 0, 0, box, color);
}

void draw_rect(DrawList *list, Rect rect, Color color) {
    if (!list->muted)
        fill(list, to_visible_box(list, rect), color);
}

static uint64_t shape_key(Shape shape, int width, int height, const void *numbers, size_t size) {
    uint64_t hash = hash_mix(0, shape);
    hash = hash_mix(hash, (uint64_t)width);
    hash = hash_mix(hash, (uint64_t)height);
    return hash_bytes(hash, numbers, size);
}

static const Mask *round_mask(DrawList *list, int width, int height, Rect rect, float radius,
                              float stroke) {
    const float numbers[] = {rect.x, rect.y, rect.w, rect.h, radius, stroke};
    const uint64_t key = shape_key(SHAPE_ROUND, width, height, numbers, sizeof numbers);
    const Mask *found = mask_find(&list->shapes, key);
    if (found)
        return found;
    Mask *mask = mask_add(&list->shapes, key, width, height);
    mask_fill_round(mask, rect, radius, stroke);
    return mask;
}

static Box box_between(int left, int top, int right, int bottom) {
    return (Box){.left = left, .top = top, .right = right, .bottom = bottom};
}

/* Nine-slice scaling: a large box is the four quarters of one small mask at its corners, with plain
 * fills between them. An outline leaves the middle empty. */
static void stroke_sliced(DrawList *list, Box box, int corner, float radius, int stroke,
                          Color color) {
    const int side = 2 * corner;
    const Rect whole = {0, 0, (float)side, (float)side};
    const Mask *mask = round_mask(list, side, side, whole, radius, (float)stroke);
    const int left = box.left + corner;
    const int top = box.top + corner;
    const int right = box.right - corner;
    const int bottom = box.bottom - corner;
    const int far_x = box.right - side;
    const int far_y = box.bottom - side;
    stroke_mask(list, mask, box.left, box.top, box_between(box.left, box.top, left, top), color);
    stroke_mask(list, mask, far_x, box.top, box_between(right, box.top, box.right, top), color);
    stroke_mask(list, mask, box.left, far_y, box_between(box.left, bottom, left, box.bottom),
                color);
    stroke_mask(list, mask, far_x, far_y, box_between(right, bottom, box.right, box.bottom), color);

    const int edge = stroke ? stroke : corner;
    fill(list, box_between(left, box.top, right, box.top + edge), color);
    fill(list, box_between(left, box.bottom - edge, right, box.bottom), color);
    if (stroke) {
        fill(list, box_between(box.left, top, box.left + edge, bottom), color);
        fill(list, box_between(box.right - edge, top, box.right, bottom), color);
    } else {
        fill(list, box_between(box.left, top, box.right, bottom), color);
    }
}

static void stroke_round(DrawList *list, Box box, float radius, int stroke, Color color) {
    if (box_is_empty(box_intersection(box, list->clip)))
        return;
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const int shorter = MIN(width, height);
    if (stroke * 2 >= shorter)
        stroke = 0;
    if (MAX(width, height) <= WHOLE_MASK_SIDE) {
        const Rect rect = {0, 0, (float)width, (float)height};
        const Mask *mask = round_mask(list, width, height, rect,
                                      CLAMP(radius, 0.0F, (float)shorter / 2), (float)stroke);
        stroke_mask(list, mask, box.left, box.top, box, color);
        return;
    }
    const int most = MIN(shorter / 2, list->height);
    const float fitting = CLAMP(radius, 0.0F, (float)most);
    stroke_sliced(list, box, MAX((int)ceilf(fitting), stroke), fitting, stroke, color);
}

static int to_thickness(const DrawList *list, float width) {
    const int pixels = to_pixel(list, width);
    return CLAMP(pixels, 1, list->height);
}

void draw_round(DrawList *list, Rect rect, float radius, Color color) {
    if (!list->muted)
        stroke_round(list, to_visible_box(list, rect), to_subpixel(list, radius), 0, color);
}

void draw_outline(DrawList *list, Rect rect, float radius, float width, Color color) {
    if (list->muted)
        return;
    stroke_round(list, to_visible_box(list, rect), to_subpixel(list, radius),
                 to_thickness(list, width), color);
}

/* The pixels that a shape between two corners may touch. A small shape keeps them all, so that its
 * mask serves wherever it is drawn. */
static Box shape_box(const DrawList *list, Vec low, Vec high) {
    const Box box = {.left = (int)floorf(low.x),
                     .top = (int)floorf(low.y),
                     .right = (int)ceilf(high.x),
                     .bottom = (int)ceilf(high.y)};
    const Box visible = box_intersection(box, list->clip);
    const bool small = MAX(box.right - box.left, box.bottom - box.top) <= 2 * WHOLE_MASK_SIDE;
    return small && !box_is_empty(visible) ? box : visible;
}

void draw_ring(DrawList *list, Vec center, float radius, float width, Color color) {
    if (list->muted)
        return;
    const float x = to_subpixel(list, center.x);
    const float y = to_subpixel(list, center.y);
    const float r = to_subpixel(list, radius);
    const Box box = shape_box(list, (Vec){x - r, y - r}, (Vec){x + r, y + r});
    if (box_is_empty(box) || r <= 0)
        return;
    const Rect rect = {x - r - (float)box.left, y - r - (float)box.top, 2 * r, 2 * r};
    const float stroke = width > 0 ? fmaxf(1, to_subpixel(list, width)) : 0;
    const Mask *mask =
        round_mask(list, box.right - box.left, box.bottom - box.top, rect, r, stroke);
    stroke_mask(list, mask, box.left, box.top, box, color);
}

void draw_disc(DrawList *list, Vec center, float radius, Color color) {
    draw_ring(list, center, radius, 0, color);
}

/* Turns the points into pixels from the corner of the box that it returns. */
static Box place_points(const DrawList *list, Vec *points, int count, float margin) {
    Vec low = {FARTHEST_PIXEL, FARTHEST_PIXEL};
    Vec high = {-FARTHEST_PIXEL, -FARTHEST_PIXEL};
    for (int i = 0; i < count; i++) {
        points[i] = (Vec){to_subpixel(list, points[i].x), to_subpixel(list, points[i].y)};
        low = (Vec){fminf(low.x, points[i].x - margin), fminf(low.y, points[i].y - margin)};
        high = (Vec){fmaxf(high.x, points[i].x + margin), fmaxf(high.y, points[i].y + margin)};
    }
    const Box box = shape_box(list, low, high);
    for (int i = 0; i < count; i++)
        points[i] = (Vec){points[i].x - (float)box.left, points[i].y - (float)box.top};
    return box;
}

static void stroke_points(DrawList *list, Shape shape, Vec *points, int count, float thickness,
                          Color color) {
    const Box box = place_points(list, points, count, thickness / 2);
    if (box_is_empty(box))
        return;
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const uint64_t outline =
        shape_key(shape, width, height, points, (size_t)count * sizeof *points);
    const uint64_t key = hash_bytes(outline, &thickness, sizeof thickness);
    const Mask *found = mask_find(&list->shapes, key);
    if (!found) {
        Mask *mask = mask_add(&list->shapes, key, width, height);
        if (shape == SHAPE_LINE)
            mask_fill_line(mask, points[0], points[1], thickness);
        else
            mask_fill_polygon(mask, points, count);
        found = mask;
    }
    stroke_mask(list, found, box.left, box.top, box, color);
}

void draw_line(DrawList *list, Vec from, Vec to, float width, Color color) {
    if (list->muted)
        return;
    if (from.x != to.x && from.y != to.y) {
        const float thickness = to_subpixel(list, width);
        stroke_points(list, SHAPE_LINE, (Vec[]){from, to}, 2,
                      CLAMP(thickness, 1.0F, (float)list->height), color);
        return;
    }
    /* A horizontal or vertical line sits on whole pixels. */
    const int thickness = to_thickness(list, width);
    const float half = (float)thickness / list->scale / 2;
    const Box box = {.left = to_pixel(list, MIN(from.x, to.x) - half),
                     .top = to_pixel(list, MIN(from.y, to.y) - half),
                     .right = to_pixel(list, MAX(from.x, to.x) - half) + thickness,
                     .bottom = to_pixel(list, MAX(from.y, to.y) - half) + thickness};
    if (thickness <= 2)
        fill(list, box, color);
    else
        stroke_round(list, box, (float)thickness / 2, 0, color);
}

void draw_polygon(DrawList *list, const Vec *points, int count, Color color) {
    if (list->muted || count <= 2)
        return;
    Vec *placed = memory_copy(points, (size_t)count * sizeof *points);
    stroke_points(list, SHAPE_POLYGON, placed, count, 0, color);
    free(placed);
}

void draw_image(DrawList *list, Rect rect, const Image *image) {
    const Box whole = to_visible_box(list, rect);
    const Box box = box_intersection(whole, list->clip);
    if (list->muted || box_is_empty(box) || image->width <= 0 || image->height <= 0)
        return;
    ARRAY_PUSH(&list->images, (PlacedImage){.image = *image, .whole = whole});
    ARRAY_PUSH(&list->strokes, (Stroke){.box = box, .image = (int)list->images.count});
}

void draw_clip_push(DrawList *list, Rect rect) {
    ARRAY_PUSH(&list->outer_clips, list->clip);
    list->clip = box_intersection(list->clip, to_box(list, rect));
}

void draw_clip_pop(DrawList *list) {
    if (list->outer_clips.count > 0)
        list->clip = ARRAY_POP(&list->outer_clips);
}

Rect draw_clip(const DrawList *list) {
    const Box box = list->clip;
    return (Rect){(float)box.left / list->scale, (float)box.top / list->scale,
                  (float)MAX(0, box.right - box.left) / list->scale,
                  (float)MAX(0, box.bottom - box.top) / list->scale};
}
