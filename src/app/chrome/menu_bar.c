#include "app/chrome/menu_bar.h"

#include "app/chrome/logo.h"
#include "base/str.h"
#include "engine/documents.h"
#include "games/games.h"
#include "ui/label.h"
#include "ui/pass.h"

static const char *const TITLES[] = {"Game", EDIT_MENU, "View", "Options", "Help"};
enum {
    MENU_COUNT = COUNT_OF(TITLES),
    MENU_LAYER = 1,
};
static const float LOGO_SIDE = 24;
static const float LOGO_MARGIN = 14;
static const float ITEM_HEIGHT = 30;
static const float TITLE_PADDING = 10;
static const float TAB_PADDING = 18;
static const float EDITED_DOT = 6;

void menu_bar_close(MenuBar *bar) {
    bar->is_open = false;
}

static bool is_shown(const MenuBar *bar, int index) {
    return bar->has_edit_menu || !string_equal(TITLES[index], EDIT_MENU);
}

static int neighbour(const MenuBar *bar, int by) {
    const int next = (bar->open + by + MENU_COUNT) % MENU_COUNT;
    return is_shown(bar, next) ? next : next + by;
}

static bool has_edit_menu(const ShellActions *shell) {
    if (switcher_is_home(shell->switcher))
        return false;
    const Keymap *keys = &shell->switcher->front->host.keys;
    for (int i = 0; i < keys->count; i++) {
        if (keys->actions[i].menu && string_equal(keys->actions[i].menu, EDIT_MENU) &&
            action_exists(&keys->actions[i], slot_context(shell->switcher->front)))
            return true;
    }
    return false;
}

static void open_menu(MenuBar *bar, int index, bool by_keys) {
    *bar = (MenuBar){.is_open = true,
                     .has_edit_menu = bar->has_edit_menu,
                     .open = index,
                     .menu.selected = by_keys ? 0 : -1,
                     .submenu_of = -1};
}

bool menu_bar_open_by_key(MenuBar *bar, Key key) {
    if (key == KEY_PAD_BACK) {
        if (bar->is_open)
            menu_bar_close(bar);
        else
            open_menu(bar, 0, true);
        return true;
    }
    for (int i = 0; i < MENU_COUNT; i++) {
        if (key != (KEY_ALT | (Key)TITLES[i][0]) || !is_shown(bar, i))
            continue;
        open_menu(bar, i, true);
        return true;
    }
    return false;
}

static Rect title_rect(const MenuBar *state, Ui *ui, Rect bar, int index) {
    Rect rest = layout_center(bar, bar.w, ITEM_HEIGHT);
    Rect title = {0};
    cut_left(&rest, LOGO_MARGIN + LOGO_SIDE, SPACE_HALF);
    for (int i = 0; i <= index; i++) {
        const float width = ceilf(ui_text_width(ui, STYLE_BODY, TITLES[i])) + 2 * TITLE_PADDING;
        title = cut_left(&rest, is_shown(state, i) ? width : 0, 0);
    }
    return title;
}

static void draw_titles(MenuBar *state, Ui *ui, Rect bar) {
    for (int i = 0; i < MENU_COUNT; i++) {
        if (!is_shown(state, i))
            continue;
        const Rect rect = title_rect(state, ui, bar, i);
        const Touch touch = ui_area(ui, format_label("menu %d", i).text, rect, AREA_KEEPS_FOCUS);
        ui_tooltip(ui, key_label(KEY_ALT | (Key)TITLES[i][0]).text);
        if (touch.pressed)
            open_menu(state, i, false);
        const bool open = state->is_open && state->open == i;
        if (open || touch.hovered)
            draw_round(ui->draw, rect, CONTROL_RADIUS, open ? ui->theme->tint : ui->theme->sunken);
        ui_label(ui, rect, STYLE_BODY, ALIGN_CENTER, TITLES[i]);
    }
}

/* A dot marks a game that has unsaved edits. */
static bool draw_tab(Ui *ui, Rect rect, const ShellActions *shell, int action) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_area(ui, format_label("tab %d", action).text, rect, AREA_KEEPS_FOCUS);
    const bool current = shell_action_state(shell, action).checked;
    const bool edited = action >= SHELL_FIRST_GAME &&
                        documents_edited(&shell->switcher->slots[action - SHELL_FIRST_GAME].host);
    if (edited)
        ui_tooltip(ui, "Has unsaved edits");
    else if (!current)
        ui_tooltip(ui, key_label(keymap_key(&shell->keys, action, false)).text);

    const Color ink = current ? theme->accent : touch.hovered ? theme->ink : theme->muted;
    if (current || touch.hovered)
        draw_round(ui->draw, rect, CONTROL_RADIUS,
                   current || touch.held ? theme->tint : theme->sunken);
    ui_label_colored(ui, rect, current ? STYLE_STRONG : STYLE_BODY, ALIGN_CENTER, ink,
                     shell->table.items[action].label);
    if (edited) {
        const Rect dot = layout_center(cut_right(&rect, TAB_PADDING, 0), EDITED_DOT, EDITED_DOT);
        draw_round(ui->draw, dot, EDITED_DOT / 2, ink);
    }
    return touch.clicked;
}

