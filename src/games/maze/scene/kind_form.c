#include "games/maze/scene/kind_form.h"

#include "games/maze/scene/actions.h"
#include "ui/art.h"
#include "ui/reason.h"

static const float LOW_HEIGHT = 32;
static const float FIELD_GAP = 10;
static const float ICON_RADIUS = 10;
static const float ICON_PEN = 2;
static const float INNER_RING = 0.5F;
static const float WEAVE_GAP = 0.45F;

static Rect cut_captioned(MazeForm *form, const char *caption, float height) {
    if (!form->roomy)
        return cut_top(&form->rest, LOW_HEIGHT, SPACE);
    ui_label(form->ui, cut_top(&form->rest, CAPTION_HEIGHT, 2), STYLE_CAPTION, ALIGN_LEFT, caption);
    return cut_top(&form->rest, height, FIELD_GAP);
}

static void draw_regular(DrawList *draw, Vec center, int sides, float radius, float first_angle,
                         Color color) {
    Vec before = center;
    for (int i = 0; i <= sides; i++) {
        const float angle = first_angle + 2 * PI * (float)i / (float)sides;
        const Vec corner = {center.x + roundf(radius * sinf(angle)),
                            center.y - roundf(radius * cosf(angle))};
        if (i > 0)
            draw_line(draw, before, corner, ICON_PEN, color);
        before = corner;
    }
}

/* A passage from side to side, and one that goes under it. */
static void draw_weave_icon(DrawList *draw, Vec at, Color color) {
    for (int sign = -1; sign <= 1; sign += 2) {
        const float off = (float)sign * roundf(ICON_RADIUS * WEAVE_GAP);
        const float end = (float)sign * (ICON_RADIUS + 1);
        draw_line(draw, (Vec){at.x - end, at.y + off}, (Vec){at.x + end, at.y + off}, ICON_PEN,
                  color);
        draw_line(draw, (Vec){at.x - off, at.y + off}, (Vec){at.x - off, at.y + end}, ICON_PEN,
                  color);
        draw_line(draw, (Vec){at.x + off, at.y + off}, (Vec){at.x + off, at.y + end}, ICON_PEN,
                  color);
    }
}

static void draw_icon(DrawList *draw, Vec at, GridKind kind, Color color) {
    enum { HEX_SIDES = 6, TRIANGLE_SIDES = 3 };
    const float outer = ICON_RADIUS + ICON_PEN;
    at = (Vec){roundf(at.x), roundf(at.y)};
    switch (kind) {
    case GRID_HEX: draw_regular(draw, at, HEX_SIDES, outer, 0, color); break;
    case GRID_TRIANGLE:
        draw_regular(draw, (Vec){at.x, at.y + ICON_PEN + 1}, TRIANGLE_SIDES, outer, 0, color);
        break;
    case GRID_CIRCLE:
        draw_ring(draw, at, outer, ICON_PEN, color);
        draw_ring(draw, at, outer * INNER_RING, ICON_PEN, color);
        break;
    case GRID_WEAVE: draw_weave_icon(draw, at, color); break;
    default:
        draw_outline(draw, rect_around(at, 2 * ICON_RADIUS, 2 * ICON_RADIUS), 1, ICON_PEN, color);
        break;
    }
}

void maze_form_grid(MazeForm *form, const MazeOptions *options) {
    Ui *ui = form->ui;
    const Theme *theme = ui->theme;
    const Rect row = cut_captioned(form, "Grid", LOW_HEIGHT);
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        const int action = MAZE_FIRST_GRID + kind;
        const char *disabled = maze_form_state(form, action).disabled;
        const Rect tile = layout_column(row, kind, GRID_KINDS, SPACE);
        const Touch touch = ui_area(ui, MAZE_ACTIONS[action].label, tile, AREA_FOCUSABLE);
        const bool chosen = kind == (int)options->grid;
        const bool hovered = touch.hovered && !disabled;
        const Color ink = disabled ? theme->muted : chosen ? theme->accent : theme->ink;
        ui_reason(ui, disabled);
        if (!disabled)
            ui_tooltip(ui, MAZE_ACTIONS[action].label);
        if (hovered)
            ui_set_cursor(ui, CURSOR_HAND);
        if (chosen || (hovered && touch.held))
            draw_round(ui->draw, tile, CONTROL_RADIUS, theme->tint);
        draw_outline(ui->draw, tile, CONTROL_RADIUS, chosen ? 2 : 1,
                     chosen    ? ink
                     : hovered ? theme->muted
                               : theme->border);
        draw_icon(ui->draw, rect_center(tile), (GridKind)kind, ink);
        if (touch.focused)
            ui_focus_ring(ui, tile, CONTROL_RADIUS);
        if (touch.clicked && !chosen && !disabled)
            host_trigger(form->host, action);
    }
}

void maze_form_difficulty(MazeForm *form) {
    const char *labels[MAZE_DIFFICULTY_CHOICES];
    int chosen = -1;
    for (int i = 0; i < MAZE_DIFFICULTY_CHOICES; i++) {
        labels[i] = MAZE_ACTIONS[MAZE_FIRST_DIFFICULTY + i].label;
        chosen = maze_form_state(form, MAZE_FIRST_DIFFICULTY + i).checked ? i : chosen;
    }
    if (ui_segments(form->ui, cut_captioned(form, "Difficulty", LOW_HEIGHT), "Difficulty", labels,
                    MAZE_DIFFICULTY_CHOICES, &chosen,
                    maze_form_state(form, MAZE_FIRST_DIFFICULTY).disabled)) {
        host_trigger(form->host, MAZE_FIRST_DIFFICULTY + chosen);
    }
}

/* The word or picture in use is an item of its own, so that another can be chosen. */
void maze_form_outline(MazeForm *form, const MazeOptions *options) {
    const char *labels[OUTLINE_COUNT + 1] = {[OUTLINE_COUNT] = options->stencil_name.text};
    const bool named = maze_outline_has_stencil(options->outline);
    int chosen = named ? OUTLINE_COUNT : (int)options->outline;
    for (int i = 0; i < OUTLINE_COUNT; i++)
        labels[i] = MAZE_ACTIONS[MAZE_FIRST_OUTLINE + i].label;
    const char *disabled = maze_form_state(form, MAZE_FIRST_OUTLINE).disabled;
    if (ui_dropdown(form->ui, cut_captioned(form, "Outline", CONTROL_HEIGHT), "Outline", labels,
                    OUTLINE_COUNT + named, &chosen, disabled) &&
        chosen < OUTLINE_COUNT)
        host_trigger(form->host, MAZE_FIRST_OUTLINE + chosen);
    if (!form->roomy && !disabled)
        ui_tooltip(form->ui, "Outline");
}

void maze_form_link(MazeForm *form, Rect rect, int action, const char *label) {
    Ui *ui = form->ui;
    rect = layout_center(rect, rect.w, ROW_HEIGHT - SPACE_HALF);
    rect.w = ceilf(ui_text_width(ui, STYLE_STRONG, label)) + 1;
    const Touch touch = ui_area(ui, MAZE_ACTIONS[action].label, rect, AREA_FOCUSABLE);
    const Color color = touch.held ? ui->theme->ink : ui->theme->accent;
    ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_LEFT, color, label);
    if (touch.hovered) {
        ui_set_cursor(ui, CURSOR_HAND);
        draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect) - SPACE_HALF, rect.w, 1}, color);
    }
    if (touch.focused)
        ui_focus_ring(ui, rect, SPACE_HALF);
    if (touch.clicked)
        host_trigger(form->host, action);
}
