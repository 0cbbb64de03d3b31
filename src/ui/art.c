#include "ui/art.h"

#include <string.h>

static const float TITLE_TOP = 12;
static const float TITLE_GAP = 4;
static const Font KEY_FONT = {.face = FACE_MONO, .size = 12};
static const float KEY_HEIGHT = 20;
static const float KEY_PADDING = 7;
static const float KEY_RADIUS = 5;
static const float MARK_WEIGHT = 0.18F;
static const float THINNEST_MARK = 1.75F;

Rect ui_panel(Ui *ui, Rect rect, const char *title) {
    draw_round(ui->draw, rect, PANEL_RADIUS, ui->theme->panel);
    draw_outline(ui->draw, rect, PANEL_RADIUS, 1, ui->theme->border);
    if (!title)
        return rect_inset(rect, SPACE_GAP, SPACE_GAP);
    Rect inside = rect_inset(rect, SPACE_GAP, 0);
    cut_top(&inside, TITLE_TOP, 0);
    cut_bottom(&inside, SPACE_GAP, 0);
    ui_label(ui, cut_top(&inside, CAPTION_HEIGHT, TITLE_GAP), STYLE_CAPTION, ALIGN_LEFT, title);
    return inside;
}

float ui_panel_height(float content_height) {
    return TITLE_TOP + CAPTION_HEIGHT + TITLE_GAP + content_height + SPACE_GAP;
}

void ui_figure(Ui *ui, Rect *rest, const char *text) {
    Rect line = cut_top(rest, FIGURE_HEIGHT, 0);
    Font font = ui_font(STYLE_FIGURE);
    const float width = ui_text_width(ui, STYLE_FIGURE, text);
    if (width > line.w)
        font.size = fmaxf(font.size / 2, floorf(font.size * line.w / width));
    cut_bottom(&line, FIGURE_HEIGHT - ui_font(STYLE_FIGURE).size, 0);
    ui_label_font(ui, line, font, ALIGN_LEFT, ui->theme->ink, text);
}

void ui_fact(Ui *ui, Rect *rest, const char *name, const char *value) {
    Rect line = cut_top(rest, ROW_HEIGHT, 0);
    cut_right(&line, ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, value), SPACE);
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, name);
}

Rect ui_field(Ui *ui, Rect *rest, const char *title) {
    ui_label(ui, cut_top(rest, CAPTION_HEIGHT, 2), STYLE_CAPTION, ALIGN_LEFT, title);
    return cut_top(rest, CONTROL_HEIGHT, SPACE_GAP - 2);
}

void ui_tile(Ui *ui, Rect rect, float roundness, Color color) {
    const float margin = 0.09F;
    const float gloss_height = 0.3F;
    const float gloss = 0.22F;
    const float smallest_glossy = 8;
    const float side = fminf(rect.w, rect.h);
    const float inset = fmaxf(1, draw_snap(ui->draw, side * margin));
    draw_round(ui->draw, rect, side * roundness, color);
    if (side < smallest_glossy)
        return;
    const float shine_height = draw_snap(ui->draw, rect.h * gloss_height);
    const Rect shine = {rect.x + inset, rect.y + inset, rect.w - 2 * inset, shine_height};
    const float opacity = (float)(color >> COLOR_ALPHA_SHIFT) / COLOR_FULL;
    draw_round(ui->draw, shine, side * roundness - inset / 2,
               color_fade(COLOR_WHITE, gloss * opacity));
}

Rect ui_banner(Ui *ui, Rect board, const char *title, Color title_color, const char *detail,
               float extra_height) {
    const float narrowest = 248;
    const float widest = 360;
    const float title_height = 32;
    const float padding = 20;
    const float wanted = fmaxf(ui_text_width(ui, STYLE_TITLE, title),
                               detail ? ui_text_width(ui, STYLE_MUTED, detail) : 0);
    const float limit = CLAMP(board.w - SPACE_GAP, narrowest, widest);
    const float width = CLAMP(ceilf(wanted) + 2 * padding, narrowest, limit);
    const float detail_height =
        detail ? ui_paragraph_height(ui, width - 2 * padding, STYLE_MUTED, detail) + SPACE_HALF : 0;
    const float foot_height = extra_height > 0 ? SPACE_GAP + extra_height : 0;
    const float height = 2 * padding + title_height + detail_height + foot_height;
    const Rect card = rect_around(rect_center(board), width, height);
    ui_shadow(ui, card, PANEL_RADIUS);
    ui_panel(ui, card, NULL);
    ui_area(ui, "banner", card, 0);
    Rect inside = rect_inset(card, padding, padding);
    ui_label_colored(ui, cut_top(&inside, title_height, SPACE_HALF), STYLE_TITLE, ALIGN_CENTER,
                     title_color ? title_color : ui->theme->ink, title);
    if (detail)
        ui_paragraph(ui, cut_top(&inside, detail_height, 0), STYLE_MUTED, ALIGN_CENTER, 0, detail);
    return cut_bottom(&inside, extra_height, 0);
}

