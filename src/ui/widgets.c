/* Buttons, switches and sliders. The controls that choose among values are in choices.c. */
#include "ui/widgets.h"

#include "ui/art.h"
#include "ui/state.h"

static const float HOVER_SHADE = 0.1F;
static const float PRESS_SHADE = 0.22F;
static const float DISABLED_INK = 0.55F;
static const float BUTTON_PADDING = 18;
static const float DIALOG_BUTTON_WIDTH = 100;

void ui_focus_ring(Ui *ui, Rect rect, float radius) {
    const float gap = 3;
    draw_outline(ui->draw, rect_inset(rect, -gap, -gap), radius + gap, 2, ui->theme->accent);
}

static float shade_of(const Touch *touch) {
    if (!touch->hovered)
        return 0;
    return touch->held ? PRESS_SHADE : HOVER_SHADE;
}

Color control_ink(const Ui *ui, const char *disabled) {
    return disabled ? color_mix(ui->theme->panel, ui->theme->muted, DISABLED_INK) : ui->theme->ink;
}

void control_frame(Ui *ui, Rect rect, const Touch *touch, bool framed) {
    const Theme *theme = ui->theme;
    const float shade = shade_of(touch);
    if (framed || shade > 0)
        draw_round(ui->draw, rect, CONTROL_RADIUS,
                   color_mix(theme->panel, theme->accent, shade / 2));
    if (framed)
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 1, shade > 0 ? theme->muted : theme->border);
    if (touch->focused)
        ui_focus_ring(ui, rect, CONTROL_RADIUS);
}

static bool flagged_button(Ui *ui, Rect rect, const char *label, ButtonKind kind,
                           const char *disabled, unsigned flags) {
    const Theme *theme = ui->theme;
    const Touch touch = control_area(ui, label, rect, AREA_FOCUSABLE | flags, disabled);
    const bool filled = kind == BUTTON_PRIMARY && !disabled;
    control_frame(ui, rect, &touch, kind != BUTTON_QUIET && !filled);
    if (filled)
        draw_round(ui->draw, rect, CONTROL_RADIUS,
                   color_mix(theme->accent, theme->ink, shade_of(&touch) * 2));
    ui_label_colored(ui, rect_inset(rect, SPACE_HALF, 0), STYLE_STRONG, ALIGN_CENTER,
                     filled ? theme->on_accent : control_ink(ui, disabled), label);
    return touch.clicked;
}

bool ui_button(Ui *ui, Rect rect, const char *label, ButtonKind kind, const char *disabled) {
    return flagged_button(ui, rect, label, kind, disabled, 0);
}

float ui_button_width(Ui *ui, const char *label) {
    return ceilf(ui_text_width(ui, STYLE_STRONG, label)) + 2 * BUTTON_PADDING;
}

bool ui_dialog_button(Ui *ui, Rect *row, const char *label, ButtonKind kind, const char *disabled) {
    const Rect rect = cut_right(row, fmaxf(DIALOG_BUTTON_WIDTH, ui_button_width(ui, label)), SPACE);
    const bool clicked = flagged_button(ui, rect, label, kind, disabled, AREA_LAST);
    const bool repeat = ui_event(ui)->repeat;
    if (clicked || kind != BUTTON_PRIMARY || disabled || !ui_enter_is_free(ui))
        return clicked;
    return ui_take_key(ui, KEY_ENTER) && !repeat;
}

