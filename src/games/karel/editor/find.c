#include "games/karel/editor/find.h"

#include "base/hash.h"
#include "base/str.h"
#include "base/utf8.h"
#include "ui/art.h"
#include "ui/widgets.h"

#include <string.h>

static const char QUERY_FIELD[] = "Find";
static const char REPLACEMENT_FIELD[] = "Replace with";
static const float FIELD_HEIGHT = 30;
static const float SIDE_WIDTH = 172;
static const float ICON_SIZE = 10;
enum { LONGEST_QUERY = 256 };

void find_bar_free(FindBar *bar) {
    text_edit_free(&bar->query.edit);
    text_edit_free(&bar->replacement.edit);
    ARRAY_FREE(&bar->matches);
    *bar = (FindBar){0};
}

static bool has_capital(const Buffer *word) {
    for (size_t at = 0; at < word->length;) {
        const uint32_t character = utf8_next(word->chars, word->length, &at);
        if (utf8_lower(character) != character)
            return true;
    }
    return false;
}

static bool matches_at(const char *text, const Buffer *word, bool exact) {
    if (exact)
        return memcmp(text, word->chars, word->length) == 0;
    for (size_t at = 0, own = 0; at < word->length;) {
        const uint32_t found = utf8_lower(utf8_next(text, word->length, &own));
        if (found != utf8_next(word->chars, word->length, &at) || own != at)
            return false;
    }
    return true;
}

/* It is called in every pass, so the matches are kept until the text or the query changes. */
static void search(FindBar *bar, const CodeDocument *document) {
    const Buffer *word = &bar->query.edit.text;
    const Buffer *text = &document->edit.text;
    const uint64_t key =
        hash_string(hash_bytes(1, buffer_text(text), text->length), buffer_text(word));
    if (key == bar->matched)
        return;
    bar->matched = key;
    bar->matches.count = 0;
    const bool exact = has_capital(word);
    for (size_t at = 0; word->length > 0 && at + word->length <= text->length;) {
        if (matches_at(text->chars + at, word, exact)) {
            ARRAY_PUSH(&bar->matches, at);
            at += word->length;
        } else {
            utf8_next(text->chars, text->length, &at);
        }
    }
}

