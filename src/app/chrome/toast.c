#include "app/shell.h"
#include "ui/label.h"

enum {
    SHORTEST_MS = 1800,
    MS_PER_BYTE = 45,
    LONGEST_MS = 12000,
};
static const float WIDEST = 680;

void toast_show(App *app, const char *text) {
    buffer_clear(&app->toast.text);
    buffer_add(&app->toast.text, text);
    app->toast.unseen = true;
    app->toast.refusal = false;
}

void toast_refuse(App *app, const char *reason) {
    toast_show(app, reason);
    app->toast.refusal = true;
}

void toast_end_refusal(App *app) {
    if (app->toast.refusal)
        buffer_clear(&app->toast.text);
}

void toast_free(Toast *toast) {
    buffer_free(&toast->text);
}

void toast_draw(App *app, Rect area) {
    Ui *ui = &app->ui;
    Toast *toast = &app->toast;
    if (toast->unseen && ui->drawing) {
        toast->shown_at = ui->now;
        toast->unseen = false;
    }
    const int64_t left = toast->shown_at +
                         MIN(SHORTEST_MS + MS_PER_BYTE * (int64_t)toast->text.length, LONGEST_MS) -
                         ui->now;
    if (toast->text.length == 0 || left <= 0)
        return;
    ui_wake_in(ui, left);

    const char *text = buffer_text(&toast->text);
    const float width = fminf(ceilf(ui_text_width(ui, STYLE_BODY, text)) + 1, WIDEST);
    const float height = ui_paragraph_height(ui, width, STYLE_BODY, text);
    const float shown = ui_motion(ui, toast->shown_at, MOTION_MS);
    Rect box = layout_center(area, width + 2 * SPACE_GAP, height + 2 * SPACE);
    box.y = rect_bottom(area) - box.h - SPACE * shown;
    draw_round(ui->draw, box, CONTROL_RADIUS, color_fade(ui->theme->ink, shown));
    draw_outline(ui->draw, box, CONTROL_RADIUS, 1,
                 color_fade(ui->theme->border, shown)); /* for ink under it */
    ui_paragraph(ui, rect_inset(box, SPACE_GAP, SPACE), STYLE_BODY, ALIGN_CENTER, ui->theme->panel,
                 text);
}
