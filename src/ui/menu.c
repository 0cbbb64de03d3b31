#include "ui/menu.h"

#include "base/utf8.h"
#include "ui/art.h"
#include "ui/state.h"

static const float DIVIDER_HEIGHT = 9;
static const float TICK_ROOM = 28;
static const float KEY_GAP = 32;
static const float END_PADDING = 12;
static const float MARK_SIZE = 9;

static float divider_before(const MenuItem *items, int index) {
    return index > 0 && items[index].divider ? DIVIDER_HEIGHT : 0;
}

/* The height of the first `count` items. */
static float items_height(const MenuItem *items, int count) {
    float height = 0;
    for (int i = 0; i < count; i++)
        height += divider_before(items, i) + ROW_HEIGHT;
    return height;
}

static float item_width(Ui *ui, const MenuItem *item) {
    float after_label = SPACE_MARGIN;
    if (item->key.text[0])
        after_label = KEY_GAP + ui_text_width(ui, STYLE_SMALL, item->key.text);
    const float text = ceilf(ui_text_width(ui, STYLE_BODY, item->label.text) + after_label);
    return text + TICK_ROOM + END_PADDING + SPACE;
}

Rect menu_place(Ui *ui, const MenuItem *items, int count, Rect anchor, MenuSide side) {
    const Rect room = rect_inset(ui->screen, SPACE, SPACE);
    Rect rect = {anchor.x, rect_bottom(anchor) + SPACE_HALF, side == MENU_BELOW ? anchor.w : 0,
                 items_height(items, count) + SPACE};
    for (int i = 0; i < count; i++)
        rect.w = fmaxf(rect.w, item_width(ui, &items[i]));
    const float below = rect_bottom(room) - rect.y;
    const float above = anchor.y - SPACE_HALF - room.y;
    if (side == MENU_BESIDE) {
        rect.x = rect_right(anchor) + 2;
        rect.h = fminf(rect.h, room.h);
        rect.y = fminf(anchor.y - SPACE_HALF, rect_bottom(room) - rect.h);
    } else if (rect.h > below && above > ROW_HEIGHT) {
        /* Where neither side has the room, it covers its control rather than scroll. */
        rect.h = fminf(rect.h, room.h);
        rect.y = rect.h <= above ? anchor.y - SPACE_HALF - rect.h
                                 : fminf(anchor.y, rect_bottom(room) - rect.h);
    } else {
        rect.h = fminf(rect.h, below);
    }
    rect.x = fminf(rect.x, rect_right(room) - rect.w);
    return rect;
}

static int next_with_letter(const Menu *menu, const MenuItem *items, int count, Key key) {
    for (int step = 1; step <= count; step++) {
        const int index = (menu->selected + step) % count;
        if (utf8_lower((uint8_t)items[index].label.text[0]) == utf8_lower(key))
            return index;
    }
    return menu->selected;
}

static int take_keys(Ui *ui, Menu *menu, const MenuItem *items, int count) {
    const Event event = *ui_event(ui);
    if (event.kind != EVENT_KEY_DOWN || count == 0)
        return -1;
    if (ui_take_key(ui, KEY_ENTER) || ui_take_key(ui, KEY_SPACE)) {
        const bool is_enabled = menu->selected >= 0 && !items[menu->selected].disabled;
        return is_enabled && !event.repeat ? menu->selected : -1;
    }
    if (event.key == KEY_DOWN)
        menu->selected = (menu->selected + 1) % count;
    else if (event.key == KEY_UP)
        menu->selected = menu->selected > 0 ? menu->selected - 1 : count - 1;
    else if (event.key == KEY_HOME)
        menu->selected = 0;
    else if (event.key == KEY_END)
        menu->selected = count - 1;
    else if (event.key < ASCII_END)
        menu->selected = next_with_letter(menu, items, count, event.key);
    else
        return -1;
    ui_take_event(ui);
    menu->reveal = true;
    return -1;
}

static void draw_item(Ui *ui, Rect row, const MenuItem *item, bool selected) {
    const Theme *theme = ui->theme;
    const Color ink = control_ink(ui, item->disabled);
    if (selected)
        draw_round(ui->draw, row, CONTROL_RADIUS - 2, item->disabled ? theme->sunken : theme->tint);
    const Vec mark = rect_center(cut_left(&row, TICK_ROOM, 0));
    cut_right(&row, END_PADDING, 0);
    if (item->checked)
        ui_tick(ui, mark, MARK_SIZE, item->disabled ? ink : theme->accent);
    if (item->has_submenu)
        ui_chevron(ui, (Vec){rect_right(row) - 2, mark.y}, MARK_SIZE, 1, 0, theme->muted);
    ui_label_colored(ui, row, STYLE_BODY, ALIGN_LEFT, ink, item->label.text);
    if (item->key.text[0])
        ui_label_colored(ui, row, STYLE_SMALL, ALIGN_RIGHT, item->disabled ? ink : theme->muted,
                         item->key.text);
}

int ui_menu(Ui *ui, Menu *menu, Rect rect, const MenuItem *items, int count, bool keys) {
    const Vec pointer = ui_pointer(ui);
    const bool pointer_moved =
        menu->pointer_known && (pointer.x != menu->pointer.x || pointer.y != menu->pointer.y);
    const Rect view = rect_inset(rect, SPACE_HALF, SPACE_HALF);
    menu->pointer = pointer;
    menu->pointer_known = true;
    menu->selected = MIN(menu->selected, count - 1);
    int chosen = keys ? take_keys(ui, menu, items, count) : -1;
    if (menu->reveal && menu->selected >= 0) {
        const float top = items_height(items, menu->selected + 1) - ROW_HEIGHT;
        scroll_reveal(&menu->scroll, view.h, top, ROW_HEIGHT);
    }
    menu->reveal = false;

    ui_shadow(ui, rect, PANEL_RADIUS);
    ui_panel(ui, rect, NULL);
    ui_area(ui, "menu", rect, 0);
    Rect rest = scroll_begin(ui, &menu->scroll, view, items_height(items, count));
    for (int i = 0; i < count; i++) {
        const Rect gap = cut_top(&rest, divider_before(items, i), 0);
        const Rect row = cut_top(&rest, ROW_HEIGHT, 0);
        if (gap.h > 0)
            draw_rect(ui->draw, layout_center(gap, gap.w - SPACE_GAP, 1), ui->theme->border);
        const Touch touch = ui_area(ui, "item", row, 0);
        ui_tooltip(ui, items[i].disabled);
        /* Not `hovered`: a press on a menu's title can be dragged down and let go on an item. */
        const bool under = ui->state->hot == ARRAY_LAST(&ui->state->areas).id;
        if (((under && pointer_moved) || touch.pressed) && menu->selected != i) {
            menu->selected = i;
            ui_again(ui);
        }
        if (under && ui_event(ui)->kind == EVENT_POINTER_UP && !items[i].disabled)
            chosen = i;
        if (menu->selected == i)
            menu->selected_row = row;
        draw_item(ui, row, &items[i], menu->selected == i);
    }
    scroll_end(ui);
    return chosen;
}
