#include "engine/print/preview.h"

#include "base/format.h"
#include "platform/draw_text.h"
#include "ui/widgets.h"

static const float PAGER_WIDTH = 220;
static const float ARC_PIECE = 4; /* layout units */

typedef struct {
    Page page;
    DrawList *draw;
    Vec origin;
    float scale;
} Preview;

static Vec on_screen(const Preview *preview, Vec point) {
    return (Vec){preview->origin.x + point.x * preview->scale,
                 preview->origin.y + point.y * preview->scale};
}

static void stroke(Page *page, const PageLine *lines, size_t count, float width, Color color) {
    const Preview *preview = (const Preview *)page;
    /* A line is at least a pixel wide, so a finer one is paler. */
    const float pixels = width * preview->scale * draw_scale(preview->draw);
    color = color_mix(COLOR_WHITE, color, sqrtf(fminf(1, pixels)));
    for (const PageLine *line = lines; line < lines + count; line++) {
        const int pieces =
            (int)(fabsf(line->sweep) * (2 + line->radius * preview->scale / ARC_PIECE));
        Vec from = on_screen(preview, line->from);
        for (int i = 1; i <= pieces + 1; i++) {
            const float angle = line->angle + line->sweep * (float)i / (float)(pieces + 1);
            const Vec on_arc = {line->center.x + line->radius * cosf(angle),
                                line->center.y + line->radius * sinf(angle)};
            const Vec to = on_screen(preview, i > pieces ? line->to : on_arc);
            draw_line(preview->draw, from, to, width * preview->scale, color);
            from = to;
        }
    }
}

static void fill(Page *page, const Vec *corners, int count, Color color) {
    const Preview *preview = (const Preview *)page;
    Vec *moved = memory_new((size_t)count, sizeof *moved);
    for (int i = 0; i < count; i++)
        moved[i] = on_screen(preview, corners[i]);
    draw_polygon(preview->draw, moved, count, color);
    free(moved);
}

static void text(Page *page, const TextLayout *layout, float size, Vec at, Color color) {
    const Preview *preview = (const Preview *)page;
    at.y -= fonts_cap_height(page->fonts, layout->face) * size / 2;
    draw_text_part(preview->draw, size * preview->scale, on_screen(preview, at), layout, 0,
                   layout->length, color);
}

static void draw_pager(Ui *ui, Rect line, int count, int *page) {
    Rect rest = layout_center(line, PAGER_WIDTH, line.h);
    if (ui_button(ui, cut_left(&rest, line.h, 0), "‹", BUTTON_QUIET,
                  *page > 0 ? NULL : "This is the first page"))
        --*page;
    if (ui_button(ui, cut_right(&rest, line.h, 0), "›", BUTTON_QUIET,
                  *page + 1 < count ? NULL : "This is the last page"))
        ++*page;
    ui_label(ui, rest, STYLE_MUTED, ALIGN_CENTER,
             format_label("Page %d of %d", *page + 1, count).text);
}

/* A click on a half of the page turns it that way, round from the first to the last. */
static void turn_by_pointer(Ui *ui, Rect sheet, int count, int *page) {
    const Touch touch = ui_area(ui, "page", sheet, AREA_WHEEL);
    if (touch.clicked)
        *page = (*page + count + (touch.pointer.x < rect_center(sheet).x ? -1 : 1)) % count;
    *page += (touch.wheel.y < 0) - (touch.wheel.y > 0);
    *page += ui_take_key(ui, KEY_PAGE_DOWN) - ui_take_key(ui, KEY_PAGE_UP);
}

void preview_draw(Ui *ui, Rect rect, const Printout *printout, int *page, const char *waiting) {
    static const PageVtable VTABLE = {.stroke = stroke, .fill = fill, .text = text};
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    const Rect pager = cut_bottom(&rect, ROW_HEIGHT + SPACE_HALF, 0);
    cut_top(&rect, SPACE + SPACE_HALF, 0);
    const float scale = fminf((rect.w - 2 * SPACE) / printout->size.x, rect.h / printout->size.y);
    const Rect sheet = layout_center(rect, printout->size.x * scale, printout->size.y * scale);
    turn_by_pointer(ui, sheet, printout->page_count, page);
    *page = CLAMP(*page, 0, printout->page_count - 1);
    draw_pager(ui, rect_inset(pager, 0, 2), printout->page_count, page);
    draw_rect(ui->draw, sheet, COLOR_WHITE);
    draw_outline(ui->draw, sheet, 0, 1, ui->theme->border);
    if (!ui->drawing)
        return;
    Preview preview = {
        .page = {.vtable = &VTABLE, .fonts = draw_fonts(ui->draw), .size = printout->size},
        .draw = ui->draw,
        .origin = {sheet.x, sheet.y},
        .scale = scale,
    };
    Error error;
    if (!waiting && !printout->draw(printout->context, &preview.page, *page, &error))
        waiting = error.message;
    if (waiting)
        ui_paragraph(ui, rect_inset(sheet, SPACE_GAP, sheet.h / 2 - ROW_HEIGHT), STYLE_MUTED,
                     ALIGN_CENTER, PAGE_GREY, waiting);
}
