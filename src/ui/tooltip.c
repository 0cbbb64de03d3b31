#include "ui/label.h"
#include "ui/reason.h"
#include "ui/state.h"

enum { DELAY_MS = 450 };
static const float WIDEST = 320;

void ui_tooltip(Ui *ui, const char *text) {
    UiState *state = ui->state;
    if (!text || !text[0] || state->areas.count == 0 || !ui_layer_is_top(ui))
        return;
    const Area *area = &ARRAY_LAST(&state->areas);
    Tooltip *tooltip = &state->tooltip;
    const bool by_focus =
        area->id == state->layers[state->depth].focus && tooltip->text.length == 0;
    if (area->id != state->hot && !by_focus)
        return;
    buffer_clear(&tooltip->text);
    buffer_add(&tooltip->text, text);
    tooltip->anchor = area->rect;
    tooltip->wanted_by = area->id;
}

/* The pointer's control is known by its place, since a disabled one may go by another name. */
void ui_reason(Ui *ui, const char *disabled) {
    UiState *state = ui->state;
    if (state->areas.count == 0 || !ui_layer_is_top(ui))
        return;
    Tooltip *tooltip = &state->tooltip;
    const Area *area = &ARRAY_LAST(&state->areas);
    const bool pointed = area->id == state->hot;
    if (disabled) {
        const bool was_usable = pointed ? rect_contains(tooltip->usable_at_pointer, state->pointer)
                                        : area->id == tooltip->usable_at_focus;
        if (!was_usable)
            ui_tooltip(ui, disabled);
        return;
    }
    if (pointed)
        tooltip->usable_at_pointer = area->rect;
    if (area->id == state->layers[state->depth].focus)
        tooltip->usable_at_focus = area->id;
}

/* Whoever tries a disabled control is told why at once, but not for the second half of the double
 * click that disabled it. */
Touch control_area(Ui *ui, const char *name, Rect rect, unsigned flags, const char *disabled) {
    const Touch touch = ui_area(ui, name, rect, flags);
    Tooltip *tooltip = &ui->state->tooltip;
    if (disabled && touch.clicked && touch.clicks < 2) {
        tooltip->usable_at_pointer = (Rect){0};
        tooltip->usable_at_focus = 0;
        tooltip->id = ARRAY_LAST(&ui->state->areas).id;
        tooltip->since = ui->now - DELAY_MS;
    }
    ui_reason(ui, disabled);
    if (!disabled)
        return touch;
    return (Touch){.focused = touch.focused};
}

static void forget_controls_left(UiState *state) {
    Tooltip *tooltip = &state->tooltip;
    if (!rect_contains(tooltip->usable_at_pointer, state->pointer))
        tooltip->usable_at_pointer = (Rect){0};
    if (tooltip->usable_at_focus != state->layers[state->top].focus)
        tooltip->usable_at_focus = 0;
}

void tooltip_draw(Ui *ui) {
    Tooltip *tooltip = &ui->state->tooltip;
    const UiId wanted_by = tooltip->text.length > 0 ? tooltip->wanted_by : 0;
    forget_controls_left(ui->state);
    if (tooltip->id != wanted_by)
        tooltip->since = ui->now;
    tooltip->id = wanted_by;
    if (!wanted_by || ui->state->active)
        return;
    if (ui->now < tooltip->since + DELAY_MS) {
        ui_wake_in(ui, tooltip->since + DELAY_MS - ui->now);
        return;
    }
    const char *text = buffer_text(&tooltip->text);
    const float width = fminf(ceilf(ui_text_width(ui, STYLE_SMALL, text)) + 1, WIDEST);
    const float height = ui_paragraph_height(ui, width, STYLE_SMALL, text);
    Rect box = rect_around(rect_center(tooltip->anchor), width + 2 * SPACE, height + SPACE);
    box.x = fmaxf(SPACE, fminf(box.x, ui->screen.w - SPACE - box.w));
    box.y = rect_bottom(tooltip->anchor) + SPACE_HALF;
    if (rect_bottom(box) > ui->screen.h - SPACE)
        box.y = fmaxf(SPACE, tooltip->anchor.y - SPACE_HALF - box.h);
    draw_round(ui->draw, box, SPACE_HALF, ui->theme->ink);
    ui_paragraph(ui, (Rect){box.x + SPACE, box.y + SPACE_HALF, width, height}, STYLE_SMALL,
                 ALIGN_LEFT, ui->theme->panel, text);
}
