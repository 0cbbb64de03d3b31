/* The coach's panel, and the computer's when it is the one guessing. */
#include "base/str.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/views.h"

static const float COUNT_HEIGHT = 70;
static const float BAR_STEP = 22;
static const float BAR_HEIGHT = 14;
static const float BAR_RADIUS = 4;
static const float SHORTEST_BAR = 8;
static const float MESSAGE_ROOM = 104;
static const float SUGGESTED_PEG = 28;
static const float SWITCH_WIDTH = 88;
static const float SWITCH_TOP = 10;
static const float PALEST_BAR = 0.35F;

static void draw_count(MastermindScene *scene, Ui *ui, Rect rest) {
    const int count = mastermind_scene_counts(scene)[scene->state.round.guess_count];
    ui_figure(ui, &rest, format_count(count).text);
    const Rect line = {rest.x, rest.y - SPACE, rest.w, CAPTION_HEIGHT + SPACE_HALF};
    Rect words = line;
    const Rect button = cut_right(&words, ui_button_width(ui, "Which?") - SPACE_GAP, 0);
    ui_label(ui, words, STYLE_MUTED, ALIGN_LEFT, "still possible");
    host_button(scene->base.host, button, MASTERMIND_POSSIBLE, "Which?", BUTTON_PLAIN);
}

/* The last `shown` counts, on a square-root scale so that small ones stay visible. */
static void draw_bars(MastermindScene *scene, Ui *ui, Rect rest, int shown) {
    const int *counts = mastermind_scene_counts(scene);
    const int last = scene->state.round.guess_count;
    const int first = last + 1 - shown;
    const float figure_width =
        ceilf(ui_text_width(ui, STYLE_SMALL, format_count(counts[first]).text)) + SPACE;
    for (int i = first; i <= last; i++) {
        Rect line = cut_top(&rest, BAR_STEP, 0);
        ui_label(ui, cut_right(&line, figure_width, SPACE), STYLE_SMALL, ALIGN_RIGHT,
                 format_count(counts[i]).text);
        const float length =
            fmaxf(SHORTEST_BAR, roundf(line.w * sqrtf((float)counts[i] / (float)counts[first])));
        const float depth = lerp(PALEST_BAR, 1, (float)(i - first) / (float)MAX(shown - 1, 1));
        draw_round(ui->draw, layout_center(cut_left(&line, length, 0), length, BAR_HEIGHT),
                   BAR_RADIUS, color_mix(ui->theme->panel, ui->theme->accent, depth));
    }
}

/* What the panel says at its foot. */
typedef struct {
    const Code *code; /* shown above the text, or NULL */
    char *text;       /* owned; or NULL */
    Color color;
} Message;

static Message explain(MastermindScene *scene, bool with_code) {
    const Advice *advice = mastermind_scene_advice(scene);
    if (!advice)
        return (Message){.text = string_copy("Thinking…")};
    return (Message){.code = with_code ? &advice->guess : NULL, .text = advice_reason(advice)};
}

static Message coach_message(MastermindScene *scene, const Ui *ui) {
    const Round *round = &scene->state.round;
    const int warned = mastermind_warned_row(scene);
    const int last = round->guess_count - 1;
    Code code = {0};
    if (warned != NO_ROW && round_row_code(round, &code)) {
        const Guess *row = &round->guesses[warned];
        return (Message){
            .color = ui->theme->bad,
            .text = string_printf(
                "This contradicts row %d. If it were the code, that row would have got %s, not %s.",
                warned + 1, hints_label(code_score(code, row->code)).text,
                hints_label(row->hints).text)};
    }
    if (scene->passing.suggesting)
        return explain(scene, true);
    if (last < 0 && !mastermind_why_unranked(round))
        return (Message){.text = string_copy(
                             "Switch the coach off before you guess, or this game is not ranked.")};
    if (last < round->given)
        return (Message){0};
    const Clues clues = round_clues(round);
    const Clues earlier = clues_before(&clues, last);
    const int broken = clues_first_broken(&earlier, round->guesses[last].code);
    if (broken == NO_ROW)
        return (Message){0};
    return (Message){
        .text = string_printf("Guess %d could not have been the code: it contradicts row %d.",
                              last + 1, broken + 1)};
}

