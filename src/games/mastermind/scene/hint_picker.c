#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/views.h"

static const float LARGEST_STEP = 52;
static const float DISC_SHARE = 0.76F;

static void draw_choice(MastermindScene *scene, Ui *ui, Rect slot, HintKind kind, int count,
                        const char *disabled) {
    const MastermindState *state = &scene->state;
    const bool grey = kind == HINT_GREY;
    const float side = 2 * roundf(fminf(slot.w, slot.h) * DISC_SHARE / 2);
    const Rect disc = layout_center(slot, side, side);
    const Touch touch = ui_area(ui, "hint", slot, 0);
    ui_tooltip(ui, disabled);
    if (!disabled && touch.clicked) {
        mastermind_before_move(scene);
        mastermind_set_hint(scene, grey, count);
    }
    if (!disabled && count == (grey ? state->answer.grey : state->answer.black)) {
        mastermind_draw_hint(ui, disc, kind, count, 1);
        if (grey == state->answer_grey)
            ui_focus_ring(ui, disc, side / 2);
        return;
    }
    const bool lit = !disabled && touch.hovered;
    if (lit) {
        draw_disc(ui->draw, rect_center(disc), side / 2, ui->theme->tint);
        ui_set_cursor(ui, CURSOR_HAND);
    }
    draw_ring(ui->draw, rect_center(disc), side / 2, 1, lit ? ui->theme->muted : ui->theme->border);
    ui_label(ui, disc, STYLE_MUTED, ALIGN_CENTER, format_label("%d", count).text);
}

void mastermind_draw_hint_picker(MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    static const char *const TITLES[] = {[HINT_BLACK] = "Black", [HINT_GREY] = "Grey"};
    Host *host = scene->base.host;
    const char *disabled = mastermind_action_state(&scene->base, MASTERMIND_MORE).disabled;
    Rect rest = ui_panel(ui, layout->palette, "YOUR HINTS");
    const Rect answer = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect back = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    for (int kind = 0; kind < COUNT_OF(TITLES); kind++) {
        Rect column = layout_column(rest, kind, 2, 0);
        ui_label(ui, cut_top(&column, ROW_HEIGHT, 0), STYLE_BODY, ALIGN_CENTER, TITLES[kind]);
        const float step =
            fminf(LARGEST_STEP, floorf(column.h / (float)(layout->variant.pegs + 1)));
        for (int count = 0; count <= layout->variant.pegs; count++)
            draw_choice(scene, ui, cut_top(&column, step, 0), (HintKind)kind, count, disabled);
    }
    host_button(host, back, MASTERMIND_TAKE_BACK, "Take back", BUTTON_PLAIN);
    host_button(host, answer, MASTERMIND_ANSWER, NULL, BUTTON_PRIMARY);
}
