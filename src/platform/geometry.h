/* Points, rectangles and colours. Lengths are layout units: one is a pixel at 100% zoom. */
#pragma once

#include "base/common.h"

#include <math.h>

typedef struct {
    float x;
    float y;
} Vec;

typedef struct {
    float x;
    float y;
    float w;
    float h;
} Rect;

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Color;

enum {
    COLOR_ALPHA_SHIFT = 24,
    COLOR_RED_SHIFT = 16,
    COLOR_GREEN_SHIFT = 8,
    COLOR_FULL = 255,
};
#define COLOR_WHITE ((Color)0xFFFFFFFFU)
#define COLOR_BLACK ((Color)0xFF000000U)

static inline float rect_right(Rect rect) {
    return rect.x + rect.w;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

static inline Vec rect_center(Rect rect) {
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Vec center, float w, float h) {
    return (Rect){center.x - w / 2, center.y - h / 2, w, h};
}

static inline Rect rect_moved(Rect rect, float dx, float dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline bool rect_is_empty(Rect rect) {
    return !(rect.w > 0 && rect.h > 0);
}

/* Negative amounts grow it. */
static inline Rect rect_inset(Rect rect, float dx, float dy) {
    return (Rect){rect.x + dx, rect.y + dy, fmaxf(0, rect.w - 2 * dx), fmaxf(0, rect.h - 2 * dy)};
}

static inline bool rect_contains(Rect rect, Vec point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

Rect rect_intersection(Rect a, Rect b);

static inline float lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

static inline Vec vec_lerp(Vec from, Vec to, float amount) {
    return (Vec){lerp(from.x, to.x, amount), lerp(from.y, to.y, amount)};
}

Color color_mix(Color from, Color to, float amount);
Color color_fade(Color color, float opacity); /* multiplies its alpha */
