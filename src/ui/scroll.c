#include "ui/scroll.h"

#include "ui/state.h"
#include "ui/widgets.h"

static const float BAR_WIDTH = 12;
static const float THUMB_WIDTH = 6;
static const float SHORTEST_THUMB = 28;
static const float WHEEL_STEP = 63;
static const float KEY_STEP = 40;

/* The thumb is to the bar as the view is to the content, and its travel maps on to the hidden
 * height. A press beside the thumb takes it by its middle. */
static void run_bar(Ui *ui, Scroll *scroll, Rect bar, float content_height) {
    const Touch touch = ui_area(ui, "scroll bar", bar, AREA_KEEPS_FOCUS);
    const float hidden = content_height - bar.h;
    const float length = fminf(bar.h, fmaxf(SHORTEST_THUMB, bar.h * bar.h / content_height));
    const float travel = fmaxf(1, bar.h - length);
    float *grip = &ui->state->grip;
    if (touch.pressed) {
        *grip = touch.pointer.y - bar.y - travel * scroll->offset / hidden;
        if (*grip < 0 || *grip > length)
            *grip = length / 2;
    }
    if (touch.pressed || touch.moved) {
        const float share = (touch.pointer.y - bar.y - *grip) / travel;
        scroll->offset = CLAMP(share, 0.0F, 1.0F) * hidden;
    }
    const Rect thumb = {bar.x, bar.y + travel * scroll->offset / hidden, bar.w, length};
    draw_round(ui->draw, rect_inset(thumb, (BAR_WIDTH - THUMB_WIDTH) / 2, 2), THUMB_WIDTH,
               color_fade(ui->theme->muted, touch.hovered || touch.held ? 1 : 0.5F));
}

Rect scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height) {
    const float hidden = fmaxf(0, content_height - view.h);
    /* It takes the wheel without standing between the pointer and an area that the caller laid
     * under it. */
    const Touch touch = ui_area(ui, "scroll", view, AREA_WHEEL | AREA_WHEEL_ONLY);
    const float wanted = scroll->offset - touch.wheel.y * WHEEL_STEP;
    scroll->offset = CLAMP(wanted, 0.0F, hidden);
    if (hidden > 0.5F)
        run_bar(ui, scroll, cut_right(&view, BAR_WIDTH, 0), content_height);
    draw_clip_push(ui->draw, view);
    return (Rect){view.x, view.y - draw_snap(ui->draw, scroll->offset), view.w,
                  fmaxf(content_height, view.h)};
}

void scroll_end(Ui *ui) {
    draw_clip_pop(ui->draw);
}

void scroll_reveal(Scroll *scroll, float view_height, float top, float height) {
    scroll->offset = fminf(top, fmaxf(scroll->offset, top + height - view_height));
}

void scroll_by_keys(Ui *ui, Scroll *scroll, float view_height) {
    if (ui_take_key(ui, KEY_UP))
        scroll->offset -= KEY_STEP;
    if (ui_take_key(ui, KEY_DOWN))
        scroll->offset += KEY_STEP;
    if (ui_take_key(ui, KEY_PAGE_UP))
        scroll->offset -= view_height - KEY_STEP;
    if (ui_take_key(ui, KEY_PAGE_DOWN))
        scroll->offset += view_height - KEY_STEP;
    if (ui_take_key(ui, KEY_HOME))
        scroll->offset = 0;
    if (ui_take_key(ui, KEY_END))
        scroll->offset = INFINITY;
}

/* At either end Up and Down are left alone, so that they can move on to the next control. */
static int select_by_keys(Ui *ui, int selected, int count, int page) {
    if (selected > 0 && ui_take_key(ui, KEY_UP))
        return selected - 1;
    if (selected < count - 1 && ui_take_key(ui, KEY_DOWN))
        return selected + 1;
    if (ui_take_key(ui, KEY_PAGE_UP))
        return MAX(selected - page, 0);
    if (ui_take_key(ui, KEY_PAGE_DOWN))
        return MIN(selected + page, count - 1);
    if (ui_take_key(ui, KEY_HOME))
        return 0;
    return ui_take_key(ui, KEY_END) ? count - 1 : selected;
}

static void light_row(Ui *ui, const ListView *view, int index, Color color) {
    draw_round(ui->draw, rect_inset(list_row(view, index), -SPACE, 1), CONTROL_RADIUS - 2, color);
}

ListView list_begin(Ui *ui, const char *name, List *list, Rect rect, int count, float row_height) {
    const Touch touch = ui_area(ui, name, rect, count > 0 ? AREA_FOCUSABLE : 0);
    list->selected = MIN(list->selected, count - 1);
    const int before = list->selected;
    if (touch.focused && count > 0) {
        list->selected = select_by_keys(ui, before, count, (int)(rect.h / row_height));
        if (list->selected < 0)
            list->selected = 0;
        ui_focus_ring(ui, rect, CONTROL_RADIUS - 2);
    }
    if (list->selected != before)
        scroll_reveal(&list->scroll, rect.h, (float)list->selected * row_height, row_height);

    ListView view = {.content = scroll_begin(ui, &list->scroll, rect, (float)count * row_height),
                     .row_height = row_height};
    const int under =
        touch.hovered ? (int)((touch.pointer.y - view.content.y) / row_height) : count;
    view.clicked = touch.pressed && under < count;
    if (view.clicked)
        list->selected = under;
    view.changed = view.clicked || list->selected != before;
    const bool by_key = touch.clicked && !touch.released;
    /* The system counts on, so a second double click soon after the first comes as four. */
    const bool is_double = touch.clicks > 0 && touch.clicks % 2 == 0;
    view.activated = list->selected >= 0 && (view.clicked ? is_double : by_key);
    view.first = (int)(list->scroll.offset / row_height);
    view.end = MIN(count, (int)((list->scroll.offset + rect.h) / row_height) + 1);
    if (under < count)
        light_row(ui, &view, under, ui->theme->sunken);
    if (list->selected >= 0)
        light_row(ui, &view, list->selected, ui->theme->tint);
    return view;
}

Rect list_row(const ListView *view, int index) {
    const Rect row = {view->content.x, view->content.y + (float)index * view->row_height,
                      view->content.w, view->row_height};
    return rect_inset(row, SPACE, 0);
}

void list_end(Ui *ui) {
    scroll_end(ui);
}
