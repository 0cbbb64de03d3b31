#include "ui/toast.h"

#include "base/str.h"
#include "ui/widgets.h"

enum {
    SHORTEST_MS = 1800,
    MS_PER_BYTE = 45,
    LONGEST_MS = 12000,
    /* Time to reach for the mouse. */
    BUTTON_EXTRA_MS = 2000,
};
static const float WIDEST = 680;
static const float BUTTON_HOVER = 0.18F;
static const float BUTTON_PRESS = 0.3F;
static const char SHOW_IN_FOLDER[] = "Show in folder";

void toast_show(Toast *toast, const char *text) {
    buffer_clear(&toast->text);
    buffer_add(&toast->text, text);
    free(toast->file);
    toast->file = NULL;
    toast->unseen = true;
    toast->refusal = false;
}

void toast_show_file(Toast *toast, const char *text, const char *path) {
    toast_show(toast, text);
    toast->file = string_copy(path);
}

void toast_refuse(Toast *toast, const char *reason) {
    toast_show(toast, reason);
    toast->refusal = true;
}

void toast_end_refusal(Toast *toast) {
    if (toast->refusal)
        buffer_clear(&toast->text);
}

void toast_stay_above(Toast *toast, float y) {
    toast->floor = y;
}

void toast_free(Toast *toast) {
    buffer_free(&toast->text);
    free(toast->file);
}

static int64_t duration_ms(const Toast *toast) {
    const int64_t reading = SHORTEST_MS + MS_PER_BYTE * (int64_t)toast->text.length;
    return MIN(reading, LONGEST_MS) + (toast->file ? BUTTON_EXTRA_MS : 0);
}

static bool draw_button(Toast *toast, Ui *ui, Rect rect) {
    const Color ink = ui->theme->panel;
    const Touch touch =
        ui_area(ui, SHOW_IN_FOLDER, rect, AREA_FOCUSABLE | AREA_LAST | AREA_KEEPS_FOCUS);
    if (touch.hovered || touch.focused)
        toast->shown_at = MAX(toast->shown_at, ui->now - duration_ms(toast) + SHORTEST_MS);
    if (touch.hovered) {
        const float strength = touch.held ? BUTTON_PRESS : BUTTON_HOVER;
        draw_round(ui->draw, rect, CONTROL_RADIUS - 2, color_fade(ink, strength));
        ui_set_cursor(ui, CURSOR_HAND);
    }
    draw_outline(ui->draw, rect, CONTROL_RADIUS - 2, touch.focused ? 2 : 1, ink);
    ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_CENTER, ink, SHOW_IN_FOLDER);
    return touch.clicked;
}

bool toast_draw(Toast *toast, Ui *ui, Rect area) {
    const float bottom = toast->floor > 0 ? toast->floor : rect_bottom(area);
    toast->floor = 0;
    if (toast->unseen && ui->drawing) {
        toast->shown_at = ui->now;
        toast->unseen = false;
    }
    const int64_t left = toast->shown_at + duration_ms(toast) - ui->now;
    if (toast->text.length == 0 || left <= 0)
        return false;
    ui_wake_in(ui, left);

    const char *text = buffer_text(&toast->text);
    const float button_width = toast->file ? ui_button_width(ui, SHOW_IN_FOLDER) : 0;
    const float button_room = toast->file ? button_width + SPACE : 0;
    const float width = fminf(ceilf(ui_text_width(ui, STYLE_BODY, text)) + 1, WIDEST);
    const float text_height = ui_paragraph_height(ui, width, STYLE_BODY, text);
    const float height = toast->file ? fmaxf(text_height, ROW_HEIGHT) : text_height;
    const float shown = ui_motion(ui, toast->shown_at, MOTION_MS);
    Rect box = layout_center(area, width + button_room + 2 * SPACE_GAP, height + 2 * SPACE);
    box.y = bottom - box.h - SPACE * shown;
    draw_round(ui->draw, box, CONTROL_RADIUS, color_fade(ui->theme->ink, shown));
    /* The outline sets it off from ink that lies under it. */
    draw_outline(ui->draw, box, CONTROL_RADIUS, 1, color_fade(ui->theme->border, shown));

    Rect inside = rect_inset(box, SPACE_GAP, SPACE);
    const Rect words = layout_center(cut_left(&inside, width, SPACE_GAP), width, text_height);
    const Align align = toast->file ? ALIGN_LEFT : ALIGN_CENTER;
    ui_paragraph(ui, words, STYLE_BODY, align, ui->theme->panel, text);
    inside.w = button_width;
    return toast->file && draw_button(toast, ui, layout_center(inside, button_width, ROW_HEIGHT));
}
