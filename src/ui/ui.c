/* Areas, events and layers: what every control is built on. It calls no control. */
#include "base/hash.h"
#include "base/str.h"
#include "base/text.h"
#include "platform/system.h"
#include "ui/state.h"

#include <string.h>

const Area *areas_find(const Areas *areas, UiId id) {
    for (size_t i = 0; id && i < areas->count; i++) {
        if (areas->items[i].id == id)
            return &areas->items[i];
    }
    return NULL;
}

bool state_is_release(const UiState *state) {
    return (state->event.kind == EVENT_POINTER_UP && state->event.button == state->button) ||
           state->event.kind == EVENT_FOCUS_LOST;
}

bool ui_begin_layer(Ui *ui, uint64_t key) {
    UiState *state = ui->state;
    state->depth = MIN(state->depth + 1, MAX_LAYERS - 1);
    Layer *layer = &state->layers[state->depth];
    state->cursor = CURSOR_ARROW;
    if (layer->key == key)
        return false;
    *layer = (Layer){.key = key};
    return true;
}

bool ui_layer_is_top(const Ui *ui) {
    return ui->state->depth == ui->state->top;
}

/* The lowest bit is set, so that no id is 0. */
UiId state_id_of(const UiState *state, const char *name) {
    return hash_string(state->layers[state->depth].key, name) | 1;
}

/* Equal names are numbered in steps of two, which keeps the lowest bit set. */
static const Area *add_area(Ui *ui, const char *name, Rect rect, unsigned flags) {
    UiState *state = ui->state;
    const UiId base = state_id_of(state, name);
    UiId id = base;
    for (size_t i = 0; i < state->areas.count; i++)
        id += state->areas.items[i].name == base ? 2 : 0;
    if (flags & AREA_TEXT)
        flags |= AREA_FOCUSABLE | AREA_NO_CLICK;
    const Area area = {
        .id = id,
        .name = base,
        .rect = rect_intersection(rect, draw_clip(ui->draw)),
        .flags = flags,
        .depth = state->depth,
    };
    ARRAY_PUSH(&state->areas, area);
    return &ARRAY_LAST(&state->areas);
}

static void follow_drag(Ui *ui, const Area *area, Touch *touch) {
    const UiState *state = ui->state;
    touch->released = state_is_release(state);
    touch->held = !touch->released;
    touch->pressed = ui_event(ui)->kind == EVENT_POINTER_DOWN;
    touch->moved = state->event.kind == EVENT_POINTER_MOVE;
    touch->clicked = touch->released && state->event.kind == EVENT_POINTER_UP &&
                     state->button == POINTER_LEFT && state->hot == area->id;
    touch->button = state->button;
    touch->clicks = state->event.clicks;
    if (touch->moved)
        touch->delta = state->delta;
    if (touch->pressed)
        ui_take_event(ui);
}

Touch ui_area(Ui *ui, const char *name, Rect rect, unsigned flags) {
    const UiState *state = ui->state;
    const Area *area = add_area(ui, name, rect, flags);
    const bool other_is_held = state->active && state->active != area->id;
    Touch touch = {.hovered = state->hot == area->id && !other_is_held,
                   .focused = ui_layer_is_top(ui) && state->layers[state->depth].focus == area->id,
                   .modifiers = state->event.key & ~(Key)KEY_CODE_MASK,
                   .pointer = state->pointer,
                   .origin = state->origin};
    if (state->active == area->id)
        follow_drag(ui, area, &touch);
    if (state->wheeled == area->id && ui_event(ui)->kind == EVENT_WHEEL) {
        touch.wheel = state->event.wheel;
        ui_take_event(ui);
    }
    if (touch.focused && !(area->flags & AREA_NO_CLICK) &&
        (ui_take_key(ui, KEY_ENTER) || ui_take_key(ui, KEY_SPACE))) {
        touch.clicked = !state->event.repeat;
    }
    if (flags & AREA_TEXT && (touch.hovered || touch.held))
        ui_set_cursor(ui, CURSOR_TEXT);
    return touch;
}

const Event *ui_event(const Ui *ui) {
    static const Event NONE = {.kind = EVENT_NONE};
    return ui->state->taken || !ui_layer_is_top(ui) ? &NONE : &ui->state->event;
}

void ui_take_event(Ui *ui) {
    ui->state->taken = true;
}

bool ui_take_key(Ui *ui, Key key) {
    const Event *event = ui_event(ui);
    if (event->kind != EVENT_KEY_DOWN || event->key != key)
        return false;
    ui_take_event(ui);
    return true;
}

void ui_reset(Ui *ui) {
    UiState *state = ui->state;
    state->layers[0].focus = 0;
    state->active = 0;
    state->popup.owner = 0;
    state->popup.answered = 0;
}

void ui_again(Ui *ui) {
    ui->state->again = true;
}

bool ui_wants_again(const Ui *ui) {
    return ui->state->again;
}

bool ui_is_dragging(const Ui *ui) {
    return ui->state->active != 0;
}

bool ui_has_popup(const Ui *ui) {
    return ui->state->popup.owner != 0;
}

int64_t ui_wake_time(const Ui *ui) {
    return ui->state->wake;
}

Vec ui_pointer(const Ui *ui) {
    return ui->state->pointer;
}

Cursor ui_cursor(const Ui *ui) {
    return ui->state->cursor;
}

Rect ui_caret(const Ui *ui) {
    return ui->state->caret;
}

void ui_set_cursor(Ui *ui, Cursor cursor) {
    ui->state->cursor = cursor;
}

void ui_set_caret(Ui *ui, Rect caret) {
    ui->state->caret = caret;
}

const char *ui_clipboard(Ui *ui) {
    char *raw = system_clipboard();
    Text text;
    if (raw) {
        free(ui->state->clipboard);
        ui->state->clipboard = text_adopt(raw, strlen(raw), &text, NULL) ? text.chars : NULL;
    }
    return ui->state->clipboard ? ui->state->clipboard : "";
}

void ui_set_clipboard(Ui *ui, const char *text) {
    char *copy = string_copy(text);
    free(ui->state->clipboard);
    ui->state->clipboard = copy;
    system_set_clipboard(copy);
}
