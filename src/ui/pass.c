#include "ui/pass.h"

#include "ui/state.h"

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
    buffer_free(&state->composition.text);
    free(state->clipboard);
    free(state);
}

/* This pass's areas are not known yet, so those of the last one decide, the topmost first. */
static UiId area_at_pointer(const UiState *state, bool wheel) {
    for (size_t i = state->previous.count; i-- > 0;) {
        const Area *area = &state->previous.items[i];
        const bool takes_it = wheel ? area->flags & AREA_WHEEL : !(area->flags & AREA_WHEEL_ONLY);
        if (takes_it && area->depth == state->top && rect_contains(area->rect, state->pointer))
            return area->id;
    }
    return 0;
}

static void press(UiState *state) {
    const Area *area = areas_find(&state->previous, state->hot);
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
    state->taken = false;
    state->again = false;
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

static void forget_what_is_gone(UiState *state) {
    for (int depth = 0; depth < MAX_LAYERS; depth++) {
        Layer *layer = &state->layers[depth];
        if (depth > state->depth)
            *layer = (Layer){0};
        if (!layer->focus_is_new && !areas_find(&state->areas, layer->focus))
            layer->focus = 0;
        layer->focus_is_new = false;
    }
    if (state_is_release(state) || !areas_find(&state->areas, state->active))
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
    /* So the window tells the input method again, even if typing goes on at the same place. */
    if (!ui_is_typing(ui))
        state->caret = (Rect){0};
    state->event = (Event){.kind = EVENT_NONE};
    return state->taken;
}
