#include "app/dialogs/pad_keyboard.h"
#include "app/shell.h"
#include "ui/art.h"

enum {
    FIRST_LAYER_KEY = 100,
    MOST_SHOWN = 6,
};
static const float PADDING = 24;
static const float TOP_PADDING = 18;
static const float TITLE_HEIGHT = 32;
static const float TITLE_GAP = 12;

void dialog_open(App *app, Dialog *dialog) {
    dialog->key = FIRST_LAYER_KEY + app->dialogs_opened++;
    ARRAY_PUSH(&app->dialogs, dialog);
    app->stale = true;
}

static void draw_dialog(App *app, Dialog *dialog, Rect room) {
    Ui *ui = &app->ui;
    const Vec size = dialog->size;
    const Rect card = layout_center(room, size.x + 2 * PADDING,
                                    size.y + TOP_PADDING + TITLE_HEIGHT + TITLE_GAP + PADDING);
    if (ui_begin_layer(ui, dialog->key))
        ui_focus(ui, dialog->focus);
    draw_rect(ui->draw, ui->screen, ui->theme->veil);
    ui_panel(ui, card, NULL);
    Rect body = rect_inset(card, PADDING, 0);
    cut_top(&body, TOP_PADDING, 0);
    cut_bottom(&body, PADDING, 0);
    ui_label(ui, cut_top(&body, TITLE_HEIGHT, TITLE_GAP), STYLE_TITLE, ALIGN_LEFT,
             dialog->title.text);
    if (!dialog->closed && !dialog->draw(dialog, app, body))
        dialog->closed = true;
    if (size.x != dialog->size.x || size.y != dialog->size.y)
        ui_again(ui);
}

void dialog_draw_all(App *app) {
    Rect room = rect_inset(app->ui.screen, SPACE, SPACE);
    const bool with_keyboard = pad_keyboard_is_shown(app);
    const Rect keyboard =
        cut_bottom(&room, with_keyboard ? PAD_KEYBOARD_HEIGHT : 0, with_keyboard ? SPACE : 0);
    const size_t count = app->dialogs.count;
    for (size_t i = count > MOST_SHOWN ? count - MOST_SHOWN : 0; i < count; i++)
        draw_dialog(app, app->dialogs.items[i], room);
    if (with_keyboard)
        pad_keyboard_draw(app, keyboard);
}

void dialog_cancel(App *app) {
    ARRAY_LAST(&app->dialogs)->closed = true;
}

void dialog_just_leave(Dialog *dialog, App *app) {
    (void)dialog;
    (void)app;
}

static void close_each(App *app) {
    for (size_t i = app->dialogs.count; i-- > 0;) {
        Dialog *dialog = app->dialogs.items[i];
        if (dialog->leave && !dialog->closed)
            dialog->leave(dialog, app);
        dialog->closed = true;
    }
    dialog_drop_closed(app);
}

bool dialog_make_way(App *app) {
    for (size_t i = 0; i < app->dialogs.count; i++) {
        if (!app->dialogs.items[i]->leave)
            return false;
    }
    close_each(app);
    return true;
}

/* From the top down, since a question's answer goes to the dialog under it, and may close that or
 * open another. */
void dialog_drop_closed(App *app) {
    for (size_t i = app->dialogs.count; i-- > 0;) {
        Dialog *dialog = app->dialogs.items[i];
        if (!dialog->closed)
            continue;
        ARRAY_REMOVE(&app->dialogs, i);
        if (dialog->release)
            dialog->release(dialog, app);
        free(dialog);
        app->stale = true;
    }
}

void dialog_close_all(App *app) {
    while (app->dialogs.count > 0)
        close_each(app);
}

float dialog_problem(Ui *ui, Rect rect, const char *text) {
    return ui_paragraph(ui, rect, STYLE_BODY, ALIGN_LEFT, ui->theme->bad, text);
}
