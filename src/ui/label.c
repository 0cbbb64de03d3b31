#include "ui/label.h"

#include "base/buffer.h"
#include "base/grapheme.h"
#include "platform/draw_text.h"

#include <string.h>

static const struct {
    Font font;
    float line_height;
    bool muted;
} STYLES[] = {
    [STYLE_CAPTION] = {.font = {.face = FACE_BOLD, .size = 12}, .line_height = 18, .muted = true},
    [STYLE_SMALL] = {.font = {.face = FACE_REGULAR, .size = 12}, .line_height = 18, .muted = true},
    [STYLE_BODY] = {.font = {.face = FACE_REGULAR, .size = 14}, .line_height = 20},
    [STYLE_MUTED] = {.font = {.face = FACE_REGULAR, .size = 14}, .line_height = 20, .muted = true},
    [STYLE_STRONG] = {.font = {.face = FACE_BOLD, .size = 14}, .line_height = 20},
    [STYLE_NUMBER] = {.font = {.face = FACE_BOLD, .size = 14, .tabular = true}, .line_height = 20},
    [STYLE_HEADING] = {.font = {.face = FACE_BOLD, .size = 18}, .line_height = 26},
    [STYLE_TITLE] = {.font = {.face = FACE_BOLD, .size = 22}, .line_height = 30},
    [STYLE_FIGURE] = {.font = {.face = FACE_BOLD, .size = 36, .tabular = true}, .line_height = 44},
    [STYLE_CODE] = {.font = {.face = FACE_MONO, .size = 14}, .line_height = 21},
};

static const char ELLIPSIS[] = "…";
static const float SLACK = 0.5F;

Font ui_font(TextStyle style) {
    return STYLES[style].font;
}

static Color style_color(const Ui *ui, TextStyle style) {
    return STYLES[style].muted ? ui->theme->muted : ui->theme->ink;
}

float ui_text_width(Ui *ui, TextStyle style, const char *text) {
    return draw_text_width(ui->draw, ui_font(style), text, strlen(text));
}

static size_t fitting_length(Ui *ui, Font font, const char *text, size_t length, float width) {
    return text_fitting_length(draw_fonts(ui->draw), font, text, length, width + SLACK);
}

static float draw_aligned(Ui *ui, Rect rect, Font font, Align align, Color color, const char *text,
                          size_t length) {
    const float spare =
        align == ALIGN_LEFT ? 0 : rect.w - draw_text_width(ui->draw, font, text, length);
    const Vec at = {rect.x + (align == ALIGN_CENTER ? spare / 2 : spare), rect_center(rect).y};
    return draw_text(ui->draw, font, at, text, length, color);
}

static float draw_cut(Ui *ui, Rect rect, Font font, Align align, Color color, const char *text,
                      size_t length) {
    const float room = rect.w - draw_text_width(ui->draw, font, ELLIPSIS, sizeof ELLIPSIS - 1);
    Buffer cut = {0};
    buffer_add_bytes(&cut, text, fitting_length(ui, font, text, length, room));
    if (room >= 0)
        buffer_add(&cut, ELLIPSIS);
    draw_note_shortened(ui->draw);
    const float width = draw_aligned(ui, rect, font, align, color, buffer_text(&cut), cut.length);
    buffer_free(&cut);
    return width;
}

float ui_label_font(Ui *ui, Rect rect, Font font, Align align, Color color, const char *text) {
    const size_t length = strlen(text);
    const bool fits = fitting_length(ui, font, text, length, rect.w) == length;
    return (fits ? draw_aligned : draw_cut)(ui, rect, font, align, color, text, length);
}

float ui_label_colored(Ui *ui, Rect rect, TextStyle style, Align align, Color color,
                       const char *text) {
    return ui_label_font(ui, rect, ui_font(style), align, color, text);
}

float ui_label(Ui *ui, Rect rect, TextStyle style, Align align, const char *text) {
    return ui_label_colored(ui, rect, style, align, style_color(ui, style), text);
}

/* The length of the first line; `rest` is moved to the start of the next. */
static size_t wrap_line(Ui *ui, Font font, float width, const char **rest) {
    const char *text = *rest;
    const size_t length = strcspn(text, "\n");
    size_t end = fitting_length(ui, font, text, length, width);
    if (end == length) {
        *rest = text + length + (text[length] == '\n');
        return length;
    }
    size_t blank = end;
    while (blank > 0 && text[blank] != ' ')
        blank--;
    if (blank > 0)
        end = blank;
    else if (end == 0)
        end = grapheme_next(text, length, 0);
    *rest = text + end + strspn(text + end, " ");
    return end;
}

float ui_paragraph(Ui *ui, Rect rect, TextStyle style, Align align, Color color, const char *text) {
    const Font font = ui_font(style);
    Rect line = {rect.x, rect.y, rect.w, STYLES[style].line_height};
    if (color == 0)
        color = style_color(ui, style);
    while (*text) {
        const char *start = text;
        const size_t length = wrap_line(ui, font, rect.w, &text);
        const bool last = *text && rect_bottom(line) + line.h > rect_bottom(rect) + SLACK;
        if (last)
            draw_cut(ui, line, font, align, color, start, strcspn(start, "\n"));
        else
            draw_aligned(ui, line, font, align, color, start, length);
        line.y += line.h;
        if (last)
            break;
    }
    return line.y - rect.y;
}

float ui_paragraph_height(Ui *ui, float width, TextStyle style, const char *text) {
    float height = 0;
    for (; *text; wrap_line(ui, ui_font(style), width, &text))
        height += STYLES[style].line_height;
    return height;
}