static MenuChoice draw_tabs(Ui *ui, Rect bar, const ShellActions *shell) {
    MenuChoice choice = {.owner = CHOSE_NOTHING};
    Rect rest = layout_center(bar, bar.w - 2 * SPACE_GAP, ITEM_HEIGHT);
    for (int action = SHELL_FIRST_GAME + games_count() - 1; action >= SHELL_HOME; action--) {
        const char *title = shell->table.items[action].label;
        const float width = ceilf(ui_text_width(ui, STYLE_STRONG, title)) + 2 * TAB_PADDING;
        if (draw_tab(ui, cut_right(&rest, width, SPACE), shell, action))
            choice = (MenuChoice){.owner = CHOSE_SHELL_ACTION, .action = action};
    }
    return choice;
}

static MenuChoice draw_submenu(MenuBar *bar, Ui *ui, const ShellActions *shell, const char *name) {
    MenuModel model = menu_model_build(shell, format_label("%s/%s", TITLES[bar->open], name).text);
    const MenuItem *items = model.items.items;
    const Rect rect = menu_place(ui, items, model.count, bar->menu.selected_row, MENU_BESIDE);
    const int chosen = ui_menu(ui, &bar->submenu, rect, items, model.count, bar->in_submenu);
    const MenuChoice choice =
        chosen >= 0 ? model.choices.items[chosen] : (MenuChoice){.owner = CHOSE_NOTHING};
    bar->in_submenu = bar->submenu.selected >= 0;
    menu_model_free(&model);
    return choice;
}

/* Left, Right and Esc move between menus and into and out of a submenu. */
static void take_keys(MenuBar *bar, Ui *ui) {
    if (bar->in_submenu && (ui_take_key(ui, KEY_LEFT) || ui_take_key(ui, KEY_ESCAPE)))
        bar->submenu.selected = -1;
    else if (bar->submenu_of >= 0 && !bar->in_submenu && ui_take_key(ui, KEY_RIGHT))
        bar->submenu.selected = 0;
    else if (ui_take_key(ui, KEY_LEFT))
        open_menu(bar, neighbour(bar, -1), true);
    else if (ui_take_key(ui, KEY_RIGHT))
        open_menu(bar, neighbour(bar, 1), true);
    else if (ui_take_key(ui, KEY_ESCAPE))
        menu_bar_close(bar);
}

static void follow_pointer_along_titles(MenuBar *state, Ui *ui, Rect bar) {
    const Vec pointer = ui_pointer(ui);
    const bool moved = state->menu.pointer_known &&
                       (pointer.x != state->menu.pointer.x || pointer.y != state->menu.pointer.y);
    for (int i = 0; moved && i < MENU_COUNT; i++) {
        if (i == state->open || !rect_contains(title_rect(state, ui, bar, i), pointer))
            continue;
        open_menu(state, i, false);
        ui_again(ui);
    }
}

static MenuChoice draw_open_menu(MenuBar *state, Ui *ui, Rect bar, const ShellActions *shell) {
    MenuChoice choice = {.owner = CHOSE_NOTHING};
    ui_begin_layer(ui, MENU_LAYER);
    follow_pointer_along_titles(state, ui, bar);
    if (ui_area(ui, "outside", ui->screen, 0).pressed)
        menu_bar_close(state);
    take_keys(state, ui);

    MenuModel model = menu_model_build(shell, TITLES[state->open]);
    const MenuItem *items = model.items.items;
    const Rect rect =
        menu_place(ui, items, model.count, title_rect(state, ui, bar, state->open), MENU_BELOW);
    const int chosen = ui_menu(ui, &state->menu, rect, items, model.count, !state->in_submenu);
    const int selected = state->menu.selected;
    const int parent = selected >= 0 && items[selected].has_submenu ? selected : -1;
    if (parent != state->submenu_of) {
        state->submenu = (Menu){.selected = -1};
        state->submenu_of = parent;
        state->in_submenu = false;
    }
    if (chosen >= 0 && chosen == parent && ui_event(ui)->kind != EVENT_POINTER_UP)
        state->submenu.selected = 0;
    else if (chosen >= 0 && !items[chosen].has_submenu)
        choice = model.choices.items[chosen];
    if (parent >= 0)
        choice = draw_submenu(state, ui, shell, items[parent].label.text);
    if (choice.owner != CHOSE_NOTHING)
        menu_bar_close(state);
    menu_model_free(&model);
    return choice;
}

MenuChoice menu_bar_draw(MenuBar *state, Ui *ui, Rect bar, const ShellActions *shell) {
    const Rect logo = {bar.x + LOGO_MARGIN, bar.y + (bar.h - LOGO_SIDE) / 2, LOGO_SIDE, LOGO_SIDE};
    draw_rect(ui->draw, bar, ui->theme->panel);
    draw_rect(ui->draw, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, ui->theme->border);
    logo_draw(ui->draw, logo);
    state->has_edit_menu = has_edit_menu(shell);
    draw_titles(state, ui, bar);
    const MenuChoice tab = draw_tabs(ui, bar, shell);
    return state->is_open ? draw_open_menu(state, ui, bar, shell) : tab;
}
