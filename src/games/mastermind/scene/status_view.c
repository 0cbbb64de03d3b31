#include "games/mastermind/scene/status_view.h"

#include "games/mastermind/ranking.h"
#include "games/mastermind/rules/puzzles.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/pieces.h"

static const float STATUS_HEIGHT = 68;
static const float FIGURE_LINE = 44;
static const float ANSWER_PEG = 34;

static void draw_headline(Ui *ui, Rect rest, Color color, const char *headline,
                          const char *detail) {
    ui_label_colored(ui, cut_top(&rest, ROW_HEIGHT, 2), STYLE_HEADING, ALIGN_LEFT, color, headline);
    ui_paragraph(ui, rest, STYLE_SMALL, ALIGN_LEFT, 0, detail);
}

/* NULL, or why a game of the one kind that has a leader board stays off it. */
static const char *why_unranked(const Round *round) {
    return round->mode == ROUND_SOLO ? mastermind_why_unranked(round) : NULL;
}

static void draw_guesses_left(const MastermindState *state, Ui *ui, Rect rest) {
    const Round *round = &state->round;
    const int left = round_rows(round) - round->guess_count;
    Label words = format_label("%s left", left == 1 ? "guess" : "guesses");
    if (round->mode == ROUND_DUEL)
        words = format_label("%s for player %d", words.text, match_guesser(&state->match) + 1);

    Rect line = cut_top(&rest, FIGURE_LINE, 0);
    const float width = ui_label(ui, line, STYLE_FIGURE, ALIGN_LEFT, format_label("%d", left).text);
    cut_left(&line, width, SPACE);
    cut_top(&line, SPACE_GAP, 0);
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, words.text);
    if (why_unranked(round))
        ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, why_unranked(round));
    else if (round->variant.digits)
        ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, "Bulls and Cows");
    else if (round->mode != ROUND_SOLO || variant_which_preset(round->variant) != PRESET_DEFAULT)
        ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, variant_label(round->variant).text);
}

static void draw_puzzle_title(const Round *round, Ui *ui, Rect rest) {
    const Label title = format_label("Puzzle %d of %d", puzzle_number(round), PUZZLE_COUNT);
    const Label detail =
        format_label("Exactly one code fits these rows.\n%s", variant_label(round->variant).text);
    draw_headline(ui, rest, ui->theme->ink, title.text, detail.text);
}

/* What is wanted of a player who is not guessing. */
static void draw_request(const MastermindState *state, Ui *ui, Rect rest) {
    const Round *round = &state->round;
    const Label rules = variant_label(round->variant);
    const Color ink = ui->theme->ink;
    if (round->mode == ROUND_DUEL) {
        const int guesser = match_guesser(&state->match);
        const Label headline = format_label("Player %d, set a code", state->match.setter + 1);
        const Label detail = format_label("Player %d, look away.\n%s", guesser + 1, rules.text);
        draw_headline(ui, rest, ink, headline.text, detail.text);
    } else if (round_stage(round) == STAGE_HINTING && round->guess_count == 0) {
        const Label detail = format_label("Then score the computer's guess.\n%s", rules.text);
        draw_headline(ui, rest, ink, "Think of a code", detail.text);
    } else if (round_stage(round) == STAGE_HINTING) {
        const Label detail = format_label("Score the computer's guess.\n%s", rules.text);
        draw_headline(ui, rest, ink, "Give the marks", detail.text);
    } else if (round->stuck) {
        draw_headline(ui, rest, ui->theme->bad, "No code fits",
                      "These marks cannot all be true. What was your code? "
                      "Enter it below the rows.");
    } else {
        draw_headline(ui, rest, ink, "Out of guesses",
                      "What was your code? Enter it below the rows.");
    }
}

/* Centred, like the place on the leader board that may follow. */
static void draw_win(Ui *ui, Rect rest, const char *detail) {
    const Rect headline = cut_top(&rest, FIGURE_LINE, 0);
    ui_label_colored(ui, headline, STYLE_FIGURE, ALIGN_CENTER, ui->theme->good, "You Win");
    ui_label(ui, rest, STYLE_BODY, ALIGN_CENTER, detail);
}

static Label win_detail(const MastermindState *state) {
    const Round *round = &state->round;
    const Label guesses = format_counted(round->guess_count, "guess", "guesses");
    const Label time = format_clock(round->elapsed_ms);
    if (round->mode == ROUND_DUEL)
        return format_label("Player %d, in %s", match_guesser(&state->match) + 1, guesses.text);
    if (puzzle_number(round) != NO_PUZZLE)
        return format_label("Puzzle %d, in %s", puzzle_number(round), time.text);
    if (round->mode == ROUND_PUZZLE)
        return format_label("Solved in %s", time.text);
    return format_label("%s in %s", guesses.text, time.text);
}

/* Returns the colour of the ending. */
static Color draw_breaker_ending(const MastermindState *state, Ui *ui, Rect rest) {
    if (round_state(&state->round) == ROUND_WON) {
        draw_win(ui, rest, win_detail(state).text);
        return ui->theme->good;
    }
    const Rect headline = cut_top(&rest, ROW_HEIGHT, SPACE_HALF);
    ui_label_colored(ui, headline, STYLE_HEADING, ALIGN_LEFT, ui->theme->bad, "Sorry! Answer was:");
    mastermind_draw_code(ui, state->round.variant.digits, cut_top(&rest, ANSWER_PEG, 0),
                         state->round.secret);
    return ui->theme->bad;
}

