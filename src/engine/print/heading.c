#include "engine/print/heading.h"

#include "base/format.h"
#include "base/utf8.h"
#include "ui/layout.h"

#include <string.h>

static const float MARGIN_MM = 15;
static const float HEADING_HEIGHT = 26;
static const float FOOT_HEIGHT = 10;
static const float GAP = 10;
static const float NAME_WIDTH = 190;
static const float RULE = 0.6F;
static const Font TITLE_FONT = {.face = FACE_BOLD, .size = 20};
static const Font NAME_FONT = {.face = FACE_REGULAR, .size = 11};
static const Font REMARK_FONT = {.face = FACE_BOLD, .size = 13};
static const Font NUMBER_FONT = {.face = FACE_REGULAR, .size = 8};

static Rect inside_margins(Vec size) {
    const float margin = ceilf(MARGIN_MM * POINTS_PER_MM) + 1; /* a glyph can overhang */
    return rect_inset((Rect){0, 0, size.x, size.y}, margin, margin);
}

Rect heading_body(Vec page_size) {
    Rect body = inside_margins(page_size);
    cut_top(&body, HEADING_HEIGHT, GAP);
    cut_bottom(&body, FOOT_HEIGHT, GAP / 2);
    return body;
}

static void draw_name_line(Page *page, Rect rect) {
    const float width = page_text(page, rect, NAME_FONT, PAGE_LEFT, COLOR_BLACK, "Name");
    const float y = rect_center(rect).y + NAME_FONT.size / 2;
    page_line(page, (Vec){rect.x + width + GAP / 2, y}, (Vec){rect_right(rect), y}, RULE,
              COLOR_BLACK);
}

/* A title that runs from the right stands at the right. */
void heading_draw(Page *page, const Heading *heading) {
    Rect rest = inside_margins(page->size);
    Rect line = cut_top(&rest, HEADING_HEIGHT, 0);
    const bool mirrored =
        text_layout(page->fonts, TITLE_FONT, TEXT_PROSE, heading->title, strlen(heading->title))
            ->right_to_left;
    const Rect side = (mirrored ? cut_left : cut_right)(&line, NAME_WIDTH, 2 * GAP);
    page_text(page, line, TITLE_FONT, mirrored ? PAGE_RIGHT : PAGE_LEFT, COLOR_BLACK,
              heading->title);
    if (heading->remark)
        page_text(page, side, REMARK_FONT, mirrored ? PAGE_LEFT : PAGE_RIGHT, COLOR_BLACK,
                  heading->remark);
    else
        draw_name_line(page, side);
    if (heading->page_count > 1)
        page_text(page, cut_bottom(&rest, FOOT_HEIGHT, 0), NUMBER_FONT, PAGE_CENTER, PAGE_GREY,
                  format_label("%d / %d", heading->page + 1, heading->page_count).text);
}

bool heading_check_title(const char *title, Fonts *fonts, Error *error) {
    const size_t length = strlen(title);
    if (!utf8_valid(title, length))
        return error_set(error, "the title is not UTF-8");
    if (length > HEADING_LONGEST_TITLE)
        return error_set(error, "a title can have at most %d bytes", HEADING_LONGEST_TITLE);
    const TextLayout *layout = text_layout(fonts, TITLE_FONT, TEXT_PROSE, title, length);
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        size_t offset = layout->glyphs.items[i].cluster;
        if (layout->glyphs.items[i].id == 0)
            return error_set(error, "no font here has the character U+%04X of the title",
                             (unsigned)utf8_next(title, length, &offset));
    }
    return true;
}
