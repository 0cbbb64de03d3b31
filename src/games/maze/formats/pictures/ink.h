/* What counts as a wall in a picture, and where in it a maze can be. An Ink borrows its picture. */
#pragma once

#include "platform/picture.h"

enum { FULL_INK = UINT8_MAX };

typedef struct {
    const Picture *picture;
    uint8_t darkness[HUE_COUNT][UINT8_MAX + 1]; /* 0 for the paper, up to FULL_INK */
    int threshold;                              /* the least darkness of a wall's pixel */
    Hue hue;
} Ink;

/* Black and grey walls leave the colours for marks and a drawn solution. */
typedef enum {
    INK_BLACK,
    INK_COLORED,
    INK_MAINLY_COLORED, /* the same, but only if there is more of that than of black */
    INK_LIGHT
} InkKind;

/* False if the picture has no such ink. */
bool ink_find(Ink *ink, const Picture *picture, InkKind kind);

/* So that one piece of code serves both directions, points are pairs with an axis as the index. */
typedef enum { AXIS_X, AXIS_Y, AXES } Axis;

/* `along` is the position on the axis. Outside the picture is paper. */
static inline int ink_darkness(const Ink *ink, Axis axis, int along, int across) {
    const Picture *picture = ink->picture;
    const int x = axis == AXIS_X ? along : across;
    const int y = axis == AXIS_X ? across : along;
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return 0;
    const size_t index = (size_t)y * (size_t)picture->width + (size_t)x;
    return ink->darkness[picture->hues[index]][picture->greys[index]];
}

static inline bool ink_at(const Ink *ink, Axis axis, int along, int across) {
    return ink_darkness(ink, axis, along, across) >= ink->threshold;
}

/* From `low` up to, but without, `high`. */
typedef struct {
    int low[AXES];
    int high[AXES];
} InkBox;

/* Calls for each unbroken run of ink along an axis, inside the box. */
typedef void (*InkVisitor)(void *context, int across, int start, int end);
void ink_visit_runs(const Ink *ink, const InkBox *box, Axis axis, InkVisitor visit, void *context);

/* The boxes that could be a maze's outer wall, likeliest first. Returns how many. */
enum { INK_MOST_BOXES = 3 };
int ink_find_boxes(const Ink *ink, InkBox boxes[INK_MOST_BOXES]);
