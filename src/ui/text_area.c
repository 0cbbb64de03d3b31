#include "ui/text_area.h"

#include "platform/draw_text.h"
#include "ui/caret.h"
#include "ui/label.h"

#include <string.h>

enum { DEFAULT_LIMIT = 4096 };
static const float PADDING = 12;
static const float LINE_HEIGHT = 20;

typedef struct {
    size_t start;
    size_t end;
} Span;

typedef ARRAY(Span) Lines;

/* One line as it stands on the screen. */
typedef struct {
    Ui *ui;
    const TextEdit *edit;
    Span span;
    const TextLayout *layout;
    float size;
    Vec at;
    bool focused;
} AreaLine;

/* A line keeps the blank that it was broken at, so every offset is on some line. */
static Lines wrap(Ui *ui, const TextEdit *edit, float width) {
    const char *text = text_edit_text(edit);
    Lines lines = {0};
    for (size_t start = 0; start <= edit->text.length;) {
        const char *rest = text + start;
        const size_t whole = strcspn(rest, "\n");
        const size_t fitting =
            text_fitting_length(draw_fonts(ui->draw), ui_font(STYLE_BODY), rest, whole, width);
        size_t length = whole;
        if (fitting > 0 && fitting < whole) {
            length = fitting + 1;
            while (length > 0 && rest[length - 1] != ' ')
                length--;
            length = length > 0 ? length : fitting;
        }
        ARRAY_PUSH(&lines, (Span){.start = start, .end = start + length});
        start += length + (length == whole);
    }
    return lines;
}

static int line_of(const Lines *lines, size_t offset) {
    int line = (int)lines->count - 1;
    while (line > 0 && lines->items[line].start > offset)
        line--;
    return line;
}

static AreaLine place_line(Ui *ui, const TextEdit *edit, const Lines *lines, int line, Rect page) {
    const Span span = lines->items[line];
    const Font font = ui_font(STYLE_BODY);
    const TextLayout *layout =
        text_layout(draw_fonts(ui->draw), font, TEXT_LABEL, text_edit_text(edit) + span.start,
                    span.end - span.start);
    const float indent = layout->right_to_left ? page.w - layout->width * font.size : 0;
    return (AreaLine){.ui = ui,
                      .edit = edit,
                      .span = span,
                      .layout = layout,
                      .size = font.size,
                      .at = {page.x + indent, page.y + ((float)line + 0.5F) * LINE_HEIGHT}};
}

static float caret_x(const AreaLine *line) {
    TextPosition position = text_edit_position(line->edit);
    position.offset -= line->span.start;
    return line->at.x + text_position_x(line->layout, position) * line->size;
}

/* The end of a broken line is the start of the next, so the caret stops before its blank. */
static TextPosition position_at(Ui *ui, const TextEdit *edit, const Lines *lines, Rect page,
                                Vec point) {
    const int index =
        CLAMP((int)floorf((point.y - page.y) / LINE_HEIGHT), 0, (int)lines->count - 1);
    const AreaLine line = place_line(ui, edit, lines, index, page);
    TextPosition position = text_position_at(line.layout, (point.x - line.at.x) / line.size);
    position.offset += line.span.start;
    if (line_of(lines, position.offset) > index && text_edit_text(edit)[position.offset - 1] == ' ')
        position.offset--;
    return position;
}

static void follow_pointer(Ui *ui, TextEdit *edit, const Lines *lines, Rect page,
                           const Touch *touch) {
    if (!touch->pressed && !touch->moved)
        return;
    const TextPosition position = position_at(ui, edit, lines, page, touch->pointer);
    if (touch->clicks > 2)
        text_edit_select_all(edit);
    else if (touch->clicks == 2)
        text_edit_select_word(edit, position.offset);
    else
        text_edit_place(edit, position, touch->moved || touch->modifiers & KEY_SHIFT);
}

