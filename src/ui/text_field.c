#include "ui/text_field.h"

#include "base/utf8.h"
#include "ui/label.h"

enum { DEFAULT_LIMIT = 4096 };
static const float PADDING = 12;
static const float CARET_HEIGHT = 20;
static const float CARET_WIDTH = 1.5F;

static float width_before(Ui *ui, const TextEdit *edit, size_t offset) {
    return draw_text_width(ui->draw, ui_font(STYLE_BODY), text_edit_text(edit), offset);
}

static size_t offset_at(Ui *ui, const TextEdit *edit, float x) {
    size_t offset = 0;
    for (float left = 0; offset < edit->text.length;) {
        size_t next = offset;
        utf8_next(text_edit_text(edit), edit->text.length, &next);
        const float right = width_before(ui, edit, next);
        if (x < (left + right) / 2)
            break;
        left = right;
        offset = next;
    }
    return offset;
}

static void follow_pointer(Ui *ui, TextEdit *edit, const Touch *touch, float text_x) {
    if (!touch->pressed && !touch->moved)
        return;
    const size_t offset = offset_at(ui, edit, touch->pointer.x - text_x);
    if (touch->clicks > 2) {
        text_edit_select_all(edit);
    } else if (touch->clicks == 2) {
        text_edit_select_word(edit, offset);
    } else {
        text_edit_move(edit, offset, touch->moved || touch->modifiers & KEY_SHIFT);
    }
}

static void draw_content(Ui *ui, Rect inside, const TextField *field, bool focused) {
    const TextEdit *edit = &field->edit;
    const Vec at = {inside.x - field->scroll, rect_center(inside).y};
    const float caret_x = at.x + width_before(ui, edit, edit->caret);
    const float anchor_x = at.x + width_before(ui, edit, edit->anchor);
    const Rect caret = {caret_x, at.y - CARET_HEIGHT / 2, CARET_WIDTH, CARET_HEIGHT};
    draw_clip_push(ui->draw, rect_inset(inside, -2, 0));
    const Rect selection = {fminf(caret_x, anchor_x), caret.y, fabsf(caret_x - anchor_x), caret.h};
    if (focused)
        draw_rect(ui->draw, selection, ui->theme->trail);
    draw_text(ui->draw, ui_font(STYLE_BODY), at, text_edit_text(edit), edit->text.length,
              ui->theme->ink);
    if (focused) {
        draw_rect(ui->draw, caret, ui->theme->ink);
        ui_set_caret(ui, caret);
    }
    draw_clip_pop(ui->draw);
}

bool ui_text_field(Ui *ui, Rect rect, const char *name, TextField *field, const char *placeholder) {
    const Theme *theme = ui->theme;
    TextEdit *edit = &field->edit;
    const uint64_t revision = edit->revision;
    const Rect inside = rect_inset(rect, PADDING, 0);
    const Touch touch = ui_area(ui, name, rect, AREA_TEXT);
    if (!edit->limit)
        edit->limit = DEFAULT_LIMIT;
    follow_pointer(ui, edit, &touch, inside.x - field->scroll);
    if (touch.focused)
        text_edit_handle(edit, ui);

    const float caret_x = width_before(ui, edit, edit->caret);
    const float hidden = fmaxf(0, width_before(ui, edit, edit->text.length) - inside.w);
    field->scroll = fminf(hidden, CLAMP(field->scroll, caret_x - inside.w, caret_x));

    draw_round(ui->draw, rect, CONTROL_RADIUS, theme->panel);
    if (touch.focused)
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 2, theme->accent);
    else
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 1,
                     touch.hovered ? theme->muted : theme->border);
    if (edit->text.length == 0 && placeholder)
        ui_label(ui, rect_inset(inside, 2, 0), STYLE_MUTED, ALIGN_LEFT, placeholder);
    draw_content(ui, inside, field, touch.focused);
    return edit->revision != revision;
}
