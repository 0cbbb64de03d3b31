#include "games/mastermind/scene/coach_view.h"

#include "base/str.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/hint_view.h"
#include "games/mastermind/scene/pieces.h"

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

/* What the panel says at its foot. */
typedef struct {
    const Code *code; /* shown above the text, or NULL */
    char *text;       /* owned; or NULL */
    Color color;
} Message;

static Message advice_message(const Advice *advice, bool with_code) {
    if (!advice)
        return (Message){.text = string_copy("Thinking…")};
    return (Message){.code = with_code ? &advice->guess : NULL, .text = advice_reason(advice)};
}

static char *contradiction_text(const Round *round, Code code, int index) {
    const Guess *row = &round->guesses[index];
    const Label would_get = mastermind_marks_label(round->variant, code_score(code, row->code));
    return string_printf(
        "This contradicts row %d. If it were the code, that row would have got %s, not %s.",
        index + 1, would_get.text, mastermind_marks_label(round->variant, row->hints).text);
}

/* NULL if the last guess could have been the code. */
static char *last_guess_text(const Round *round) {
    const int last = round->guess_count - 1;
    if (last < round->given)
        return NULL;
    const Clues clues = round_clues(round);
    const Clues earlier = clues_before(&clues, last);
    const int broken = clues_first_broken(&earlier, round->guesses[last].code);
    if (broken == NO_ROW)
        return NULL;
    return string_printf("Guess %d could not have been the code: it contradicts row %d.", last + 1,
                         broken + 1);
}

static Message coach_message(const CoachView *view, const Round *round, const Ui *ui) {
    Code code = {0};
    if (view->warned_row != NO_ROW && round_row_code(round, &code)) {
        char *text = contradiction_text(round, code, view->warned_row);
        return (Message){.text = text, .color = ui->theme->bad};
    }
    if (view->suggesting)
        return advice_message(coach_cache_advice(view->answers, round), true);
    if (round->guess_count == 0 && !mastermind_why_unranked(round)) {
        const char *text = "Switch the coach off before you guess, or this game is not ranked.";
        return (Message){.text = string_copy(text)};
    }
    return (Message){.text = last_guess_text(round)};
}

static float message_height(Ui *ui, float width, const Message *message) {
    if (!message->text)
        return 0;
    const float code_height = message->code ? SUGGESTED_PEG + SPACE_HALF : 0;
    return SPACE + code_height + ui_paragraph_height(ui, width, STYLE_SMALL, message->text);
}

static void draw_message(Ui *ui, bool digits, Rect rest, const Message *message) {
    if (message->code)
        mastermind_draw_code(ui, digits, cut_top(&rest, SUGGESTED_PEG, SPACE_HALF), *message->code);

    /* In a low window the last line may run into the panel's padding. */
    rest.h += SPACE_GAP - 2;
    if (message->text)
        ui_paragraph(ui, rest, STYLE_SMALL, ALIGN_LEFT, message->color, message->text);
}

static void draw_count(Host *host, Rect rest, int count) {
    Ui *ui = host->ui;
    ui_figure(ui, &rest, format_count(count).text);
    Rect line = {rest.x, rest.y - SPACE, rest.w, CAPTION_HEIGHT + SPACE_HALF};
    const Rect button = cut_right(&line, ui_button_width(ui, "Which?") - SPACE_GAP, 0);
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, "still possible");
    host_button(host, button, MASTERMIND_POSSIBLE, "Which?", BUTTON_PLAIN);
}

