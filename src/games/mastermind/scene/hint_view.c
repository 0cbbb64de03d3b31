#include "games/mastermind/scene/hint_view.h"

#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/pieces.h"

static const float SWITCH_WIDTH = 104;
static const float BACK_WIDTH = 64;
static const float HIDE_WIDTH = 52;
static const float WORDS_HEIGHT = 112;
static const float NOTE_PEG = 17;
static const float NOTE_GAP = 2;
static const float NOTE_LABEL_WIDTH = 45;
static const float NOTE_DOT = 1.5F;

ActionState mastermind_hint_action_state(const Hinter *hinter, const Round *round, int action,
                                         ActionState state) {
    const bool open = hinter_is_open(hinter, round);
    const Hint *hint = hinter_hint(hinter, round);
    if (state.disabled)
        return state;
    if (action == MASTERMIND_HINT && open)
        state.label = "Next step";
    if (action == MASTERMIND_HINT && hint && hint->number == 0)
        state.disabled = hint->ends_puzzle ? "One more step would give the code away."
                                           : "Nothing more follows until you guess again.";
    if (action == MASTERMIND_HINT_BACK && hinter->shown == 0)
        state.disabled = "There is no step before this one.";
    if ((action == MASTERMIND_HINT_BACK || action == MASTERMIND_HINT_HIDE) && !open)
        state.disabled = "No hint is showing.";
    return state;
}

void mastermind_draw_hint_offer(Host *host, bool coach_on, bool with_coach, Rect *column) {
    Ui *ui = host->ui;
    Rect rest = ui_panel(ui, cut_top(column, CONTROL_HEIGHT + 2 * SPACE_GAP, SPACE_GAP), NULL);
    const Rect toggle = with_coach ? cut_right(&rest, SWITCH_WIDTH, SPACE_GAP) : (Rect){0};
    host_button(host, rest, MASTERMIND_HINT, NULL, BUTTON_PLAIN);
    if (!with_coach)
        return;
    if (ui_toggle(ui, toggle, "Coach", &coach_on, NULL))
        host_trigger(host, MASTERMIND_COACH);
    ui_tooltip(ui, MASTERMIND_COACH_TIP);
}

/* Each colour keeps its column. One that is not in the set is a dot. */
static void draw_note(Ui *ui, Rect line, Variant variant, const char *label, uint64_t colors) {
    ui_label(ui, cut_left(&line, NOTE_LABEL_WIDTH, NOTE_GAP), STYLE_SMALL, ALIGN_LEFT, label);
    for (int color = 0; color < variant.colors; color++) {
        const Rect peg = cut_left(&line, NOTE_PEG, NOTE_GAP);
        if (colors & claim_color(color))
            mastermind_draw_peg(ui, variant.digits, peg, color, 1);
        else
            draw_disc(ui->draw, rect_center(peg), NOTE_DOT, ui->theme->border);
    }
}

static float notes_height(Variant variant) {
    return CAPTION_HEIGHT + SPACE_HALF + (float)(variant.pegs + 1) * (NOTE_PEG + NOTE_GAP);
}

/* What the steps so far add up to, as a player would pencil it in. */
static void draw_notes(Ui *ui, Rect rest, Variant variant, Facts known) {
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT,
             "STILL POSSIBLE");
    for (int place = 0; place < variant.pegs; place++)
        draw_note(ui, cut_top(&rest, NOTE_PEG, NOTE_GAP), variant,
                  format_label("Place %d", place + 1).text, claim_level(place) & ~known.no.at);
    draw_note(ui, cut_top(&rest, NOTE_PEG, NOTE_GAP), variant, "In code", known.yes.has);
}

static Label title_of(const Hint *hint) {
    if (hint && hint->number > 0)
        return format_label("STEP %d", hint->number);
    return format_label("%s", hint && hint->ends_puzzle ? "THE REST IS YOURS" : "HINT");
}

static Rect below_the_rows(const MastermindLayout *layout) {
    const float top = rect_bottom(layout->rows);
    return (Rect){layout->board.x, top, layout->board.w, layout->secret_row.y - SPACE_GAP - top};
}

bool mastermind_board_has_room_for_notes(const MastermindLayout *layout) {
    return below_the_rows(layout).h >= notes_height(layout->variant);
}

void mastermind_draw_notes_on_board(const Hint *hint, const MastermindLayout *layout, Ui *ui) {
    const Variant variant = layout->variant;
    const float width = NOTE_LABEL_WIDTH + (float)variant.colors * (NOTE_PEG + NOTE_GAP);
    Rect room = below_the_rows(layout);
    room = cut_bottom(&room, notes_height(variant), 0);
    draw_notes(ui, layout_center(room, width, room.h), variant, hint->known);
}

/* The panel has one height for all but the longest steps, so that its buttons stay put. They are at
 * its foot, where their tooltips cover no words. Long words are set smaller, and the notes give
 * way. */
void mastermind_draw_reasoning(const Hint *hint, Variant variant, bool with_notes, Host *host,
                               Rect *column) {
    Ui *ui = host->ui;
    const char *text = hint ? hint->text : "Thinking…";
    const float notes = with_notes ? notes_height(variant) + SPACE : 0;
    const float words = ui_paragraph_height(ui, column->w - 2 * SPACE_GAP, STYLE_SMALL, text);
    const float height =
        ui_panel_height(fmaxf(WORDS_HEIGHT + notes, words) + SPACE_GAP + CONTROL_HEIGHT);
    Rect rest =
        ui_panel(ui, cut_top(column, fminf(height, column->h), SPACE_GAP), title_of(hint).text);

    Rect buttons = cut_bottom(&rest, CONTROL_HEIGHT, SPACE_GAP);
    host_button(host, cut_left(&buttons, BACK_WIDTH, SPACE), MASTERMIND_HINT_BACK, "Back",
                BUTTON_PLAIN);
    const Rect hide = cut_right(&buttons, HIDE_WIDTH, SPACE);
    host_button(host, buttons, MASTERMIND_HINT, NULL, BUTTON_PLAIN);
    host_button(host, hide, MASTERMIND_HINT_HIDE, "Hide", BUTTON_QUIET);

    if (hint && with_notes && words + notes <= rest.h)
        draw_notes(ui, cut_bottom(&rest, notes_height(variant), SPACE), variant, hint->known);
    const bool roomy = ui_paragraph_height(ui, rest.w, STYLE_BODY, text) <= rest.h;
    ui_paragraph(ui, rest, roomy ? STYLE_BODY : STYLE_SMALL, ALIGN_LEFT, ui->theme->ink, text);
}
