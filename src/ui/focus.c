/* Which control of each layer has the keyboard, and the order in which Tab visits them. */
#include "ui/state.h"

/* The areas of the last whole pass. */
static const Areas *settled(const UiState *state) {
    return state->in_pass ? &state->previous : &state->areas;
}

static const Area *focused_area(const UiState *state) {
    return areas_find(settled(state), state->layers[state->top].focus);
}

void ui_focus(Ui *ui, const char *name) {
    Layer *layer = &ui->state->layers[ui->state->depth];
    const UiId id = name ? state_id_of(ui->state, name) : 0;
    if (layer->focus != id)
        ui_again(ui);
    layer->focus = id;
    layer->focus_is_new = true;
}

bool ui_has_focus(const Ui *ui, const char *name) {
    return ui->state->layers[ui->state->depth].focus == state_id_of(ui->state, name);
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

typedef ARRAY(UiId) TabOrder;

static void add_tab_stops(TabOrder *order, const UiState *state, bool last) {
    const Areas *areas = settled(state);
    for (size_t i = 0; i < areas->count; i++) {
        const Area *area = &areas->items[i];
        const bool is_stop = area->depth == state->top && area->flags & AREA_FOCUSABLE;
        const bool is_last = area->flags & AREA_LAST;
        if (is_stop && is_last == last)
            ARRAY_PUSH(order, area->id);
    }
}

void ui_step_focus(Ui *ui, int direction) {
    Layer *layer = &ui->state->layers[ui->state->top];
    TabOrder order = {0};
    add_tab_stops(&order, ui->state, false);
    add_tab_stops(&order, ui->state, true);

    /* With no focus, a step forwards reaches the first stop and a step back the last. */
    const int count = (int)order.count;
    int at = direction > 0 ? -1 : 0;
    for (int i = 0; i < count; i++) {
        if (order.items[i] == layer->focus)
            at = i;
    }
    if (count > 0)
        layer->focus = order.items[(at + direction + count) % count];
    ARRAY_FREE(&order);
}
