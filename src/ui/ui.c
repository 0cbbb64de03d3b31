#include "base/hash.h"
#include "base/str.h"
#include "base/text.h"
#include "platform/system.h"
#include "ui/state.h"

#include <string.h>

static const Vec NOWHERE = {-1, -1};

void ui_init(Ui *ui, DrawList *draw) {
    *ui = (Ui){.draw = draw, .theme = theme_get(THEME_PAPER), .state = NEW(UiState)};
    ui->state->pointer = NOWHERE;
    ui->state->wake = INT64_MAX;
}

void ui_free(Ui *ui) {
    UiState *state = ui->state;
    ARRAY_FREE(&state->areas);
    ARRAY_FREE(&state->previous);
    ARRAY_FREE(&state->glides);
    ARRAY_FREE(&state->popup.items);
    buffer_free(&state->tooltip.text);
    free(state->clipboard);
    free(state);
}

static const Area *find_area(const Areas *areas, UiId id) {
    for (size_t i = 0; id && i < areas->count; i++) {
        if (areas->items[i].id == id)
            return &areas->items[i];
    }
    return NULL;
}

/* The areas of the last whole pass. */
static const Areas *settled(const UiState *state) {
    return state->in_pass ? &state->previous : &state->areas;
}
static const Area *focused_area(const UiState *state) {
    return find_area(settled(state), state->layers[state->top].focus);
}

static UiId area_at_pointer(const UiState *state, bool wheel) {
    for (size_t i = state->previous.count; i-- > 0;) {
        const Area *area = &state->previous.items[i];
        if (area->depth != state->top ||
            (wheel ? !(area->flags & AREA_WHEEL) : area->flags & AREA_WHEEL_ONLY))
            continue;
        if (rect_contains(area->rect, state->pointer))
            return area->id;
    }
    return 0;
}

static void press(UiState *state) {
    const Area *area = find_area(&state->previous, state->hot);
    const unsigned flags = area ? area->flags : 0;
    state->active = state->hot;
    state->button = state->event.button;
    state->origin = state->pointer;
    if (flags & AREA_TEXT)
        state->layers[state->top].focus = state->hot;
    else if (state->top == 0 && !(flags & AREA_KEEPS_FOCUS))
        state->layers[0].focus = 0;
}

void ui_move_pointer(Ui *ui, Vec position) {
    UiState *state = ui->state;
    state->delta = (Vec){position.x - state->pointer.x, position.y - state->pointer.y};
    state->pointer = position;
}

void ui_begin_pass(Ui *ui, const Event *event) {
    UiState *state = ui->state;
    const Areas older = state->previous;
    state->previous = state->areas;
    state->areas = older;
    state->areas.count = 0;
    state->event = event ? *event : (Event){.kind = EVENT_NONE};
    state->taken = state->again = false;
    state->in_pass = true;
    state->depth = 0;
    state->cursor = CURSOR_ARROW;
    state->wake = INT64_MAX;
    state->popup.owner_seen = false;
    buffer_clear(&state->tooltip.text);

    const EventKind kind = state->event.kind;
    if (kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_DOWN || kind == EVENT_POINTER_UP) {
        ui_move_pointer(ui, state->event.position);
    }
    if (kind == EVENT_POINTER_LEAVE && !state->active)
        state->pointer = NOWHERE;
    if (kind == EVENT_POINTER_DOWN && state->active)
        state->taken = true; /* a second button */
    state->hot = area_at_pointer(state, false);
    state->wheeled = area_at_pointer(state, true);
    if (kind == EVENT_POINTER_DOWN && !state->active)
        press(state);
}

static bool is_release(const UiState *state) {
    return (state->event.kind == EVENT_POINTER_UP && state->event.button == state->button) ||
           state->event.kind == EVENT_FOCUS_LOST;
}

static void forget_what_is_gone(UiState *state) {
    for (int depth = 0; depth < MAX_LAYERS; depth++) {
        Layer *layer = &state->layers[depth];
        if (depth > state->depth)
            *layer = (Layer){0};
        if (!layer->focus_is_new && !find_area(&state->areas, layer->focus))
            layer->focus = 0;
        layer->focus_is_new = false;
    }
    if (is_release(state) || !find_area(&state->areas, state->active))
        state->active = 0;
    for (size_t i = state->glides.count; i-- > 0;) {
        if (state->glides.items[i].seen)
            state->glides.items[i].seen = false;
        else
            ARRAY_REMOVE(&state->glides, i);
    }
}

