/* The controls that choose among values: segments, drop-down and stepper. */
#include "ui/art.h"
#include "ui/state.h"
#include "ui/widgets.h"

static const float CHEVRON_SIZE = 10;
static const float TEXT_PADDING = 12;
static const float STEP_BUTTON_SHARE = 0.25F;

static int step_by_keys(Ui *ui, const Touch *touch, const char *disabled) {
    if (!touch->focused || disabled)
        return 0;
    return (int)ui_take_key(ui, KEY_RIGHT) - (int)ui_take_key(ui, KEY_LEFT);
}

static bool choose(int *chosen, int wanted, int low, int high) {
    if (wanted == *chosen || wanted < low || wanted > high)
        return false;
    *chosen = wanted;
    return true;
}

bool ui_segments(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                 int *chosen, const char *disabled) {
    const Theme *theme = ui->theme;
    const Touch touch = control_area(ui, name, rect, AREA_FOCUSABLE | AREA_NO_CLICK, disabled);
    const int pointed =
        touch.hovered ? (int)((touch.pointer.x - rect.x) / rect.w * (float)count) : -1;
    const int wanted = touch.clicked ? pointed : *chosen + step_by_keys(ui, &touch, disabled);
    const bool changed = choose(chosen, wanted, 0, count - 1);

    const Rect inside = rect_inset(rect, 2, 2);
    const Rect first = layout_column(inside, 0, count, 0);
    draw_round(ui->draw, rect, CONTROL_RADIUS, theme->sunken);
    if (*chosen >= 0) {
        const Rect thumb = rect_moved(first, first.w * ui_glide(ui, name, (float)*chosen), 0);
        draw_round(ui->draw, thumb, CONTROL_RADIUS - 2, theme->dark ? theme->tint : theme->panel);
        draw_outline(ui->draw, thumb, CONTROL_RADIUS - 2, 1, theme->border);
    }
    for (int i = 0; i < count; i++) {
        const Font font = {.face = i == *chosen ? FACE_BOLD : FACE_REGULAR,
                           .size = ui_font(STYLE_BODY).size - 1};
        const bool is_lit = i == *chosen || i == pointed;
        const Color color = is_lit || disabled ? control_ink(ui, disabled) : theme->muted;
        const Rect segment = rect_inset(layout_column(inside, i, count, 0), 2, 0);
        ui_label_font(ui, segment, font, ALIGN_CENTER, color, choices[i]);
    }
    if (touch.focused)
        ui_focus_ring(ui, rect, CONTROL_RADIUS);
    return changed;
}

static void open_popup(Popup *popup, UiId owner, const char *const *choices, int count,
                       int chosen) {
    popup->owner = owner;
    popup->menu = (Menu){.selected = chosen, .reveal = true};
    popup->items.count = 0;
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&popup->items,
                   (MenuItem){.label = format_label("%s", choices[i]), .checked = i == chosen});
    }
}

bool ui_dropdown(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                 int *chosen, const char *disabled) {
    Popup *popup = &ui->state->popup;
    const Touch touch = control_area(ui, name, rect, AREA_FOCUSABLE, disabled);
    const UiId id = ARRAY_LAST(&ui->state->areas).id;
    int wanted = *chosen + step_by_keys(ui, &touch, disabled);
    if (popup->answered == id) {
        wanted = popup->answer;
        popup->answered = 0;
        ui_again(ui);
    }
    const bool changed = choose(chosen, wanted, 0, count - 1);
    if (touch.clicked)
        open_popup(popup, id, choices, count, *chosen);
    if (popup->owner == id) {
        popup->owner_seen = true;
        popup->anchor = rect;
    }

    control_frame(ui, rect, &touch, true);
    Rect inside = rect_inset(rect, TEXT_PADDING, 0);
    ui_chevron(ui, rect_center(cut_right(&inside, SPACE_GAP, SPACE_HALF)), CHEVRON_SIZE, 0, 1,
               disabled ? control_ink(ui, disabled) : ui->theme->muted);
    if (*chosen >= 0 && *chosen < count) {
        ui_label_colored(ui, inside, STYLE_BODY, ALIGN_LEFT, control_ink(ui, disabled),
                         choices[*chosen]);
    }
    return changed;
}

