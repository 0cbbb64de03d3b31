#include "games/karel/scene/world/figures.h"

#include "ui/label.h"

#include <string.h>

/* The robot as it faces east, in cells from the middle of its corner. */
static const struct {
    Rect body;
    Rect treads;
    Rect visor;
    Vec antenna_foot;
    Vec antenna_tip;
    float body_radius;
    float visor_radius;
    float bulb_radius;
    float eye_radius;
    float eye_gap;
    float stroke;
    float arrow_size;
    float arrow_reach[KAREL_FACINGS];
    Vec look[KAREL_FACINGS]; /* how far the visor turns each way */
    Vec glance;              /* and the eyes in it */
} ROBOT = {
    .body = {-0.27F, -0.26F, 0.54F, 0.47F},
    .treads = {-0.24F, 0.215F, 0.48F, 0.115F},
    .visor = {-0.16F, -0.145F, 0.32F, 0.21F},
    .antenna_foot = {-0.15F, -0.26F},
    .antenna_tip = {-0.15F, -0.38F},
    .body_radius = 0.11F,
    .visor_radius = 0.07F,
    .bulb_radius = 0.045F,
    .eye_radius = 0.033F,
    .eye_gap = 0.06F,
    .stroke = 0.045F,
    .arrow_size = 0.085F,
    .arrow_reach = {0.43F, 0.44F, 0.43F, 0.47F},
    .look = {{0.055F, -0.02F}, {0, -0.065F}, {-0.055F, -0.02F}, {0, 0.07F}},
    .glance = {0.025F, 0.025F},
};

const Vec KAREL_WAYS[KAREL_FACINGS] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};

static const Color FACE_INK = 0xFF1D2330U;
static const float POINTER_RADIUS = 0.32F;
static const float PILE_RADIUS = 0.31F;
static const float PILE_LINE = 0.028F;
static const float PILE_TEXT = 0.27F;
static const float PILE_TEXT_ROOM = 0.4F;
static const float SMALLEST_TEXT = 9;
static const float OUTLINED_CELL = 14;
static const float NUMBERED_CELL = 22;

static Vec place(Vec center, float cell, Vec at) {
    return (Vec){center.x + at.x * cell, center.y + at.y * cell};
}

static Rect place_rect(Vec center, float cell, Rect rect) {
    return (Rect){center.x + rect.x * cell, center.y + rect.y * cell, rect.w * cell, rect.h * cell};
}

static void draw_face(Ui *ui, Vec center, float cell, KarelFacing facing, bool crashed) {
    const Rect visor = place_rect(place(center, cell, ROBOT.look[facing]), cell, ROBOT.visor);
    draw_round(ui->draw, visor, ROBOT.visor_radius * cell, COLOR_WHITE);
    const Vec glance = {KAREL_WAYS[facing].x * ROBOT.glance.x,
                        KAREL_WAYS[facing].y * ROBOT.glance.y};
    const Vec between = place(rect_center(visor), crashed ? 0 : cell, glance);
    for (int side = -1; side <= 1; side += 2) {
        const Vec eye = {between.x + (float)side * ROBOT.eye_gap * cell, between.y};
        const float radius = ROBOT.eye_radius * cell;
        if (!crashed)
            draw_disc(ui->draw, eye, radius, FACE_INK);
        for (int slope = -1; crashed && slope <= 1; slope += 2) {
            draw_line(ui->draw, place(eye, radius, (Vec){-1, (float)-slope}),
                      place(eye, radius, (Vec){1, (float)slope}), fmaxf(1, ROBOT.stroke * cell / 2),
                      FACE_INK);
        }
    }
}

static void draw_arrow(Ui *ui, Vec center, float cell, KarelFacing facing, float rim, Color color) {
    const Vec way = KAREL_WAYS[facing];
    const Vec tip = place(center, cell * ROBOT.arrow_reach[facing], way);
    for (int side = -1; side <= 1; side += 2) {
        const Vec back = {(float)side * way.y - way.x, (float)side * way.x - way.y};
        draw_line(ui->draw, tip, place(tip, cell * ROBOT.arrow_size, back),
                  fmaxf(1, ROBOT.stroke * cell) + 2 * rim, color);
    }
}

