#include "engine/print/page.h"

#include "base/str.h"

#include <string.h>

const char *const PAPER_NAMES[PAPER_COUNT] = {"a4", "letter"};

Vec paper_size(Paper paper) {
    static const Vec SIZES[PAPER_COUNT] = {{595.276F, 841.89F}, {612, 792}};
    return SIZES[paper];
}

void page_stroke(Page *page, const PageLine *lines, size_t count, float width, Color color) {
    if (count > 0)
        page->vtable->stroke(page, lines, count, width, color);
}

void page_line(Page *page, Vec from, Vec to, float width, Color color) {
    page_stroke(page, &(PageLine){.from = from, .to = to}, 1, width, color);
}

void page_ring(Page *page, Vec center, float radius, float width, Color color) {
    const Vec east = {center.x + radius, center.y};
    const PageLine ring = {
        .from = east, .to = east, .center = center, .radius = radius, .sweep = 2 * PI};
    page_stroke(page, &ring, 1, width, color);
}

void page_fill(Page *page, const Vec *corners, int count, Color color) {
    page->vtable->fill(page, corners, count, color);
}

void page_fill_rect(Page *page, Rect rect, Color color) {
    const Vec corners[] = {{rect.x, rect.y},
                           {rect_right(rect), rect.y},
                           {rect_right(rect), rect_bottom(rect)},
                           {rect.x, rect_bottom(rect)}};
    page_fill(page, corners, COUNT_OF(corners), color);
}

static const TextLayout *lay_out(const Page *page, Font font, const char *text) {
    return text_layout(page->fonts, font, TEXT_PROSE, text, strlen(text));
}

float page_text(Page *page, Rect rect, Font font, PageAlign align, Color color, const char *text) {
    static const float SMALLEST_SHARE = 0.45F;
    const TextLayout *layout = lay_out(page, font, text);
    if (layout->width * font.size > rect.w)
        font.size = fmaxf(rect.w / layout->width, SMALLEST_SHARE * font.size);
    if (layout->width * font.size > rect.w + 1) {
        const size_t fitting =
            text_fitting_length(page->fonts, font, text, strlen(text), rect.w - font.size);
        char *shortened = string_printf("%.*s…", (int)fitting, text);
        layout = lay_out(page, font, shortened);
        free(shortened);
    }
    const float width = layout->width * font.size;
    const float capitals = fonts_cap_height(page->fonts, font.face) * font.size;
    const Vec at = {rect.x + (rect.w - width) * (float)align / 2, rect.y + (rect.h + capitals) / 2};
    page->vtable->text(page, layout, font.size, at, color);
    return width;
}

float page_paragraph(Page *page, Rect rect, Font font, Color color, const char *text) {
    static const float LEADING = 1.3F;
    Rect line = {rect.x, rect.y, rect.w, LEADING * font.size};
    while (*text && rect_bottom(line) <= rect_bottom(rect)) {
        size_t end = text_fitting_length(page->fonts, font, text, strlen(text), rect.w);
        while (end > 0 && text[end] && text[end] != ' ')
            end--;
        if (end == 0)
            end = strcspn(text, " ");
        char *words = string_copy_part(text, end);
        page_text(page, line, font, PAGE_LEFT, color, words);
        free(words);
        line.y += line.h;
        text += end + strspn(text + end, " ");
    }
    return line.y - rect.y;
}

/* A ring as thick as it is wide has no hole. */
void page_disc(Page *page, Vec center, float radius, Color color) {
    page_ring(page, center, radius / 2, radius, color);
}

void page_box(Page *page, Rect rect, float width, Color color) {
    const Vec corners[] = {{rect.x, rect.y},
                           {rect_right(rect), rect.y},
                           {rect_right(rect), rect_bottom(rect)},
                           {rect.x, rect_bottom(rect)}};
    PageLine sides[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++)
        sides[i] = (PageLine){.from = corners[i], .to = corners[(i + 1) % COUNT_OF(corners)]};
    page_stroke(page, sides, COUNT_OF(sides), width, color);
}