static Label wrong_hints_headline(const Round *round, int first) {
    int count = 0;
    for (int i = first; i < round->guess_count; i++)
        count += !clue_fits(round->guesses[i], round->secret);
    return count == 1 ? format_label("Row %d is wrong", first + 1)
                      : format_label("%d rows are wrong", count);
}

/* Returns the colour of the ending. */
static Color draw_maker_ending(const Round *round, Ui *ui, Rect rest) {
    const Theme *theme = ui->theme;
    if (round_state(round) == ROUND_WON) {
        const Label guesses = format_counted(round->guess_count, "guess", "guesses");
        const Label detail = format_label("The computer needed %s.", guesses.text);
        draw_headline(ui, rest, theme->accent, "Code found", detail.text);
        return theme->accent;
    }
    const Clues clues = round_clues(round);
    const int wrong = clues_first_broken(&clues, round->secret);
    if (wrong != NO_ROW) {
        const Label detail =
            format_label("Take back the marks as far as row %d, and the game goes on.", wrong + 1);
        draw_headline(ui, rest, theme->bad, wrong_hints_headline(round, wrong).text, detail.text);
        return theme->bad;
    }
    if (!variant_allows_secret(round->variant, round->secret)) {
        draw_headline(ui, rest, theme->bad, "Your code has repeats",
                      "Your marks were right, but these options allow no repeats.");
        return theme->bad;
    }
    draw_win(ui, rest, "Your code held.");
    return theme->good;
}

/* The action of the numbered puzzles follows those of the modes, and is listed as one. */
static void draw_mode(Host *host, Rect rect, const Round *round) {
    const char *names[ROUND_MODE_COUNT + 1];
    for (int mode = 0; mode < COUNT_OF(names); mode++)
        names[mode] = MASTERMIND_ACTIONS[MASTERMIND_MODE + mode].label;
    int mode = puzzle_number(round) == NO_PUZZLE ? (int)round->mode : ROUND_MODE_COUNT;
    if (ui_dropdown(host->ui, rect, "mode", names, COUNT_OF(names), &mode, NULL))
        host_trigger(host, MASTERMIND_MODE + mode);
}

/* The options are offered between games. The menu has them at any time. */
static void draw_buttons(const Round *round, Host *host, Rect rect) {
    const bool over = round_stage(round) == STAGE_OVER;
    const bool numbered = puzzle_number(round) != NO_PUZZLE;
    if (!over && !numbered) {
        host_button(host, rect, MASTERMIND_NEW, NULL, BUTTON_PLAIN);
        return;
    }
    const char *label = round->mode == ROUND_DUEL ? "Swap roles" : NULL;
    const Rect left = layout_column(rect, 0, 2, SPACE);
    const Rect right = layout_column(rect, 1, 2, SPACE);
    host_button(host, left, MASTERMIND_NEW, label, over ? BUTTON_PRIMARY : BUTTON_PLAIN);
    if (numbered)
        host_button(host, right, MASTERMIND_PUZZLES, "All puzzles…", BUTTON_PLAIN);
    else
        host_button(host, right, MASTERMIND_OPTIONS, "Options…", BUTTON_PLAIN);
}

/* One height for every stage, so that nothing moves until a win takes its place on the board, or is
 * told why not. */
void mastermind_draw_status(const MastermindState *state, Host *host, Rect *column) {
    Ui *ui = host->ui;
    const Round *round = &state->round;
    const RoundStage stage = round_stage(round);
    const char *unranked = round_state(round) == ROUND_WON ? why_unranked(round) : NULL;
    const float entry_height = unranked ? CAPTION_HEIGHT : result_entry_height(&host->result);
    const float entry_gap = entry_height > 0 ? SPACE_GAP : 0;
    const float height =
        STATUS_HEIGHT + entry_height + entry_gap + 2 * (SPACE + CONTROL_HEIGHT) + 2 * SPACE_GAP;
    const Rect panel = cut_top(column, height, SPACE_GAP);
    Rect rest = ui_panel(ui, panel, NULL);
    draw_mode(host, cut_top(&rest, CONTROL_HEIGHT, SPACE), round);
    const Rect status = cut_top(&rest, STATUS_HEIGHT, SPACE);
    if (stage == STAGE_GUESSING && puzzle_number(round) != NO_PUZZLE) {
        draw_puzzle_title(round, ui, status);
    } else if (stage == STAGE_GUESSING) {
        draw_guesses_left(state, ui, status);
    } else if (stage != STAGE_OVER) {
        draw_request(state, ui, status);
    } else {
        const Color color = round->mode == ROUND_MAKER ? draw_maker_ending(round, ui, status)
                                                       : draw_breaker_ending(state, ui, status);
        draw_outline(ui->draw, panel, PANEL_RADIUS, 2, color);
    }
    const Rect entry = cut_top(&rest, entry_height, entry_gap);
    if (unranked)
        ui_label(ui, entry, STYLE_SMALL, ALIGN_CENTER, unranked);
    else
        result_entry_draw(&host->result, ui, entry);
    draw_buttons(round, host, rest);
}
