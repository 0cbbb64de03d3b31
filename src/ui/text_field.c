#include "ui/text_field.h"

#include "platform/draw_text.h"
#include "ui/caret.h"
#include "ui/label.h"

enum { DEFAULT_LIMIT = 4096 };
static const float PADDING = 12;
static const float CARET_HEIGHT = 20;

/* The field's text as it stands. */
typedef struct {
    Ui *ui;
    const TextEdit *edit;
    const TextLayout *layout;
    float size;
    float width; /* with the composition */
    Vec at;
    bool focused;
} FieldLine;

/* Text that runs from right to left starts at the right. */
static FieldLine place_line(Ui *ui, const TextField *field, Rect inside, bool focused) {
    const TextEdit *edit = &field->edit;
    const Font font = ui_font(STYLE_BODY);
    const TextLayout *layout = text_layout(draw_fonts(ui->draw), font, TEXT_LABEL,
                                           text_edit_text(edit), edit->text.length);
    const float width = layout->width * font.size + (focused ? ui_composition_width(ui, font) : 0);
    const float indent = layout->right_to_left ? fmaxf(0, inside.w - width) : 0;
    return (FieldLine){.ui = ui,
                       .edit = edit,
                       .layout = layout,
                       .size = font.size,
                       .width = width,
                       .at = {inside.x + indent - field->scroll, rect_center(inside).y},
                       .focused = focused};
}

static float caret_x(const FieldLine *line) {
    return text_position_x(line->layout, text_edit_position(line->edit)) * line->size;
}

/* A click in the empty part of the field goes to the end of the text. */
static void follow_pointer(TextEdit *edit, const FieldLine *line, const Touch *touch) {
    if (!touch->pressed && !touch->moved)
        return;
    const TextLayout *layout = line->layout;
    const float x = (touch->pointer.x - line->at.x) / line->size;
    TextPosition position = {.offset = layout->length};
    if (layout->right_to_left ? x >= 0 : x <= layout->width)
        position = text_position_at(layout, x);
    if (touch->clicks > 2) {
        text_edit_select_all(edit);
    } else if (touch->clicks == 2) {
        text_edit_select_word(edit, position.offset);
    } else {
        text_edit_place(edit, position, touch->moved || touch->modifiers & KEY_SHIFT);
    }
}

static bool step(const void *layout, TextPosition *position, int way) {
    return text_position_step(layout, position, way);
}

static void show_line(const void *context, float shift) {
    const FieldLine *line = context;
    Ui *ui = line->ui;
    const Vec at = {line->at.x + shift, line->at.y};
    TextSpans spans = {0};
    text_spans_cover(&spans, line->layout, text_edit_selection_start(line->edit),
                     text_edit_selection_end(line->edit), at.x, line->size);
    for (size_t i = 0; line->focused && i < spans.count; i++) {
        const TextSpan span = spans.items[i];
        draw_rect(ui->draw,
                  (Rect){span.left, at.y - CARET_HEIGHT / 2, span.right - span.left, CARET_HEIGHT},
                  ui->theme->trail);
    }
    ARRAY_FREE(&spans);
    draw_text_part(ui->draw, line->size, at, line->layout, 0, line->layout->length, ui->theme->ink);
}

static void draw_content(Ui *ui, Rect inside, const FieldLine *line) {
    const Rect caret = {line->at.x + caret_x(line), line->at.y - CARET_HEIGHT / 2, 0, CARET_HEIGHT};
    draw_clip_push(ui->draw, rect_inset(inside, -2, 0));
    if (line->focused)
        ui_draw_caret_line(ui, ui_font(STYLE_BODY), caret, show_line, line);
    else
        show_line(line, 0);
    draw_clip_pop(ui->draw);
}

static void reveal_caret(TextField *field, const FieldLine *line, float room) {
    const float start = caret_x(line);
    const float end = start + line->width - line->layout->width * line->size;
    field->scroll = fminf(fmaxf(0, line->width - room), CLAMP(field->scroll, end - room, start));
}

bool ui_text_field(Ui *ui, Rect rect, const char *name, TextField *field, const char *placeholder) {
    const Theme *theme = ui->theme;
    TextEdit *edit = &field->edit;
    const uint64_t revision = edit->revision;
    const Rect inside = rect_inset(rect, PADDING, 0);
    const Touch touch = ui_area(ui, name, rect, AREA_TEXT);
    if (!edit->limit)
        edit->limit = DEFAULT_LIMIT;
    FieldLine line = place_line(ui, field, inside, touch.focused);
    follow_pointer(edit, &line, &touch);
    if (touch.focused && !text_edit_take_arrow(edit, ui, step, line.layout) &&
        text_edit_handle(edit, ui))
        line = place_line(ui, field, inside, touch.focused);
    reveal_caret(field, &line, inside.w);
    line = place_line(ui, field, inside, touch.focused);

    draw_round(ui->draw, rect, CONTROL_RADIUS, theme->panel);
    if (touch.focused)
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 2, theme->accent);
    else
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 1,
                     touch.hovered ? theme->muted : theme->border);
    if (line.width == 0 && placeholder)
        ui_label(ui, rect_inset(inside, 2, 0), STYLE_MUTED, ALIGN_LEFT, placeholder);
    draw_content(ui, inside, &line);
    return edit->revision != revision;
}
