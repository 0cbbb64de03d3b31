/* Small pictures as data: a few shapes, in cells from the middle of a corner. */
#pragma once

#include "ui/ui.h"

typedef enum {
    SHAPE_END,
    SHAPE_DISC,     /* at the first point, with a radius of `size` */
    SHAPE_LINE,     /* between two points, `size` wide */
    SHAPE_BOX,      /* between two corners, rounded by `size` */
    SHAPE_TRIANGLE, /* through three points */
    SHAPE_STAR,     /* five-pointed, like a disc */
    SHAPE_PETALS,   /* a ring of discs, like a disc */
} ShapeKind;

enum {
    SHAPE_POINTS = 3,
    SKETCH_SHAPES = 8,
};

typedef struct {
    ShapeKind kind;
    Color color;
    float size;
    Vec points[SHAPE_POINTS];
} Shape;

typedef struct {
    const char *name;
    Color ground; /* of a tile; 0 for what stands on one */
    Shape shapes[SKETCH_SHAPES];
} Sketch;

/* For a kind of object or tile, or "flag", "ball" and the like. NULL if it has no picture. */
const Sketch *karel_sketch_find(const char *name);

void karel_sketch_draw(Ui *ui, const Sketch *sketch, Vec center, float cell, float opacity);
