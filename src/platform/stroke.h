/* The inside of a draw list, for painters and tests: every shape is reduced to strokes of three
 * kinds, in pixels and already clipped. They are valid until the next draw_begin. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "platform/draw.h"
#include "platform/mask.h"

typedef struct {
    /* the right and bottom edges are outside */
    int left;
    int top;
    int right;
    int bottom;
} Box;

static inline bool box_is_empty(Box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

static inline Box box_intersection(Box a, Box b) {
    return (Box){.left = MAX(a.left, b.left),
                 .top = MAX(a.top, b.top),
                 .right = MIN(a.right, b.right),
                 .bottom = MIN(a.bottom, b.bottom)};
}

/* A plain fill has neither mask nor image. */
typedef struct {
    Box box;
    Color color;
    /* where the mask's top left corner lies */
    int x;
    int y;
    int image; /* its position among the list's images plus one, or 0 */
    const Mask *mask;
} Stroke;

typedef struct {
    Image image;
    Box whole; /* before clipping */
} PlacedImage;

typedef struct {
    size_t offset; /* of its NUL-terminated text in `label_text` */
    Rect rect;
    Rect clip;
    Color color;
    size_t first_stroke;
    bool shortened;
} DrawnLabel;

struct DrawList {
    Fonts *fonts;
    MaskCache shapes;
    int width;
    int height;
    float scale;
    bool muted;
    Box clip;
    ARRAY(Box) outer_clips;
    ARRAY(Stroke) strokes;
    ARRAY(PlacedImage) images;
    bool keeps_labels; /* so that a test can read the screen */
    bool next_is_shortened;
    ARRAY(DrawnLabel) labels;
    Buffer label_text;
};

/* Adds the part of a mask that lies in `box`. */
void stroke_mask(DrawList *list, const Mask *mask, int x, int y, Box box, Color color);
