/* Puts a layout on the list glyph by glyph, so that a changed digit repaints only itself. */
#include "platform/draw_text.h"

#include "platform/font_parts.h"
#include "platform/stroke.h"

/* The widest glyphs, such as a whole phrase of Arabic, reach so many sizes from their origin. */
static const float GLYPH_REACH = 4;

/* In pixels. */
typedef struct {
    DrawList *list;
    float size;
    float x;
    int baseline;
    Color color;
} Pen;

/* A glyph can start at any of GLYPH_PHASES places within a pixel, each with a mask of its own. That
 * keeps the spacing of small text even. */
static void put_glyph(const Pen *pen, const FontFile *font, const TextGlyph *glyph) {
    DrawList *list = pen->list;
    const float at = pen->x + glyph->x * pen->size;
    if (at + GLYPH_REACH * pen->size < (float)list->clip.left ||
        at - pen->size > (float)list->clip.right)
        return;
    const float steps = roundf(at * GLYPH_PHASES);
    const float whole = floorf(steps / GLYPH_PHASES);
    const int phase = (int)(steps - whole * GLYPH_PHASES);
    const Mask *mask = glyph_mask(&list->fonts->glyphs, font, pen->size, glyph->id, phase);
    const int left = (int)whole + mask->left;
    const int rise = glyph->y != 0 ? (int)lroundf(glyph->y * pen->size) : 0;
    const int top = pen->baseline + rise + mask->top;
    const Box box = {
        .left = left, .top = top, .right = left + mask->width, .bottom = top + mask->height};
    stroke_mask(list, mask, left, top, box, pen->color);
}

static void put_glyphs(const Pen *pen, const TextLayout *layout, size_t from, size_t to) {
    for (size_t i = 0; i < layout->runs.count; i++) {
        const TextRun *run = &layout->runs.items[i];
        for (size_t j = 0; j < run->glyph_count; j++) {
            const TextGlyph *glyph = &layout->glyphs.items[run->first_glyph + j];
            if (glyph->cluster >= from && glyph->cluster < to)
                put_glyph(pen, run->font, glyph);
        }
    }
}

static void keep_label(DrawList *list, DrawnLabel label, const TextLayout *layout, size_t from,
                       size_t to) {
    float left = layout->width;
    float right = 0;
    for (size_t i = 0; i < layout->characters.count; i++) {
        const TextCharacter *character = &layout->characters.items[i];
        if (character->start < from || character->start >= to)
            continue;
        left = fminf(left, character->left);
        right = fmaxf(right, character->right);
    }
    label.rect.x += left * label.rect.h;
    label.rect.w = (right - left) * label.rect.h;
    label.clip = draw_clip(list);
    if (rect_is_empty(rect_intersection(label.rect, label.clip)))
        return;
    ARRAY_PUSH(&list->labels, label);
    buffer_add_bytes(&list->label_text, layout->text + from, to - from);
    buffer_add_char(&list->label_text, '\0');
}

void draw_text_part(DrawList *list, float size, Vec at, const TextLayout *layout, size_t from,
                    size_t to, Color color) {
    const DrawnLabel label = {.offset = list->label_text.length,
                              .rect = {at.x, at.y - size / 2, 0, size},
                              .color = color,
                              .first_stroke = list->strokes.count,
                              .shortened = list->next_is_shortened};
    list->next_is_shortened = false;
    const float pixels = size * list->scale;
    const float middle = at.y * list->scale;
    const bool visible = !list->muted && pixels > 0 && middle + pixels > (float)list->clip.top &&
                         middle - pixels < (float)list->clip.bottom;
    if (!visible)
        return;
    const float capitals = list->fonts->cap_height[layout->face] * pixels;
    const Pen pen = {.list = list,
                     .size = pixels,
                     .x = at.x * list->scale,
                     .baseline = (int)lroundf(middle + capitals / 2),
                     .color = color};
    put_glyphs(&pen, layout, from, to);
    if (list->keeps_labels)
        keep_label(list, label, layout, from, to);
}

float draw_text(DrawList *list, Font font, Vec at, const char *text, size_t length, Color color) {
    const TextLayout *layout = text_layout(list->fonts, font, TEXT_LABEL, text, length);
    draw_text_part(list, font.size, at, layout, 0, length, color);
    return layout->width * font.size;
}

float draw_text_width(DrawList *list, Font font, const char *text, size_t length) {
    return text_layout(list->fonts, font, TEXT_LABEL, text, length)->width * font.size;
}

Fonts *draw_fonts(const DrawList *list) {
    return list->fonts;
}

void draw_note_shortened(DrawList *list) {
    list->next_is_shortened = true;
}
