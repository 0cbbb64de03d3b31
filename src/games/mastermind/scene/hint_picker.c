#include "games/mastermind/scene/hint_picker.h"

#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/layout.h"
#include "ui/reason.h"

static const float LARGEST_STEP = 52;
static const float DISC_SHARE = 0.76F;

/* A bare number, since a ring would read as a mark. */
static void draw_unchosen(Ui *ui, Rect disc, int count, bool hovered) {
    if (hovered) {
        draw_disc(ui->draw, rect_center(disc), disc.w / 2, ui->theme->tint);
        ui_set_cursor(ui, CURSOR_HAND);
    }
    ui_label(ui, disc, STYLE_MUTED, ALIGN_CENTER, format_label("%d", count).text);
}

/* Returns whether it was clicked. */
static bool draw_choice(const MastermindState *state, Ui *ui, Rect slot, HintKind kind, int count) {
    const char *disabled = mastermind_action_state(state, MASTERMIND_MORE).disabled;
    const bool grey = kind == HINT_GREY;
    const int chosen = grey ? state->answer.grey : state->answer.black;
    const float side = round_to_even(fminf(slot.w, slot.h) * DISC_SHARE);
    const Rect disc = layout_center(slot, side, side);
    const Touch touch = ui_area(ui, "hint", slot, 0);
    ui_reason(ui, disabled);
    if (disabled || count != chosen) {
        draw_unchosen(ui, disc, count, !disabled && touch.hovered);
    } else {
        mastermind_draw_hint(ui, disc, kind, count, 1);
        if (grey == state->answer_grey)
            ui_focus_ring(ui, disc, side / 2);
    }
    return !disabled && touch.clicked;
}

static Move draw_choices(const MastermindState *state, Ui *ui, Rect column, HintKind kind) {
    const bool grey = kind == HINT_GREY;
    const int choices = state->round.variant.pegs + 1;
    const Rect title = cut_top(&column, CAPTION_HEIGHT, 0);
    const Rect subtitle = cut_top(&column, CAPTION_HEIGHT, SPACE_HALF);
    const float step = fminf(LARGEST_STEP, floorf(column.h / (float)choices));
    if (state->round.variant.digits) {
        ui_label(ui, subtitle, STYLE_BODY, ALIGN_CENTER, grey ? "Cows" : "Bulls");
    } else {
        ui_label(ui, title, STYLE_BODY, ALIGN_CENTER, grey ? "Wrong" : "Right");
        ui_label(ui, subtitle, STYLE_SMALL, ALIGN_CENTER, "place");
    }
    Move move = {0};
    for (int count = 0; count < choices; count++)
        if (draw_choice(state, ui, cut_top(&column, step, 0), kind, count))
            move = (Move){.kind = MOVE_SET_HINT, .grey = grey, .count = count};
    return move;
}

Move mastermind_draw_hint_picker(const MastermindState *state, Host *host, Rect rect) {
    Ui *ui = host->ui;
    Rect rest = ui_panel(ui, rect, "YOUR MARKS");
    const Rect answer = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect back = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Move black = draw_choices(state, ui, layout_column(rest, 0, 2, 0), HINT_BLACK);
    const Move grey = draw_choices(state, ui, layout_column(rest, 1, 2, 0), HINT_GREY);
    host_button(host, back, MASTERMIND_TAKE_BACK, "Take back", BUTTON_PLAIN);
    host_button(host, answer, MASTERMIND_ANSWER, NULL, BUTTON_PRIMARY);
    return move_either(black, grey);
}