bool ui_end_pass(Ui *ui) {
    UiState *state = ui->state;
    popup_draw(ui);
    tooltip_draw(ui);
    forget_what_is_gone(state);
    state->again |= state->top != state->depth;
    state->top = state->depth;
    state->depth = 0;
    state->in_pass = false;
    state->event = (Event){.kind = EVENT_NONE};
    return state->taken;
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

static UiId id_of(const UiState *state, const char *name) {
    return hash_string(state->layers[state->depth].key, name) | 1;
}

static const Area *add_area(Ui *ui, const char *name, Rect rect, unsigned flags) {
    UiState *state = ui->state;
    const UiId base = id_of(state, name);
    UiId id = base;
    for (size_t i = 0; i < state->areas.count; i++)
        id += state->areas.items[i].name == base ? 2 : 0;
    if (flags & AREA_TEXT)
        flags |= AREA_FOCUSABLE | AREA_NO_CLICK;
    ARRAY_PUSH(&state->areas,
               (Area){id, base, rect_intersection(rect, draw_clip(ui->draw)), flags, state->depth});
    return &ARRAY_LAST(&state->areas);
}

static void follow_drag(Ui *ui, const Area *area, Touch *touch) {
    const UiState *state = ui->state;
    touch->released = is_release(state);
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
    Touch touch = {.hovered =
                       state->hot == area->id && (!state->active || state->active == area->id),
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

void ui_focus(Ui *ui, const char *name) {
    Layer *layer = &ui->state->layers[ui->state->depth];
    const UiId id = name ? id_of(ui->state, name) : 0;
    if (layer->focus != id)
        ui_again(ui);
    layer->focus = id;
    layer->focus_is_new = true;
}

bool ui_has_focus(const Ui *ui, const char *name) {
    return ui->state->layers[ui->state->depth].focus == id_of(ui->state, name);
}
bool ui_any_focus(const Ui *ui) {
    return ui->state->layers[ui->state->top].focus != 0;
}

bool ui_is_typing(const Ui *ui) {
    const Area *area = focused_area(ui->state);
    return area && area->flags & AREA_TEXT;
}

bool ui_enter_is_free(const Ui *ui) {
    const Area *area = focused_area(ui->state);
    return !area || area->flags & AREA_NO_CLICK;
}

void ui_step_focus(Ui *ui, int direction) {
    UiState *state = ui->state;
    const Areas *areas = settled(state);
    ARRAY(UiId) order = {0};
    int at = direction > 0 ? -1 : 0;
    for (unsigned last = 0; last <= AREA_LAST; last += AREA_LAST) {
        for (size_t i = 0; i < areas->count; i++) {
            const Area *area = &areas->items[i];
            if (area->depth != state->top ||
                (area->flags & (AREA_FOCUSABLE | AREA_LAST)) != (AREA_FOCUSABLE | last))
                continue;
            if (area->id == state->layers[state->top].focus)
                at = (int)order.count;
            ARRAY_PUSH(&order, area->id);
        }
    }
    const int count = (int)order.count;
    if (count > 0)
        state->layers[state->top].focus = order.items[(at + direction + count) % count];
    ARRAY_FREE(&order);
}

void ui_reset(Ui *ui) {
    ui->state->layers[0].focus = ui->state->active = ui->state->popup.owner =
        ui->state->popup.answered = 0;
}

void ui_wake_in(Ui *ui, int64_t ms) {
    if (ms < INT32_MAX)
        ui->state->wake = MIN(ui->state->wake, ui->now + MAX(ms, 0));
}

float ui_motion(Ui *ui, int64_t start, int duration_ms) {
    if (ui->reduced_motion || start == 0 || duration_ms <= 0 || ui->now - start >= duration_ms)
        return 1;
    const float left = 1 - (float)MAX(ui->now - start, 0) / (float)duration_ms;
    ui_wake_in(ui, 0);
    return 1 - left * left * left;
}

float ui_glide(Ui *ui, const char *name, float target) {
    UiState *state = ui->state;
    const UiId id = id_of(state, name);
    size_t at = 0;
    while (at < state->glides.count &&
           (state->glides.items[at].id != id || state->glides.items[at].seen))
        at++;
    if (at == state->glides.count)
        ARRAY_PUSH(&state->glides, (Glide){id, target, target});
    Glide *glide = &state->glides.items[at];
    if (glide->to != target) {
        *glide =
            (Glide){.id = id,
                    .from = lerp(glide->from, glide->to, ui_motion(ui, glide->start, MOTION_MS)),
                    .to = target,
                    .start = ui->now};
    }
    glide->seen = true;
    const float done = ui_motion(ui, glide->start, MOTION_MS);
    return done < 1 ? lerp(glide->from, glide->to, done) : target;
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
