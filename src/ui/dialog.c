#include "ui/dialog.h"

#include "ui/art.h"
#include "ui/pass.h"

enum {
    /* Lower layer keys are left to menus. */
    FIRST_LAYER = 100,
    MOST_SHOWN = 6,
};
static const float PADDING = 24;
static const float TOP_PADDING = 18;
static const float TITLE_HEIGHT = 32;
static const float TITLE_GAP = 12;

void dialogs_push(DialogStack *stack, Dialog *dialog) {
    dialog->layer = FIRST_LAYER + stack->opened++;
    ARRAY_PUSH(&stack->open, dialog);
}

bool dialogs_any(const DialogStack *stack) {
    return stack->open.count > 0;
}

static void draw_dialog(Dialog *dialog, Ui *ui, Rect room) {
    const Vec size = dialog->size;
    const float frame_height = TOP_PADDING + TITLE_HEIGHT + TITLE_GAP + PADDING;
    const Rect card = layout_center(room, size.x + 2 * PADDING, size.y + frame_height);
    if (ui_begin_layer(ui, dialog->layer))
        ui_focus(ui, dialog->focus);
    draw_rect(ui->draw, ui->screen, ui->theme->veil);
    ui_panel(ui, card, NULL);

    Rect body = rect_inset(card, PADDING, 0);
    cut_top(&body, TOP_PADDING, 0);
    cut_bottom(&body, PADDING, 0);
    const Rect title = cut_top(&body, TITLE_HEIGHT, TITLE_GAP);
    ui_label(ui, title, STYLE_TITLE, ALIGN_LEFT, dialog->title.text);
    if (!dialog->closed && !dialog->draw(dialog, ui, body))
        dialog->closed = true;
    if (size.x != dialog->size.x || size.y != dialog->size.y)
        ui_again(ui);
}

void dialogs_draw(DialogStack *stack, Ui *ui, Rect room) {
    const size_t count = stack->open.count;
    for (size_t i = count > MOST_SHOWN ? count - MOST_SHOWN : 0; i < count; i++)
        draw_dialog(stack->open.items[i], ui, room);
}

void dialogs_cancel_top(DialogStack *stack) {
    ARRAY_LAST(&stack->open)->closed = true;
}

static void close_each(DialogStack *stack) {
    for (size_t i = 0; i < stack->open.count; i++)
        stack->open.items[i]->closed = true;
    dialogs_drop_closed(stack);
}

bool dialogs_dismiss(DialogStack *stack) {
    for (size_t i = 0; i < stack->open.count; i++) {
        if (!stack->open.items[i]->dismissible)
            return false;
    }
    close_each(stack);
    return true;
}

/* From the top down, since a question's answer goes to the dialog under it, and may close that or
 * open another. */
bool dialogs_drop_closed(DialogStack *stack) {
    bool dropped = false;
    for (size_t i = stack->open.count; i-- > 0;) {
        Dialog *dialog = stack->open.items[i];
        if (!dialog->closed)
            continue;
        ARRAY_REMOVE(&stack->open, i);
        if (dialog->release)
            dialog->release(dialog);
        free(dialog);
        dropped = true;
    }
    return dropped;
}

void dialogs_cancel_all(DialogStack *stack) {
    while (dialogs_any(stack))
        close_each(stack);
}

void dialogs_free(DialogStack *stack) {
    dialogs_cancel_all(stack);
    ARRAY_FREE(&stack->open);
}

float dialog_problem(Ui *ui, Rect rect, const char *text) {
    return ui_paragraph(ui, rect, STYLE_BODY, ALIGN_LEFT, ui->theme->bad, text);
}
