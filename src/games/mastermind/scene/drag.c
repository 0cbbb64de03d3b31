#include "games/mastermind/scene/drag.h"

#include "games/mastermind/scene/moves.h"

static const float SLOP = 6; /* a click may move this far */

/* A drop may miss the row by half its height. */
static int frame_at(const MastermindLayout *layout, const Round *round, Vec at) {
    const Rect row = mastermind_current_rect(layout, round);
    for (int frame = 0; frame < round->variant.pegs; frame++) {
        const Vec center = rect_center(mastermind_frame_rect(layout, row, frame));
        if (rect_contains(rect_around(center, layout->peg_step, layout->pitch + layout->pitch / 2),
                          at))
            return frame;
    }
    return NO_FRAME;
}

static void drop(MastermindScene *scene, int color, int from, int to) {
    if (from == NO_FRAME)
        mastermind_put(scene, to, color);
    else if (to == NO_FRAME)
        mastermind_put(scene, from, FRAME_EMPTY);
    else
        mastermind_swap(scene, from, to);
}

Gesture mastermind_follow_peg(MastermindScene *scene, Ui *ui, const MastermindLayout *layout,
                              const Touch *touch, int color, int frame) {
    if (touch->hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch->pressed && touch->button == POINTER_RIGHT) {
        mastermind_before_move(scene);
        return GESTURE_RIGHT_CLICK;
    }
    if (touch->button != POINTER_LEFT || !(touch->held || touch->released))
        return GESTURE_NONE;
    const bool dragged = color != FRAME_EMPTY && hypotf(touch->pointer.x - touch->origin.x,
                                                        touch->pointer.y - touch->origin.y) > SLOP;
    if (touch->held && dragged)
        scene->drag = (MastermindDrag){.active = true, .color = color, .at = touch->pointer};
    if (touch->held)
        return dragged ? GESTURE_DRAGGING : GESTURE_NONE;
    if (ui_event(ui)->kind == EVENT_FOCUS_LOST)
        return GESTURE_NONE;
    mastermind_before_move(scene);
    if (touch->clicked)
        return GESTURE_CLICK;
    if (dragged)
        drop(scene, color, frame, frame_at(layout, &scene->state.round, touch->pointer));
    return GESTURE_NONE;
}

void mastermind_draw_drag(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const MastermindDrag *drag = &scene->drag;
    if (!drag->active)
        return;
    const int frame = frame_at(layout, &scene->state.round, drag->at);
    if (frame != NO_FRAME) {
        const Rect row = mastermind_current_rect(layout, &scene->state.round);
        ui_focus_ring(ui, mastermind_frame_rect(layout, row, frame), layout->peg * PEG_ROUNDNESS);
    }
    const Rect peg = rect_around(drag->at, layout->peg, layout->peg);
    ui_shadow(ui, peg, layout->peg * PEG_ROUNDNESS);
    mastermind_draw_peg(ui, peg, drag->color, 1);
    ui_set_cursor(ui, CURSOR_MOVE);
}