Reply ui_dialog_buttons(Ui *ui, Rect *body, const char *verb, const char *disabled) {
    Rect row = cut_bottom(body, CONTROL_HEIGHT, SPACE_GAP);
    if (!verb) {
        const bool closed = ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
        return closed ? REPLY_CANCEL : REPLY_NONE;
    }
    const bool confirmed = ui_dialog_button(ui, &row, verb, BUTTON_PRIMARY, disabled);
    const bool cancelled = ui_dialog_button(ui, &row, "Cancel", BUTTON_PLAIN, NULL);
    if (confirmed)
        return REPLY_CONFIRM;
    return cancelled ? REPLY_CANCEL : REPLY_NONE;
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value, const char *disabled) {
    const float width = 36;
    const float height = 20;
    const Theme *theme = ui->theme;
    const Touch touch = control_area(ui, label, rect, AREA_FOCUSABLE, disabled);
    if (touch.clicked)
        *value = !*value;
    const float on = ui_glide(ui, label, *value ? 1 : 0);
    const Rect track = layout_center(cut_right(&rect, width, SPACE), width, height);
    const Color off_color =
        theme->dark ? color_mix(theme->panel, theme->muted, 0.5F) : theme->border;
    const Color color =
        color_mix(color_mix(off_color, theme->accent, on), theme->ink, shade_of(&touch));
    ui_label_colored(ui, rect, STYLE_BODY, ALIGN_LEFT, control_ink(ui, disabled), label);
    draw_round(ui->draw, track, height / 2, color_fade(color, disabled ? 0.5F : 1));
    const Vec knob = {track.x + height / 2 + on * (width - height), rect_center(track).y};
    draw_disc(ui->draw, knob, height / 2 - 2, theme->panel);
    if (touch.focused)
        ui_focus_ring(ui, track, height / 2);
    return touch.clicked;
}

static int64_t slide_by_keys(Ui *ui, int64_t value, int64_t low, int64_t high, int64_t step) {
    const int64_t page = MAX(step, (high - low) / DECIMAL);
    if (ui_take_key(ui, KEY_LEFT))
        return value - step;
    if (ui_take_key(ui, KEY_RIGHT))
        return value + step;
    if (ui_take_key(ui, KEY_PAGE_DOWN))
        return value - page;
    if (ui_take_key(ui, KEY_PAGE_UP))
        return value + page;
    if (ui_take_key(ui, KEY_HOME))
        return low;
    return ui_take_key(ui, KEY_END) ? high : value;
}

/* The nearest whole step. The far end gives `high` even where that is no whole step from `low`. */
static int64_t value_at_share(double share, int64_t low, int64_t high, int64_t step) {
    if (share >= 1)
        return high;
    return low + llround(MAX(share, 0.0) * (double)(high - low) / (double)step) * step;
}

bool ui_slider(Ui *ui, Rect rect, const char *name, int64_t *value, int64_t low, int64_t high,
               int64_t step, const char *disabled) {
    const float knob_radius = 9;
    const float thickness = 4;
    const Theme *theme = ui->theme;
    const Touch touch = control_area(ui, name, rect, AREA_FOCUSABLE | AREA_NO_CLICK, disabled);
    const Rect track = rect_inset(rect, knob_radius, 0);
    const int64_t stride = MAX(step, 1);
    int64_t wanted = *value;
    if (touch.focused && !disabled)
        wanted = slide_by_keys(ui, *value, low, high, stride);
    if ((touch.pressed || touch.moved) && track.w > 0)
        wanted = value_at_share((touch.pointer.x - track.x) / track.w, low, high, stride);
    const bool changed = wanted != *value && CLAMP(wanted, low, high) != *value;
    if (changed)
        *value = CLAMP(wanted, low, high);

    const float share =
        high > low ? (float)(CLAMP(*value, low, high) - low) / (float)(high - low) : 0;
    const Vec knob = {track.x + track.w * share, draw_snap(ui->draw, rect_center(rect).y)};
    const Color color = disabled ? control_ink(ui, disabled) : theme->accent;
    draw_line(ui->draw, (Vec){track.x, knob.y}, (Vec){rect_right(track), knob.y}, thickness,
              theme->border);
    draw_line(ui->draw, (Vec){track.x, knob.y}, knob, thickness, color);
    draw_disc(ui->draw, knob, knob_radius, color);
    const Color face = touch.hovered ? theme->tint : theme->panel;
    draw_disc(ui->draw, knob, knob_radius - 2, touch.held ? color : face);
    if (touch.focused)
        ui_focus_ring(ui, rect_around(knob, 2 * knob_radius, 2 * knob_radius), knob_radius);
    return changed;
}
