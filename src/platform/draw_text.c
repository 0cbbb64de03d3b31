/* Sets a line of text glyph by glyph. So there are no ligatures, and a changed digit repaints only
 * itself. */
#include "base/utf8.h"
#include "platform/glyph.h"
#include "platform/stroke.h"

typedef struct {
    DrawList *list;
    Font font;
    float x; /* layout units */
    int baseline;
    Color color;
    bool visible;
} Pen;

/* A glyph can start at any of GLYPH_PHASES places within a pixel, each with a mask of its own. That
 * keeps the spacing of small text even. */
static void put_glyph(const Pen *pen, uint32_t codepoint, float x) {
    DrawList *list = pen->list;
    const float size = pen->font.size * list->scale;
    const float at = x * list->scale;
    const bool in_view =
        at + 2 * size > (float)list->clip.left && at - size < (float)list->clip.right;
    if (codepoint == ' ' || !in_view)
        return;
    const float steps = roundf(at * GLYPH_PHASES);
    const float whole = floorf(steps / GLYPH_PHASES);
    const int phase = (int)(steps - whole * GLYPH_PHASES);
    const Mask *mask = glyph_mask(list->fonts, pen->font.face, size, codepoint, phase);
    const int left = (int)whole + mask->left;
    const int top = pen->baseline + mask->top;
    const Box box = {
        .left = left, .top = top, .right = left + mask->width, .bottom = top + mask->height};
    stroke_mask(list, mask, left, top, box, pen->color);
}

static float set_text(Pen pen, const char *text, size_t length) {
    Fonts *fonts = pen.list->fonts;
    const Font font = pen.font;
    float width = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < length;) {
        uint32_t codepoint = utf8_next(text, length, &at);
        if (codepoint < ' ')
            codepoint = ' ';
        const float advance = glyph_advance(fonts, font.face, codepoint) * font.size;
        const bool fixed = font.tabular && codepoint >= '0' && codepoint <= '9';
        const float room = fixed ? glyph_advance(fonts, font.face, '0') * font.size : advance;
        width += glyph_kerning(fonts, font.face, previous, codepoint) * font.size;
        if (pen.visible)
            put_glyph(&pen, codepoint, pen.x + width + (room - advance) / 2);
        width += room;
        previous = codepoint;
    }
    return width;
}

float draw_text_width(DrawList *list, Font font, const char *text, size_t length) {
    return set_text((Pen){.list = list, .font = font}, text, length);
}

static void keep_label(DrawList *list, DrawnLabel label, const char *text, size_t length) {
    if (rect_is_empty(rect_intersection(label.rect, label.clip)))
        return;
    ARRAY_PUSH(&list->labels, label);
    buffer_add_bytes(&list->label_text, text, length);
    buffer_add_char(&list->label_text, '\0');
}

float draw_text(DrawList *list, Font font, Vec at, const char *text, size_t length, Color color) {
    DrawnLabel label = {.offset = list->label_text.length,
                        .color = color,
                        .first_stroke = list->strokes.count,
                        .shortened = list->next_is_shortened};
    list->next_is_shortened = false;
    const float size = font.size * list->scale;
    const float middle = at.y * list->scale;
    const bool visible = !list->muted && size > 0 && middle + size > (float)list->clip.top &&
                         middle - size < (float)list->clip.bottom;
    const int baseline =
        visible ? (int)lroundf(middle + glyph_cap_height(list->fonts, font.face) * size / 2) : 0;
    const Pen pen = {.list = list,
                     .font = font,
                     .x = at.x,
                     .baseline = baseline,
                     .color = color,
                     .visible = visible};
    const float width = set_text(pen, text, length);
    if (!visible || !list->keeps_labels)
        return width;
    label.rect = (Rect){at.x, at.y - font.size / 2, width, font.size};
    label.clip = draw_clip(list);
    keep_label(list, label, text, length);
    return width;
}

void draw_note_shortened(DrawList *list) {
    list->next_is_shortened = true;
}