void karel_draw_robot(Ui *ui, Vec center, float cell, KarelFacing facing, bool crashed) {
    const Theme *theme = ui->theme;
    const Color color = crashed ? theme->bad : theme->accent;
    const float mirror = facing == KAREL_WEST ? -1 : 1;
    const Vec tip = place(center, cell, (Vec){ROBOT.antenna_tip.x * mirror, ROBOT.antenna_tip.y});
    draw_line(ui->draw,
              place(center, cell, (Vec){ROBOT.antenna_foot.x * mirror, ROBOT.antenna_foot.y}), tip,
              fmaxf(1, ROBOT.eye_radius * cell), theme->ink);
    draw_disc(ui->draw, tip, ROBOT.bulb_radius * cell, theme->bad);
    draw_round(ui->draw, place_rect(center, cell, ROBOT.treads), ROBOT.treads.h * cell / 2,
               theme->ink);
    draw_round(ui->draw, place_rect(center, cell, ROBOT.body), ROBOT.body_radius * cell, color);
    draw_face(ui, center, cell, facing, crashed);
    draw_arrow(ui, center, cell, facing, 0, color);
}

void karel_draw_robot_rim(Ui *ui, Vec center, float cell, KarelFacing facing) {
    const Color color = ui->theme->panel;
    const float rim = fmaxf(1, ROBOT.stroke * cell / 2);
    const Rect treads = rect_inset(place_rect(center, cell, ROBOT.treads), -rim, -rim);
    const Rect body = rect_inset(place_rect(center, cell, ROBOT.body), -rim, -rim);
    draw_round(ui->draw, treads, treads.h / 2, color);
    draw_round(ui->draw, body, ROBOT.body_radius * cell + rim, color);
    draw_arrow(ui, center, cell, facing, rim, color);
}

static void draw_diamond(Ui *ui, Vec center, float radius, Color color) {
    Vec points[KAREL_FACINGS];
    for (int i = 0; i < KAREL_FACINGS; i++)
        points[i] = place(center, radius, KAREL_WAYS[i]);
    draw_polygon(ui->draw, points, KAREL_FACINGS, color);
}

Label karel_pile_label(int32_t count) {
    const int32_t thousand = 1000;
    const int32_t million = 1000000;
    if (count == BEEPERS_INFINITE)
        return format_label("∞");
    if (count >= million)
        return format_label("%dM", (int)(count / million));
    return count >= DECIMAL * thousand ? format_label("%dk", (int)(count / thousand))
                                       : format_label("%d", (int)count);
}

void karel_draw_pile(Ui *ui, Vec center, float cell, int32_t count) {
    const bool numbered = count > 1 && cell >= NUMBERED_CELL;
    const float radius = fmaxf(PILE_RADIUS * cell, numbered ? SMALLEST_TEXT + 1 : 2);
    const float line = cell >= OUTLINED_CELL ? fmaxf(1, PILE_LINE * cell) * sqrtf(2) : 0;
    if (line > 0)
        draw_diamond(ui, center, radius, FACE_INK);
    draw_diamond(ui, center, radius - line, BEEPER_COLOR);
    if (count > 1 && !numbered && line > 0)
        draw_diamond(ui, center, line + 1, FACE_INK);
    if (!numbered)
        return;
    const Label label = karel_pile_label(count);
    Font font = {.face = FACE_BOLD,
                 .size = roundf(fmaxf(PILE_TEXT * cell, SMALLEST_TEXT)),
                 .tabular = false};
    const float width = draw_text_width(ui->draw, font, label.text, strlen(label.text));
    font.size = fmaxf(SMALLEST_TEXT, floorf(font.size * fminf(1, PILE_TEXT_ROOM * cell / width)));
    ui_label_font(ui, rect_around(center, 2 * cell, cell), font, ALIGN_CENTER, FACE_INK,
                  label.text);
}

void karel_draw_pointer(Ui *ui, Vec center, float cell, KarelFacing facing) {
    const Vec way = KAREL_WAYS[facing];
    const float radius = cell * POINTER_RADIUS;
    const Vec points[] = {place(center, radius, way),
                          place(center, radius, (Vec){way.y - way.x, way.x - way.y}),
                          place(center, radius, (Vec){-way.y - way.x, -way.x - way.y})};
    draw_polygon(ui->draw, points, COUNT_OF(points), ui->theme->accent);
}
