#include "ui/caret.h"

#include "base/utf8.h"
#include "platform/draw_text.h"
#include "ui/state.h"
#include "ui/text_position.h"

static const float CARET_WIDTH = 1.5F;

void ui_set_composition(Ui *ui, const char *text, int cursor) {
    Composition *composition = &ui->state->composition;
    buffer_clear(&composition->text);
    buffer_add(&composition->text, text);
    composition->cursor = 0;
    for (int i = 0; i != cursor && composition->cursor < composition->text.length; i++)
        utf8_next(text, composition->text.length, &composition->cursor);
}

bool ui_is_composing(const Ui *ui) {
    return ui->state->composition.text.length > 0;
}

static const TextLayout *composition_layout(Ui *ui, Font font) {
    const Buffer *text = &ui->state->composition.text;
    return text_layout(draw_fonts(ui->draw), font, TEXT_LABEL, buffer_text(text), text->length);
}

float ui_composition_width(Ui *ui, Font font) {
    return composition_layout(ui, font)->width * font.size;
}

/* Returns how far into it the input method's own cursor is. */
static float draw_composition(Ui *ui, Font font, Rect room) {
    const TextLayout *layout = composition_layout(ui, font);
    draw_text_part(ui->draw, font.size, (Vec){room.x, rect_center(room).y}, layout, 0,
                   layout->length, ui->theme->ink);
    draw_rect(ui->draw, cut_bottom(&room, CARET_WIDTH, 0), ui->theme->accent);
    const TextPosition cursor = {.offset = ui->state->composition.cursor};
    return text_position_x(layout, cursor) * font.size;
}

void ui_draw_caret_line(Ui *ui, Font font, Rect caret, CaretLine show_line, const void *context) {
    caret.w = CARET_WIDTH;
    ui_set_caret(ui, caret);
    if (ui_is_composing(ui)) {
        const Rect clip = draw_clip(ui->draw);
        const float width = ui_composition_width(ui, font);
        const float end = caret.x + width;
        draw_clip_push(ui->draw, (Rect){clip.x, clip.y, caret.x - clip.x, clip.h});
        show_line(context, 0);
        draw_clip_pop(ui->draw);
        draw_clip_push(ui->draw, (Rect){end, clip.y, rect_right(clip) - end, clip.h});
        show_line(context, width);
        draw_clip_pop(ui->draw);
        caret.x += draw_composition(ui, font, (Rect){caret.x, caret.y, width, caret.h});
    } else {
        show_line(context, 0);
    }
    draw_rect(ui->draw, caret, ui->theme->ink);
}
