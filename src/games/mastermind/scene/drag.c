#include "games/mastermind/scene/drag.h"

#include "ui/widgets.h"

static const float SLOP = 6; /* a click may move this far */

PegDrag mastermind_drag_for(const MastermindLayout *layout, const Round *round) {
    return (PegDrag){.layout = layout, .row = mastermind_current_rect(layout, round)};
}

/* A drop may miss the row by a quarter of its height, above or below. */
static int frame_at(const PegDrag *drag, Vec at) {
    const MastermindLayout *layout = drag->layout;
    const float height = layout->pitch + layout->pitch / 2;
    for (int frame = 0; frame < layout->variant.pegs; frame++) {
        const Vec center = rect_center(mastermind_frame_rect(layout, drag->row, frame));
        if (rect_contains(rect_around(center, layout->peg_step, height), at))
            return frame;
    }
    return NO_FRAME;
}

static Move drop(const PegSource *source, int to) {
    if (source->frame == NO_FRAME)
        return (Move){.kind = MOVE_PUT, .frame = to, .color = source->color};
    if (to == NO_FRAME)
        return (Move){.kind = MOVE_PUT, .frame = source->frame, .color = FRAME_EMPTY};
    return (Move){.kind = MOVE_SWAP, .from = source->frame, .frame = to};
}

static bool has_travelled(const Touch *touch) {
    return hypotf(touch->pointer.x - touch->origin.x, touch->pointer.y - touch->origin.y) > SLOP;
}

Move mastermind_follow_peg(PegDrag *drag, Ui *ui, const Touch *touch, const PegSource *source) {
    if (touch->hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch->pressed && touch->button == POINTER_RIGHT)
        return source->on_right_click;
    if (touch->button != POINTER_LEFT)
        return (Move){0};

    const bool dragged = source->color != FRAME_EMPTY && has_travelled(touch);
    if (touch->held && dragged) {
        drag->active = true;
        drag->color = source->color;
        drag->from = source->frame;
        drag->at = touch->pointer;
    }
    if (touch->held || !touch->released || ui_event(ui)->kind == EVENT_FOCUS_LOST)
        return (Move){0};
    if (touch->clicked)
        return source->on_click;
    if (dragged)
        return drop(source, frame_at(drag, touch->pointer));
    return (Move){.kind = MOVE_DISMISS};
}

void mastermind_draw_drag(const PegDrag *drag, Ui *ui) {
    if (!drag->active)
        return;
    const MastermindLayout *layout = drag->layout;
    const float radius = layout->peg * PEG_ROUNDNESS;
    const int frame = frame_at(drag, drag->at);
    if (frame != NO_FRAME)
        ui_focus_ring(ui, mastermind_frame_rect(layout, drag->row, frame), radius);
    const Rect peg = rect_around(drag->at, layout->peg, layout->peg);
    ui_shadow(ui, peg, radius);
    mastermind_draw_peg(ui, drag->layout->variant.digits, peg, drag->color, 1);
    ui_set_cursor(ui, CURSOR_MOVE);
}
