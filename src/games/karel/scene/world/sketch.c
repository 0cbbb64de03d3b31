#include "games/karel/scene/world/sketch.h"

#include "ui/art.h"

enum {
    PETALS = 8,
};

static const float PETAL_SHARE = 0.3F;

/* `turn` is a share of the whole circle, clockwise from the top. */
static Vec on_circle(Vec center, float radius, float turn) {
    return (Vec){center.x + radius * sinf(2 * PI * turn), center.y - radius * cosf(2 * PI * turn)};
}

static void draw_petals(Ui *ui, Vec center, float radius, Color color) {
    for (int i = 0; i < PETALS; i++)
        draw_disc(ui->draw, on_circle(center, radius * (1 - PETAL_SHARE), (float)i / PETALS),
                  radius * PETAL_SHARE, color);
}

static void draw_shape(Ui *ui, const Shape *shape, Vec center, float cell, Color color) {
    Vec at[SHAPE_POINTS];
    for (int i = 0; i < SHAPE_POINTS; i++)
        at[i] = (Vec){center.x + shape->points[i].x * cell, center.y + shape->points[i].y * cell};
    const float size = shape->size * cell;
    switch (shape->kind) {
    case SHAPE_DISC: draw_disc(ui->draw, at[0], size, color); break;
    case SHAPE_LINE: draw_line(ui->draw, at[0], at[1], fmaxf(size, 1), color); break;
    case SHAPE_BOX:
        draw_round(ui->draw, (Rect){at[0].x, at[0].y, at[1].x - at[0].x, at[1].y - at[0].y}, size,
                   color);
        break;
    case SHAPE_TRIANGLE: draw_polygon(ui->draw, at, SHAPE_POINTS, color); break;
    case SHAPE_STAR: ui_star(ui, at[0], size, color); break;
    case SHAPE_PETALS: draw_petals(ui, at[0], size, color); break;
    case SHAPE_END: break;
    }
}

void karel_sketch_draw(Ui *ui, const Sketch *sketch, Vec center, float cell, float opacity) {
    for (int i = 0; i < SKETCH_SHAPES && sketch->shapes[i].kind != SHAPE_END; i++)
        draw_shape(ui, &sketch->shapes[i], center, cell,
                   color_fade(sketch->shapes[i].color, opacity));
}