static float message_height(Ui *ui, float width, const Message *message) {
    if (!message->text)
        return 0;
    return SPACE + (message->code ? SUGGESTED_PEG + SPACE_HALF : 0) +
           ui_paragraph_height(ui, width, STYLE_SMALL, message->text);
}

/* Takes the message over, and returns the panel. The bars leave room for any message, so the button
 * stays put. */
static Rect draw_findings(MastermindScene *scene, Ui *ui, Rect *column, const char *title,
                          Message message) {
    const float button = scene->state.round.mode == ROUND_MAKER ? 0 : SPACE + CONTROL_HEIGHT;
    const float fixed = ui_panel_height(COUNT_HEIGHT + button);
    const int bars = MIN((int)((column->h - fixed - MESSAGE_ROOM) / BAR_STEP),
                         scene->state.round.guess_count + 1);
    const float bars_height = bars > 1 ? (float)bars * BAR_STEP : 0;
    const float height =
        fixed + bars_height + message_height(ui, column->w - 2 * SPACE_GAP, &message);
    const Rect panel = cut_top(column, fminf(height, column->h), SPACE_GAP);
    Rect rest = ui_panel(ui, panel, title);
    draw_count(scene, ui, cut_top(&rest, COUNT_HEIGHT, 0));
    if (bars > 1)
        draw_bars(scene, ui, cut_top(&rest, bars_height, 0), bars);
    cut_top(&rest, SPACE, 0);
    if (button > 0)
        host_button(scene->base.host, cut_top(&rest, CONTROL_HEIGHT, SPACE), MASTERMIND_SUGGEST,
                    NULL, BUTTON_PLAIN);
    if (message.code)
        mastermind_draw_code(ui, cut_top(&rest, SUGGESTED_PEG, SPACE_HALF), *message.code);
    rest.h += SPACE_GAP - 2;
    if (message.text)
        ui_paragraph(ui, rest, STYLE_SMALL, ALIGN_LEFT, message.color, message.text);
    free(message.text);
    return panel;
}

static void draw_switch(MastermindScene *scene, Ui *ui, Rect panel) {
    const Rect rect = {rect_right(panel) - SPACE_GAP - SWITCH_WIDTH, panel.y + SWITCH_TOP,
                       SWITCH_WIDTH, CAPTION_HEIGHT + SPACE_HALF};
    bool on = scene->state.coach_on;
    if (ui_toggle(ui, rect, "", &on, NULL))
        host_trigger(scene->base.host, MASTERMIND_COACH);
    ui_tooltip(ui, "Counts the possible codes, and warns of a guess that cannot be right. A "
                   "coached game is not ranked.");
}

void mastermind_draw_coach(MastermindScene *scene, Ui *ui, Rect *column) {
    if (scene->state.coach_on && !scene->state.paused) {
        draw_switch(scene, ui, draw_findings(scene, ui, column, "COACH", coach_message(scene, ui)));
        return;
    }
    const Rect panel = cut_top(column, ui_panel_height(SPACE + CONTROL_HEIGHT), SPACE_GAP);
    Rect rest = ui_panel(ui, panel, "COACH");
    host_button(scene->base.host, cut_bottom(&rest, CONTROL_HEIGHT, 0), MASTERMIND_SUGGEST, NULL,
                BUTTON_PLAIN);
    draw_switch(scene, ui, panel);
}

void mastermind_draw_computer(MastermindScene *scene, Ui *ui, Rect *column) {
    draw_findings(scene, ui, column, "COMPUTER", explain(scene, false));
}
