#include "games/mastermind/scene/palette_view.h"

#include "games/mastermind/scene/actions.h"
#include "ui/reason.h"

/* The colours are a little larger than the board's pegs. */
static const float STEP_PER_PITCH = 1.31F;
static const float LARGEST_STEP = 96;
static const float TILE_SHARE = 0.82F;
static const float DISABLED_STRENGTH = 0.35F;
static const float CURSOR_SIZE = 10;
static const float CURSOR_GAP = 12;

/* The colours' tiles, from the top of `room` down. */
typedef struct {
    Rect room;
    float step;
    float side;
} Column;

static Column fit_column(const Ui *ui, const MastermindLayout *layout, Rect room) {
    const float wanted = CLAMP(layout->pitch * STEP_PER_PITCH, LARGEST_STEP / 2, LARGEST_STEP);
    const float available = room.h / (float)layout->variant.colors;
    const float step = draw_floor(ui->draw, fminf(wanted, available));
    return (Column){.room = room, .step = step, .side = round_to_even(step * TILE_SHARE)};
}

static Rect slot_rect(const Column *column, float index) {
    const Rect room = column->room;
    return (Rect){room.x, room.y + index * column->step, room.w, column->step};
}

static Rect tile_rect(const Column *column, float index) {
    return layout_center(slot_rect(column, index), column->side, column->side);
}

static Move draw_color(const MastermindState *state, Host *host, const Column *column, int color,
                       PegDrag *drag) {
    Ui *ui = host->ui;
    const Variant variant = state->round.variant;
    const int action = mastermind_pick_action(variant, color);
    const Rect slot = slot_rect(column, (float)color);
    const Touch touch = ui_area(ui, MASTERMIND_ACTIONS[action].label, slot, 0);
    Rect tile = tile_rect(column, (float)color);

    /* Not the colour's own action, which a full row disables: it can still be dragged then. */
    const char *disabled = mastermind_action_state(state, MASTERMIND_NEXT).disabled;
    ui_reason(ui, disabled);
    if (disabled) {
        mastermind_draw_peg(ui, variant.digits, tile, color, DISABLED_STRENGTH);
        return (Move){0};
    }
    if (touch.hovered) {
        const float inset = touch.held ? 1 : -2;
        tile = rect_inset(tile, inset, inset);
    }
    if (round_is_crossed(&state->round, color))
        mastermind_draw_crossed_peg(ui, variant.digits, tile, color);
    else
        mastermind_draw_peg(ui, variant.digits, tile, color, 1);

    if (touch.clicked)
        host_trigger(host, action);
    const PegSource source = {
        .color = color,
        .frame = NO_FRAME,
        .on_click = {.kind = MOVE_DISMISS},
        .on_right_click = {.kind = MOVE_CROSS_OUT, .color = color},
    };
    return mastermind_follow_peg(drag, ui, &touch, &source);
}

static void draw_cursor(Ui *ui, const Column *column, int color) {
    const Rect tile = tile_rect(column, ui_glide(ui, "mastermind.cursor", (float)color));
    const Vec center = {rect_right(tile) + CURSOR_GAP, rect_center(tile).y};
    ui_chevron(ui, center, CURSOR_SIZE, 1, 0, ui->theme->accent);
}

/* With a short row the button looks disabled, but a click still gets the answer that Enter gets,
 * unless it is the second of a double click that has just handed the row in. */
static void draw_guess_button(const MastermindState *state, Host *host, Rect rect, bool in_play) {
    Ui *ui = host->ui;
    const int action = (int)mastermind_submit_action(&state->round);
    const char *refusal = in_play ? mastermind_why_row_refused(&state->round) : NULL;
    if (!refusal) {
        host_button(host, rect, action, NULL, in_play ? BUTTON_PRIMARY : BUTTON_PLAIN);
        return;
    }
    const char *label = mastermind_action_state(state, action).label;
    ui_button(ui, rect, label ? label : MASTERMIND_ACTIONS[action].label, BUTTON_PLAIN, refusal);
    const Touch touch = ui_area(ui, "short row", rect, 0);
    if (touch.clicked && touch.clicks < 2)
        host_trigger(host, action);
    ui_reason(ui, refusal);
}

Move mastermind_draw_palette(const MastermindState *state, Host *host,
                             const MastermindLayout *layout, PegDrag *drag) {
    Ui *ui = host->ui;
    const bool in_play = round_state(&state->round) == ROUND_PLAYING && !state->paused;
    Rect rest = ui_panel(ui, layout->palette, layout->variant.digits ? "DIGITS" : "COLORS");
    const Rect guess = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect clear = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Column column = fit_column(ui, layout, rest);
    Move move = {0};
    for (int color = 0; color < layout->variant.colors; color++)
        move = move_either(move, draw_color(state, host, &column, color, drag));
    if (in_play)
        draw_cursor(ui, &column, state->cursor);
    host_button(host, clear, MASTERMIND_CLEAR, NULL, BUTTON_PLAIN);
    draw_guess_button(state, host, guess, in_play);
    return move;
}