size_t find_bar_first_from(const FindBar *bar, size_t offset) {
    size_t low = 0;
    size_t high = bar->matches.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (bar->matches.items[middle] < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void select_from(FindBar *bar, CodeDocument *document, size_t offset, bool backwards) {
    search(bar, document);
    const size_t count = bar->matches.count;
    if (count == 0)
        return;
    const size_t start =
        bar->matches.items[(find_bar_first_from(bar, offset) + count - backwards) % count];
    text_edit_move(&document->edit, start, false);
    text_edit_move(&document->edit, start + bar->query.edit.text.length, true);
}

void find_bar_step(FindBar *bar, CodeDocument *document, int direction) {
    const TextEdit *edit = &document->edit;
    select_from(bar, document,
                direction < 0 ? text_edit_selection_start(edit) : text_edit_selection_end(edit),
                direction < 0);
}

void find_bar_open(FindBar *bar, const CodeDocument *document, bool replacing) {
    const size_t start = text_edit_selection_start(&document->edit);
    const size_t end = text_edit_selection_end(&document->edit);
    TextEdit *query = &bar->query.edit;
    query->limit = LONGEST_QUERY;
    if (end > start && end - start <= LONGEST_QUERY &&
        end <= text_edit_line_end(&document->edit, start)) {
        char *selected = string_copy_part(code_text(document) + start, end - start);
        text_edit_set(query, selected);
        free(selected);
    }
    text_edit_move(query, 0, false);
    text_edit_move(query, query->text.length, true);
    bar->open = bar->wants_focus = true;
    bar->replacing = replacing;
}

/* The number, from 1, of the match that is selected; 0 if none is. */
static size_t selected_match(const FindBar *bar, const CodeDocument *document) {
    const size_t start = text_edit_selection_start(&document->edit);
    const size_t index = find_bar_first_from(bar, start);
    const bool whole =
        text_edit_selection_end(&document->edit) == start + bar->query.edit.text.length;
    return whole && index < bar->matches.count && bar->matches.items[index] == start ? index + 1
                                                                                     : 0;
}

static void replace_one(FindBar *bar, CodeDocument *document) {
    if (selected_match(bar, document))
        text_edit_insert(&document->edit, text_edit_text(&bar->replacement.edit));
    code_document_sync(document);
    find_bar_step(bar, document, 1);
}

static void replace_all(const FindBar *bar, CodeDocument *document) {
    const char *text = code_text(document);
    Buffer changed = {0};
    size_t done = 0;
    for (size_t i = 0; i < bar->matches.count && changed.length <= document->edit.limit; i++) {
        buffer_add_bytes(&changed, text + done, bar->matches.items[i] - done);
        buffer_add(&changed, text_edit_text(&bar->replacement.edit));
        done = bar->matches.items[i] + bar->query.edit.text.length;
    }
    if (changed.length > document->edit.limit) {
        document->edit.overflowed = true;
    } else {
        buffer_add(&changed, text + done);
        code_document_rewrite(document, buffer_text(&changed));
    }
    buffer_free(&changed);
}

/* A chevron that points up or down, or for 0 a cross. */
static bool icon_button(Ui *ui, Rect *row, const char *tip, int direction) {
    const Rect rect = cut_right(row, FIELD_HEIGHT - SPACE_HALF, 0);
    const Touch touch = ui_area(ui, tip, rect, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, tip);
    if (touch.hovered)
        draw_round(ui->draw, rect, CONTROL_RADIUS, touch.held ? ui->theme->trail : ui->theme->tint);
    if (direction == 0)
        ui_cross(ui, rect_center(rect), ICON_SIZE, ui->theme->muted);
    else
        ui_chevron(ui, rect_center(rect), ICON_SIZE, 0, direction, ui->theme->muted);
    return touch.clicked;
}

static void draw_count(const FindBar *bar, const CodeDocument *document, Ui *ui, Rect rect) {
    const size_t count = bar->matches.count;
    const size_t selected = selected_match(bar, document);
    if (bar->query.edit.text.length == 0)
        return;
    Label label = format_label("Not found");
    if (selected)
        label = format_label("%d of %d", (int)selected, (int)count);
    else if (count)
        label = format_counted((int64_t)count, "match", "matches");
    ui_label_colored(ui, rect, STYLE_SMALL, ALIGN_LEFT, count ? ui->theme->muted : ui->theme->bad,
                     label.text);
}

static void draw_finding(FindBar *bar, CodeDocument *document, Ui *ui, Rect row) {
    Rect side = cut_right(&row, SIDE_WIDTH, SPACE);
    if (ui_text_field(ui, row, QUERY_FIELD, &bar->query, QUERY_FIELD)) {
        select_from(bar, document, text_edit_selection_start(&document->edit), false);
    }
    const bool focused = ui_has_focus(ui, QUERY_FIELD);
    if (icon_button(ui, &side, "Close (Esc)", 0))
        bar->open = false;
    if (icon_button(ui, &side, "Next (Enter)", 1) || (focused && ui_take_key(ui, KEY_ENTER))) {
        find_bar_step(bar, document, 1);
    }
    if (icon_button(ui, &side, "Previous (Shift+Enter)", -1) ||
        (focused && ui_take_key(ui, KEY_SHIFT | KEY_ENTER))) {
        find_bar_step(bar, document, -1);
    }
    search(bar, document);
    draw_count(bar, document, ui, side);
}

static void draw_replacing(FindBar *bar, CodeDocument *document, Ui *ui, Rect row) {
    const Rect side = cut_right(&row, SIDE_WIDTH, SPACE);
    const char *disabled = bar->matches.count ? NULL : "Nothing matches.";
    ui_text_field(ui, row, REPLACEMENT_FIELD, &bar->replacement, REPLACEMENT_FIELD);
    const bool entered = ui_has_focus(ui, REPLACEMENT_FIELD) && ui_take_key(ui, KEY_ENTER);
    const bool one =
        ui_button(ui, layout_column(side, 0, 2, SPACE), "Replace", BUTTON_PLAIN, disabled);
    const bool all = ui_button(ui, layout_column(side, 1, 2, SPACE), "All", BUTTON_PLAIN, disabled);
    if (one || entered)
        replace_one(bar, document);
    if (all)
        replace_all(bar, document);
    /* A click takes the focus away, and then Esc would leave the game, not the bar. */
    if (one || all)
        ui_focus(ui, REPLACEMENT_FIELD);
    search(bar, document);
}

bool find_bar_draw(FindBar *bar, CodeDocument *document, Ui *ui, Rect *rest) {
    if (!bar->open)
        return false;
    if (bar->wants_focus)
        ui_focus(ui, QUERY_FIELD);
    bar->wants_focus = false;
    cut_top(rest, SPACE, 0);
    draw_finding(bar, document, ui, rect_inset(cut_top(rest, FIELD_HEIGHT, SPACE), SPACE, 0));
    if (bar->replacing)
        draw_replacing(bar, document, ui, rect_inset(cut_top(rest, FIELD_HEIGHT, SPACE), SPACE, 0));
    draw_rect(ui->draw, cut_top(rest, 1, 0), ui->theme->border);
    const bool typing = ui_has_focus(ui, QUERY_FIELD) || ui_has_focus(ui, REPLACEMENT_FIELD);
    if (typing && ui_take_key(ui, KEY_ESCAPE))
        bar->open = false;
    return !bar->open;
}