void popup_draw(Ui *ui) {
    Popup *popup = &ui->state->popup;
    if (!popup->owner_seen)
        popup->owner = 0;
    if (!popup->owner)
        return;
    ui_begin_layer(ui, popup->owner);
    const bool dismissed = ui_area(ui, "outside", ui->screen, 0).pressed ||
                           ui_take_key(ui, KEY_ESCAPE) || ui_take_key(ui, KEY_TAB);
    const int count = (int)popup->items.count;
    const Rect rect = menu_place(ui, popup->items.items, count, popup->anchor, MENU_BELOW);
    const int answer = ui_menu(ui, &popup->menu, rect, popup->items.items, count, true);
    if (answer >= 0) {
        popup->answered = popup->owner;
        popup->answer = answer;
    }
    if (answer >= 0 || dismissed)
        popup->owner = 0;
}

/* Digits add up for as long as the number stays in range; one that is still too small shows but
 * does not count yet. */
static int type_number(Ui *ui, UiId id, int value, int high) {
    Typed *typed = &ui->state->typed;
    const Event *event = ui_event(ui);
    const Key key = event->kind == EVENT_KEY_DOWN ? event->key & ~(Key)KEY_SHIFT : KEY_NONE;
    if (key >= '0' && key <= '9') {
        const int digit = (int)(key - '0');
        const int64_t longer = typed->id == id ? (int64_t)typed->value * DECIMAL + digit : digit;
        *typed = (Typed){.id = id, .value = longer <= high ? (int)longer : digit};
    } else if (key == KEY_BACKSPACE) {
        *typed = (Typed){.id = id, .value = (typed->id == id ? typed->value : value) / DECIMAL};
    } else {
        return value;
    }
    ui_take_event(ui);
    return typed->value;
}

static bool step_button(Ui *ui, Rect rect, int sign, const char *disabled) {
    const float arm = 5;
    const Touch touch = control_area(ui, sign > 0 ? "more" : "less", rect, 0, disabled);
    const Vec at = rect_center(rect);
    control_frame(ui, rect, &touch, false);
    const Color ink = control_ink(ui, disabled);
    draw_line(ui->draw, (Vec){at.x - arm, at.y}, (Vec){at.x + arm, at.y}, 2, ink);
    if (sign > 0)
        draw_line(ui->draw, (Vec){at.x, at.y - arm}, (Vec){at.x, at.y + arm}, 2, ink);
    return touch.clicked;
}

bool ui_stepper(Ui *ui, Rect rect, const char *name, int *value, int low, int high,
                const char *disabled) {
    Typed *typed = &ui->state->typed;
    const Touch touch = control_area(ui, name, rect, AREA_FOCUSABLE | AREA_NO_CLICK, disabled);
    const UiId id = ARRAY_LAST(&ui->state->areas).id;
    control_frame(ui, rect, &(Touch){.focused = touch.focused}, true);
    Rect inside = rect_inset(rect, 2, 2);
    const float side = fminf(inside.h, inside.w * STEP_BUTTON_SHARE);
    const char *no_less = disabled || *value > low ? disabled : "This is the least";
    const char *no_more = disabled || *value < high ? disabled : "This is the most";
    int step = step_by_keys(ui, &touch, disabled);
    step -= step_button(ui, cut_left(&inside, side, 0), -1, no_less);
    step += step_button(ui, cut_right(&inside, side, 0), 1, no_more);
    if (touch.pressed)
        ui_focus(ui, name);
    if (typed->id == id && (step || !touch.focused))
        typed->id = 0;

    const int entered = touch.focused && !disabled ? type_number(ui, id, *value, high) : *value;
    const int wanted = entered + step;
    const bool changed = wanted != *value && choose(value, CLAMP(wanted, low, high), low, high);
    const int shown = typed->id == id ? typed->value : *value;
    const Color ink = shown == *value ? control_ink(ui, disabled) : ui->theme->bad;
    ui_label_colored(ui, inside, STYLE_NUMBER, ALIGN_CENTER, ink, format_count(shown).text);
    return changed;
}
