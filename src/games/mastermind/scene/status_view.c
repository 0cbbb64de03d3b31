/* The first panel on the right: the mode, how the game stands or ended, and New game. */
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/views.h"

static const float STATUS_HEIGHT = 68;
static const float FIGURE_LINE = 44;
static const float ANSWER_PEG = 34;

static void draw_headline(Ui *ui, Rect rest, Color color, const char *headline,
                          const char *detail) {
    ui_label_colored(ui, cut_top(&rest, ROW_HEIGHT, 2), STYLE_HEADING, ALIGN_LEFT, color, headline);
    ui_paragraph(ui, rest, STYLE_SMALL, ALIGN_LEFT, 0, detail);
}

static void draw_guesses_left(const MastermindState *state, Ui *ui, Rect rest) {
    const Round *round = &state->round;
    const int left = round_rows(round) - round->guess_count;
    Rect line = cut_top(&rest, FIGURE_LINE, 0);
    cut_left(&line, ui_label(ui, line, STYLE_FIGURE, ALIGN_LEFT, format_label("%d", left).text),
             SPACE);
    cut_top(&line, SPACE_GAP, 0);
    const Label whose = round->mode == ROUND_DUEL
                            ? format_label(" for player %d", 2 - state->match.setter)
                            : (Label){.text = ""};
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT,
             format_label("%s left%s", left == 1 ? "guess" : "guesses", whose.text).text);
    ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, variant_label(round->variant).text);
}

static void draw_request(const MastermindState *state, Ui *ui, Rect rest) {
    const Round *round = &state->round;
    const Label rules = variant_label(round->variant);
    if (round->mode == ROUND_DUEL) {
        draw_headline(
            ui, rest, ui->theme->ink,
            format_label("Player %d, set a code", state->match.setter + 1).text,
            format_label("Player %d, look away.\n%s", 2 - state->match.setter, rules.text).text);
    } else if (round_stage(round) == STAGE_HINTING) {
        draw_headline(ui, rest, ui->theme->ink,
                      round->guess_count ? "Give the hints" : "Think of a code",
                      format_label("%s\n%s",
                                   round->guess_count ? "Score the computer's guess."
                                                      : "Then score the computer's guess.",
                                   rules.text)
                          .text);
    } else if (round->stuck) {
        draw_headline(
            ui, rest, ui->theme->bad, "No code fits",
            "These hints cannot all be true. What was your code? Enter it below the rows.");
    } else {
        draw_headline(ui, rest, ui->theme->ink, "Out of guesses",
                      "What was your code? Enter it below the rows.");
    }
}

/* These return the colour of the ending. */
static Color draw_win(Ui *ui, Rect rest, Label detail) {
    ui_label_colored(ui, cut_top(&rest, FIGURE_LINE, 0), STYLE_FIGURE, ALIGN_LEFT, ui->theme->good,
                     "You Win");
    ui_label(ui, rest, STYLE_BODY, ALIGN_LEFT, detail.text);
    return ui->theme->good;
}

static Color draw_breaker_ending(const MastermindState *state, Ui *ui, Rect rest) {
    const Round *round = &state->round;
    if (round_state(round) == ROUND_LOST) {
        ui_label_colored(ui, cut_top(&rest, ROW_HEIGHT, SPACE_HALF), STYLE_HEADING, ALIGN_LEFT,
                         ui->theme->bad, "Sorry! Answer was:");
        mastermind_draw_code(ui, cut_top(&rest, ANSWER_PEG, 0), round->secret);
        return ui->theme->bad;
    }
    const Label guesses = format_counted(round->guess_count, "guess", "guesses");
    const Label time = format_clock(round->elapsed_ms);
    if (round->mode == ROUND_DUEL)
        return draw_win(ui, rest,
                        format_label("Player %d, in %s", 2 - state->match.setter, guesses.text));
    return draw_win(
        ui, rest,
        format_label("%s in %s", round->mode == ROUND_PUZZLE ? "Solved" : guesses.text, time.text));
}

static Label wrong_hints_headline(const Round *round, int first) {
    int count = 0;
    for (int i = first; i < round->guess_count; i++)
        count += !clue_fits(round->guesses[i], round->secret);
    return count == 1 ? format_label("Hint %d was wrong", first + 1)
                      : format_label("%d hints were wrong", count);
}

static Color draw_maker_ending(const Round *round, Ui *ui, Rect rest) {
    const Clues clues = round_clues(round);
    const int wrong = clues_first_broken(&clues, round->secret);
    if (round_state(round) == ROUND_WON) {
        draw_headline(ui, rest, ui->theme->accent, "Code found",
                      format_label("The computer needed %s.",
                                   format_counted(round->guess_count, "guess", "guesses").text)
                          .text);
        return ui->theme->accent;
    }
    if (wrong != NO_ROW) {
        draw_headline(
            ui, rest, ui->theme->bad, wrong_hints_headline(round, wrong).text,
            format_label("Take back the hints as far as row %d, and the game goes on.", wrong + 1)
                .text);
    } else if (!variant_allows_secret(round->variant, round->secret)) {
        draw_headline(ui, rest, ui->theme->bad, "Your code has repeats",
                      "Your hints were right, but these options allow no repeats.");
    } else {
        return draw_win(ui, rest, format_label("Your code held."));
    }
    return ui->theme->bad;
}

static void draw_mode(const MastermindScene *scene, Ui *ui, Rect rect) {
    const char *names[ROUND_MODE_COUNT];
    for (int mode = 0; mode < ROUND_MODE_COUNT; mode++)
        names[mode] = MASTERMIND_ACTIONS[MASTERMIND_MODE + mode].label;
    int mode = (int)scene->state.round.mode;
    if (ui_dropdown(ui, rect, "mode", names, ROUND_MODE_COUNT, &mode, NULL))
        host_trigger(scene->base.host, MASTERMIND_MODE + mode);
}

/* One height for every stage, so that nothing moves when the game ends. */
void mastermind_draw_status(MastermindScene *scene, Ui *ui, Rect *column) {
    const MastermindState *state = &scene->state;
    const Round *round = &state->round;
    const RoundStage stage = round_stage(round);
    const Rect panel =
        cut_top(column, STATUS_HEIGHT + 2 * (SPACE + CONTROL_HEIGHT) + 2 * SPACE_GAP, SPACE_GAP);
    Rect rest = ui_panel(ui, panel, NULL);
    draw_mode(scene, ui, cut_top(&rest, CONTROL_HEIGHT, SPACE));
    const Rect status = cut_top(&rest, STATUS_HEIGHT, SPACE);
    if (stage == STAGE_GUESSING)
        draw_guesses_left(state, ui, status);
    else if (stage != STAGE_OVER)
        draw_request(state, ui, status);
    else {
        const Color color = round->mode == ROUND_MAKER ? draw_maker_ending(round, ui, status)
                                                       : draw_breaker_ending(state, ui, status);
        draw_outline(ui->draw, panel, PANEL_RADIUS, 2, color);
    }
    host_button(scene->base.host, layout_column(rest, 0, 2, SPACE), MASTERMIND_NEW,
                stage == STAGE_OVER && round->mode == ROUND_DUEL ? "Swap roles" : NULL,
                stage == STAGE_OVER ? BUTTON_PRIMARY : BUTTON_PLAIN);
    host_button(scene->base.host, layout_column(rest, 1, 2, SPACE), MASTERMIND_OPTIONS, "Options…",
                BUTTON_PLAIN);
}