/* On a square-root scale, so that small counts stay visible. The first is the largest. */
static void draw_bars(Ui *ui, Rect rest, const int *counts, int bars) {
    const Label widest = format_count(counts[0]);
    const float figure_width = ceilf(ui_text_width(ui, STYLE_SMALL, widest.text)) + SPACE;
    for (int i = 0; i < bars; i++) {
        Rect line = cut_top(&rest, BAR_STEP, 0);
        const Rect figure = cut_right(&line, figure_width, SPACE);
        ui_label(ui, figure, STYLE_SMALL, ALIGN_RIGHT, format_count(counts[i]).text);
        const float share = sqrtf((float)counts[i] / (float)counts[0]);
        const float length = fmaxf(SHORTEST_BAR, roundf(line.w * share));
        const Rect bar = layout_center(cut_left(&line, length, 0), length, BAR_HEIGHT);
        const float depth = lerp(PALEST_BAR, 1, (float)i / (float)MAX(bars - 1, 1));
        const Color color = color_mix(ui->theme->panel, ui->theme->accent, depth);
        draw_round(ui->draw, bar, BAR_RADIUS, color);
    }
}

/* Returns the panel. The bars leave room for any message, so that the button stays put. */
static Rect draw_open_panel(const CoachView *view, const Round *round, Host *host, Rect *column) {
    Ui *ui = host->ui;
    const bool computer = round->mode == ROUND_MAKER;
    const int *counts = coach_cache_counts(view->answers, round);
    const int known_counts = round->guess_count + 1;
    const Message message = computer
                                ? advice_message(coach_cache_advice(view->answers, round), false)
                                : coach_message(view, round, ui);

    const float button_height = computer ? 0 : SPACE + CONTROL_HEIGHT;
    const float fixed_height = ui_panel_height(COUNT_HEIGHT + button_height);
    const int room_for_bars = (int)((column->h - fixed_height - MESSAGE_ROOM) / BAR_STEP);
    const int bars = MIN(room_for_bars, known_counts);
    const float bars_height = bars > 1 ? (float)bars * BAR_STEP : 0;
    const float foot_height = message_height(ui, column->w - 2 * SPACE_GAP, &message);
    const float height = fminf(fixed_height + bars_height + foot_height, column->h);

    const Rect panel = cut_top(column, height, SPACE_GAP);
    Rect rest = ui_panel(ui, panel, computer ? "COMPUTER" : "COACH");
    draw_count(host, cut_top(&rest, COUNT_HEIGHT, 0), counts[round->guess_count]);
    if (bars > 1)
        draw_bars(ui, cut_top(&rest, bars_height, 0), &counts[known_counts - bars], bars);
    cut_top(&rest, SPACE, 0);
    if (!computer) {
        Rect buttons = cut_top(&rest, CONTROL_HEIGHT, SPACE);
        const Rect hint = cut_left(&buttons, ui_button_width(ui, "Hint"), SPACE);
        host_button(host, hint, MASTERMIND_HINT, NULL, BUTTON_PLAIN);
        host_button(host, buttons, MASTERMIND_SUGGEST, NULL, BUTTON_PLAIN);
    }
    draw_message(ui, round->variant.digits, rest, &message);
    free(message.text);
    return panel;
}

static void draw_switch(Host *host, Rect panel) {
    bool on = true;
    const float left = rect_right(panel) - SPACE_GAP - SWITCH_WIDTH;
    const Rect rect = {left, panel.y + SWITCH_TOP, SWITCH_WIDTH, CAPTION_HEIGHT + SPACE_HALF};
    if (ui_toggle(host->ui, rect, "", &on, NULL))
        host_trigger(host, MASTERMIND_COACH);
    ui_tooltip(host->ui, MASTERMIND_COACH_TIP);
}

void mastermind_draw_coach(const CoachView *view, const MastermindState *state, Host *host,
                           Rect *column) {
    const Round *round = &state->round;
    if (round->mode == ROUND_MAKER) {
        draw_open_panel(view, round, host, column);
        return;
    }
    if (view->hinting)
        mastermind_draw_reasoning(view->hint, round->variant, view->with_notes, host, column);
    else if (state->coach_on && !state->paused)
        draw_switch(host, draw_open_panel(view, round, host, column));
    else
        mastermind_draw_hint_offer(host, state->coach_on, puzzle_number(round) == NO_PUZZLE,
                                   column);
}
