#include "app/tour/inspect.h"

#include "ui/theme.h"

static const char *text_of(const DrawList *list, const DrawnLabel *label) {
    return list->label_text.chars + label->offset;
}

static Rect shown_part(const DrawnLabel *label) {
    return rect_intersection(label->rect, label->clip);
}

/* Whether a stroke after the label and before `end` hides that point of it: a plain fill, or a
 * shape as tall as it. */
static bool is_covered(const DrawList *list, const DrawnLabel *label, Vec point, size_t end) {
    const int x = (int)(point.x * list->scale);
    const int y = (int)(point.y * list->scale);
    for (const Stroke *stroke = list->strokes.items + label->first_stroke;
         stroke < list->strokes.items + end; stroke++) {
        const bool hides =
            !stroke->mask || (float)stroke->mask->height > label->rect.h * list->scale + 2;
        if (hides && !box_is_empty(box_intersection(stroke->box, (Box){x, y, x + 1, y + 1})))
            return true;
    }
    return false;
}

void inspect_layout(const DrawList *list, bool may_be_long, Buffer *faults) {
    const DrawnLabel *end = list->labels.items + list->labels.count;
    for (const DrawnLabel *label = list->labels.items; label < end; label++) {
        const char *text = text_of(list, label);
        if (!may_be_long && label->shortened)
            buffer_printf(faults, "  shortened: %s\n", text);
        if (!may_be_long && shown_part(label).w < label->rect.w - 1)
            buffer_printf(faults, "  runs out: %s\n", text);
        for (const DrawnLabel *later = label + 1; later < end; later++) {
            const Rect both = rect_intersection(shown_part(label), shown_part(later));
            if (both.w > 1 && both.h > 1 &&
                !is_covered(list, label, rect_center(both), later->first_stroke))
                buffer_printf(faults, "  \"%s\" lies over \"%s\"\n", text_of(list, later), text);
        }
    }
}

static int compare_colors(const void *a, const void *b) {
    const Color first = *(const Color *)a;
    const Color second = *(const Color *)b;
    return (first > second) - (first < second);
}

/* The commonest colour in the rectangle but for the text's own. */
static Color ground_of(const DrawList *list, const uint32_t *pixels, Rect rect, Color ink) {
    ARRAY(Color) colors = {0};
    for (int y = (int)ceilf(rect.y * list->scale); y < (int)(rect_bottom(rect) * list->scale);
         y++) {
        for (int x = (int)ceilf(rect.x * list->scale); x < (int)(rect_right(rect) * list->scale);
             x++)
            ARRAY_PUSH(&colors, pixels[y * list->width + x] | COLOR_BLACK);
    }
    if (colors.count > 0)
        qsort(colors.items, colors.count, sizeof(Color), compare_colors);
    Color ground = ink;
    for (size_t i = 0, run = 0, longest = 0; i < colors.count; i++) {
        run = i > 0 && colors.items[i] == colors.items[i - 1] ? run + 1 : 1;
        if (run <= longest || colors.items[i] == ink)
            continue;
        longest = run;
        ground = colors.items[i];
    }
    ARRAY_FREE(&colors);
    return ground;
}

void inspect_contrast(const DrawList *list, const uint32_t *pixels, Color disabled,
                      Buffer *faults) {
    for (const DrawnLabel *label = list->labels.items;
         label < list->labels.items + list->labels.count; label++) {
        const Rect rect = rect_intersection(rect_inset(label->rect, -1, 0),
                                            label->clip); /* an "l" is mostly ink */
        if (label->color == disabled || label->color < COLOR_BLACK || rect.h < label->rect.h - 1 ||
            is_covered(list, label, rect_center(rect), list->strokes.count))
            continue;
        const Color ground = ground_of(list, pixels, rect, label->color);
        const float contrast = color_contrast(label->color, ground);
        if (contrast < 4.5F)
            buffer_printf(faults, "  contrast %.1f, %06X on %06X: %s\n", contrast,
                          label->color & 0xFFFFFF, ground & 0xFFFFFF, text_of(list, label));
    }
}
