#include "app/files/entry_list.h"

#include "ui/label.h"

#include <time.h>

static const float ROW = 44;
static const float DATE_WIDTH = 92;
static const float NAME_SHARE = 0.55F;
static const float LEAST_NAME_SHARE = 0.4F;

/* The kinds start at the same place in every folder, unless the rows in view need it otherwise. */
static float name_column_width(Ui *ui, Listing *listing, const ListView *view) {
    const float room = list_row(view, 0).w - DATE_WIDTH - 2 * SPACE;
    float names = 0;
    float kinds = 0;
    for (int i = view->first; i < view->end; i++) {
        const Entry *entry = listing_get(listing, i);
        names = fmaxf(names, ceilf(ui_text_width(ui, STYLE_STRONG, entry->shown)));
        kinds = fmaxf(kinds, ceilf(ui_text_width(ui, STYLE_MUTED, entry->description.text)));
    }
    const float wanted = fmaxf(room * NAME_SHARE, names + SPACE);
    return fmaxf(room * LEAST_NAME_SHARE, fminf(wanted, room - kinds));
}

static void draw_rule_above(Ui *ui, Rect rect) {
    draw_rect(ui->draw, (Rect){rect.x, rect.y, rect.w, 1}, ui->theme->border);
}

static void draw_entry(Ui *ui, Rect row, const Entry *entry, float name_width) {
    const Label date = format_date(entry->info.modified, time(NULL));
    ui_label(ui, cut_right(&row, DATE_WIDTH, SPACE), STYLE_SMALL, ALIGN_RIGHT, date.text);
    ui_label(ui, cut_left(&row, name_width, SPACE), STYLE_STRONG, ALIGN_LEFT, entry->shown);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, entry->description.text);
}

static void draw_notice(Ui *ui, Rect rect, const char *text) {
    rect = rect_inset(rect, SPACE_MARGIN, 0);
    const float height = ui_paragraph_height(ui, rect.w, STYLE_MUTED, text);
    ui_paragraph(ui, layout_center(rect, rect.w, height), STYLE_MUTED, ALIGN_CENTER, 0, text);
}

ListView entry_list_draw(Ui *ui, Rect rect, List *list, Listing *listing, const char *if_empty) {
    draw_rule_above(ui, cut_top(&rect, 1, 0));
    if (listing->cut_short) {
        ui_label(ui, cut_bottom(&rect, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_CENTER,
                 "There are too many files to list. Type a part of the name.");
    }
    const int count = (int)listing->matches.count;
    const ListView view = list_begin(ui, ENTRY_LIST, list, rect, count, ROW);
    const float name_width = name_column_width(ui, listing, &view);
    for (int i = view.first; i < view.end; i++) {
        const Rect row = list_row(&view, i);
        if (i > 0)
            draw_rule_above(ui, rect_inset(row, -SPACE, 0));
        draw_entry(ui, row, listing_get(listing, i), name_width);
    }
    list_end(ui);
    if (count == 0)
        draw_notice(ui, rect, if_empty);
    return view;
}

void entry_list_select(List *list, int match, float view_height) {
    list->selected = match;
    if (match >= 0)
        scroll_reveal(&list->scroll, view_height, (float)match * ROW, ROW);
}