/* Faint outlines, each wider than the last, overlap most near the card and so stand in for a blur.
 */
void ui_shadow(Ui *ui, Rect rect, float radius) {
    const float darkness = 0.03F;
    const float rim = 0.4F;
    const int layers = 3;
    for (int i = 1; i <= layers; i++) {
        const float spread = 2 * (float)i;
        const Rect outer = rect_moved(rect_inset(rect, -spread, -spread), 0, 2);
        const Color shade = color_fade(COLOR_BLACK, darkness);
        draw_outline(ui->draw, outer, radius + spread, spread + SPACE_HALF, shade);
    }
    /* A shadow is lost on a dark ground, so there a rim sets the card off. */
    if (ui->theme->dark)
        draw_outline(ui->draw, rect_inset(rect, -1, -1), radius + 1, 2,
                     color_fade(ui->theme->muted, rim));
}

void ui_progress(Ui *ui, Rect rect, float share) {
    const float thickness = 6;
    const Rect track = layout_center(rect, rect.w, thickness);
    draw_round(ui->draw, track, thickness, ui->theme->border);
    draw_round(ui->draw, (Rect){track.x, track.y, track.w * CLAMP(share, 0.0F, 1.0F), track.h},
               thickness, ui->theme->accent);
}

float ui_key_cap_width(Ui *ui, const char *name) {
    return ceilf(draw_text_width(ui->draw, KEY_FONT, name, strlen(name))) + 2 * KEY_PADDING;
}

float ui_key_cap(Ui *ui, Vec at, const char *name) {
    const Rect cap = {at.x, at.y - KEY_HEIGHT / 2, ui_key_cap_width(ui, name), KEY_HEIGHT};
    draw_round(ui->draw, cap, KEY_RADIUS, ui->theme->sunken);
    draw_outline(ui->draw, cap, KEY_RADIUS, 1, ui->theme->border);
    ui_label_font(ui, cap, KEY_FONT, ALIGN_CENTER, ui->theme->ink, name);
    return cap.w;
}

/* A stroke between two points given in shares of `size` from the centre. */
static void draw_mark(Ui *ui, Vec center, float size, Vec from, Vec to, Color color) {
    draw_line(ui->draw, (Vec){center.x + from.x * size, center.y + from.y * size},
              (Vec){center.x + to.x * size, center.y + to.y * size},
              fmaxf(THINNEST_MARK, size * MARK_WEIGHT), color);
}

/* `wing` lies across the direction, and the two arms run back from the tip to either side. */
void ui_chevron(Ui *ui, Vec center, float size, int dx, int dy, Color color) {
    const Vec wing = {(float)dy / 2, (float)dx / 2};
    const Vec tip = {wing.y / 2, wing.x / 2};
    draw_mark(ui, center, size, tip, (Vec){wing.x - tip.x, wing.y - tip.y}, color);
    draw_mark(ui, center, size, tip, (Vec){-wing.x - tip.x, -wing.y - tip.y}, color);
}

void ui_tick(Ui *ui, Vec center, float size, Color color) {
    const Vec start = {-0.5F, 0.05F};
    const Vec foot = {-0.15F, 0.4F};
    const Vec end = {0.5F, -0.38F};
    draw_mark(ui, center, size, start, foot, color);
    draw_mark(ui, center, size, foot, end, color);
}

void ui_cross(Ui *ui, Vec center, float size, Color color) {
    draw_mark(ui, center, size, (Vec){-0.5F, -0.5F}, (Vec){0.5F, 0.5F}, color);
    draw_mark(ui, center, size, (Vec){-0.5F, 0.5F}, (Vec){0.5F, -0.5F}, color);
}

void ui_star(Ui *ui, Vec center, float radius, Color color) {
    enum { CORNERS = 10 };
    static const float WAIST = 0.45F;
    Vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const float reach = i % 2 ? WAIST * radius : radius;
        const float angle = 2 * PI * (float)i / CORNERS;
        corners[i] = (Vec){center.x + reach * sinf(angle), center.y - reach * cosf(angle)};
    }
    draw_polygon(ui->draw, corners, CORNERS, color);
}