static bool take_keys(Ui *ui, TextEdit *edit, const Lines *lines, Rect page) {
    const Event *event = ui_event(ui);
    const Key key = event->kind == EVENT_KEY_DOWN ? event->key : KEY_NONE;
    const Key plain = key & ~(Key)KEY_SHIFT;
    if (plain == KEY_UP || plain == KEY_DOWN) {
        const AreaLine line = place_line(ui, edit, lines, line_of(lines, edit->caret), page);
        const Vec aim = {caret_x(&line), line.at.y + (plain == KEY_UP ? -1.0F : 1) * LINE_HEIGHT};
        text_edit_place(edit, position_at(ui, edit, lines, page, aim), key & KEY_SHIFT);
    } else if (plain == KEY_ENTER) {
        text_edit_insert(edit, "\n");
    } else {
        return text_edit_handle(edit, ui);
    }
    ui_take_event(ui);
    return true;
}

static void show_line(const void *context, float shift) {
    const AreaLine *line = context;
    Ui *ui = line->ui;
    const Span span = line->span;
    const Vec at = {line->at.x + shift, line->at.y};
    const size_t from = CLAMP(text_edit_selection_start(line->edit), span.start, span.end);
    const size_t to = CLAMP(text_edit_selection_end(line->edit), span.start, span.end);
    TextSpans lit = {0};
    text_spans_cover(&lit, line->layout, from - span.start, to - span.start, at.x, line->size);
    for (size_t i = 0; line->focused && i < lit.count; i++) {
        const TextSpan part = lit.items[i];
        draw_rect(ui->draw,
                  (Rect){part.left, at.y - LINE_HEIGHT / 2, part.right - part.left, LINE_HEIGHT},
                  ui->theme->trail);
    }
    ARRAY_FREE(&lit);
    draw_text_part(ui->draw, line->size, at, line->layout, 0, line->layout->length, ui->theme->ink);
}

static void draw_lines(Ui *ui, TextArea *area, const Lines *lines, Rect view, bool focused) {
    const TextEdit *edit = &area->edit;
    Rect page = scroll_begin(ui, &area->scroll, view, (float)lines->count * LINE_HEIGHT);
    page = (Rect){view.x + PADDING, page.y, view.w - 2 * PADDING, page.h};
    const int first = (int)(area->scroll.offset / LINE_HEIGHT);
    const int end = MIN((int)lines->count, first + (int)(view.h / LINE_HEIGHT) + 2);
    for (int i = first; i < end; i++) {
        AreaLine line = place_line(ui, edit, lines, i, page);
        line.focused = focused;
        if (focused && i == line_of(lines, edit->caret)) {
            const Rect caret = {caret_x(&line), line.at.y - LINE_HEIGHT / 2, 0, LINE_HEIGHT};
            ui_draw_caret_line(ui, ui_font(STYLE_BODY), caret, show_line, &line);
        } else {
            show_line(&line, 0);
        }
    }
    scroll_end(ui);
}

bool ui_text_area(Ui *ui, Rect rect, const char *name, TextArea *area, const char *placeholder) {
    const Theme *theme = ui->theme;
    TextEdit *edit = &area->edit;
    const uint64_t revision = edit->revision;
    const Rect view = rect_inset(rect, 2, SPACE - 2);
    const Rect page = rect_moved(rect_inset(view, PADDING, 0), 0, -area->scroll.offset);
    const Touch touch = ui_area(ui, name, rect, AREA_TEXT);
    edit->multiline = true;
    if (!edit->limit)
        edit->limit = DEFAULT_LIMIT;
    Lines lines = wrap(ui, edit, page.w);
    follow_pointer(ui, edit, &lines, page, &touch);
    if (touch.focused && take_keys(ui, edit, &lines, page)) {
        ARRAY_FREE(&lines);
        lines = wrap(ui, edit, page.w);
        scroll_reveal(&area->scroll, view.h, (float)line_of(&lines, edit->caret) * LINE_HEIGHT,
                      LINE_HEIGHT);
    }

    const Color idle = touch.hovered ? theme->muted : theme->border;
    draw_round(ui->draw, rect, CONTROL_RADIUS, theme->panel);
    draw_outline(ui->draw, rect, CONTROL_RADIUS, touch.focused ? 2 : 1,
                 touch.focused ? theme->accent : idle);
    if (edit->text.length == 0 && placeholder && !ui_is_composing(ui)) {
        ui_label(ui, (Rect){page.x + 2, view.y, page.w, LINE_HEIGHT}, STYLE_MUTED, ALIGN_LEFT,
                 placeholder);
    }
    draw_lines(ui, area, &lines, view, touch.focused);
    ARRAY_FREE(&lines);
    return edit->revision != revision;
}
