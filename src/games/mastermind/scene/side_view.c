#include "games/mastermind/scene/side_view.h"

#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/pieces.h"
#include "games/mastermind/scene/status_view.h"

static const float LEGEND_DISC = 20;
static const float SHORT_LEGEND_DISC = 16;
static const float SHORT_LEGEND_HEIGHT = 32;
static const float ROOM_FOR_COACH = 330;
enum { REVIEW_FACTS = 3 };

/* False if the column has no room for it. */
static bool open_panel(Ui *ui, Rect *column, float content_height, const char *title,
                       Rect *inside) {
    if (column->h < ui_panel_height(content_height))
        return false;
    *inside = ui_panel(ui, cut_top(column, ui_panel_height(content_height), SPACE_GAP), title);
    return true;
}

static void draw_meaning(Ui *ui, Rect line, HintKind kind, float disc, TextStyle style,
                         const char *meaning) {
    mastermind_draw_hint_disc(ui, layout_center(cut_left(&line, disc, SPACE), disc, disc), kind);
    ui_label(ui, line, style, ALIGN_LEFT, meaning);
}

/* What the two numbers mean: a panel where there is room, else one line. */
static void draw_legend(Ui *ui, bool digits, Rect *column) {
    Rect rest;
    if (open_panel(ui, column, 2 * ROW_HEIGHT, "MARKS", &rest)) {
        const Rect first = cut_top(&rest, ROW_HEIGHT, 0);
        draw_meaning(ui, first, HINT_BLACK, LEGEND_DISC, STYLE_BODY,
                     digits ? "bull: right digit, right place" : "right color, right place");
        draw_meaning(ui, rest, HINT_GREY, LEGEND_DISC, STYLE_BODY,
                     digits ? "cow: right digit, wrong place" : "right color, wrong place");
    } else if (column->h >= SHORT_LEGEND_HEIGHT) {
        const Rect panel = cut_top(column, SHORT_LEGEND_HEIGHT, SPACE_GAP);
        const Rect line = rect_inset(panel, SPACE_GAP, 0);
        const Rect left = layout_column(line, 0, 2, 0);
        const Rect right = layout_column(line, 1, 2, 0);
        ui_panel(ui, panel, NULL);
        draw_meaning(ui, left, HINT_BLACK, SHORT_LEGEND_DISC, STYLE_SMALL,
                     digits ? "bull: in place" : "right place");
        draw_meaning(ui, right, HINT_GREY, SHORT_LEGEND_DISC, STYLE_SMALL,
                     digits ? "cow: elsewhere" : "wrong place");
    }
}

/* The coach's bars would take all the room, so some is kept back for the legend, unless the coach's
 * words need that too. */
static void draw_coach(const MastermindState *state, const CoachView *coach, Host *host,
                       Rect *column) {
    Rect room = *column;
    if (column->h >= ROOM_FOR_COACH)
        room.h -= SHORT_LEGEND_HEIGHT + SPACE_GAP;
    mastermind_draw_coach(coach, state, host, &room);
    cut_top(column, room.y - column->y, room.h > 0 ? 0 : SPACE_GAP);
}

/* Only once it has an entry. */
static void draw_leaders(const Round *round, Host *host, Rect column) {
    Ui *ui = host->ui;
    const BoardKind kind = mastermind_board(round->variant);
    const Board *board = boards_get(host->boards, &kind);
    if (board->count == 0 || column.h < ui_panel_height(ROW_HEIGHT))
        return;
    column.h = fminf(column.h, ui_panel_height((float)board->count * ROW_HEIGHT));
    board_draw(ui, ui_panel(ui, column, "LEADER BOARD"), board, NULL);
}

static void draw_points(const Match *match, Ui *ui, Rect *column) {
    Rect rest;
    if (!open_panel(ui, column, 2 * ROW_HEIGHT, "POINTS", &rest))
        return;
    for (int player = 0; player < 2; player++) {
        const char *role = player == match->setter ? "setter" : "guesser";
        const Label name = format_label("Player %d, %s", player + 1, role);
        ui_fact(ui, &rest, name.text, format_count(match->points[player]).text);
    }
}

static void draw_note(Ui *ui, Rect *column, const char *title, const char *text) {
    const float wanted = ui_paragraph_height(ui, column->w - 2 * SPACE_GAP, STYLE_BODY, text);
    const float available = floorf(column->h - ui_panel_height(0));
    Rect rest;
    if (open_panel(ui, column, fminf(wanted, available), title, &rest))
        ui_paragraph(ui, rest, STYLE_BODY, ALIGN_LEFT, 0, text);
}

static void draw_review_facts(const Review *review, Ui *ui, Rect rest) {
    if (!review) {
        ui_label(ui, rest, STYLE_MUTED, ALIGN_LEFT, "Going over the game…");
        return;
    }
    const char *about = review->basis == BASIS_OPTIMAL ? "" : "~";
    const char *luck = review->luck < 0 ? "Bad luck cost" : "Good luck saved";
    ui_fact(ui, &rest, "Perfect play", format_label("%s%.2f guesses", about, review->par).text);
    ui_fact(ui, &rest, "Your choices cost", format_label("%.2f", review->wasted).text);
    ui_fact(ui, &rest, luck, format_label("%.2f", fabs(review->luck)).text);
}

/* Without room for its figures, the panel still has its buttons. */
static void draw_review(const Round *round, CoachCache *answers, Host *host, Rect *column) {
    Ui *ui = host->ui;
    const float facts_height = REVIEW_FACTS * ROW_HEIGHT;
    Rect rest;
    if (open_panel(ui, column, facts_height + SPACE + CONTROL_HEIGHT, "REVIEW", &rest)) {
        const Rect facts = cut_top(&rest, facts_height, SPACE);
        draw_review_facts(coach_cache_review(answers, round), ui, facts);
    } else if (!open_panel(ui, column, CONTROL_HEIGHT, "REVIEW", &rest)) {
        return;
    }
    const Rect left = layout_column(rest, 0, 2, SPACE);
    const Rect right = layout_column(rest, 1, 2, SPACE);
    host_button(host, left, MASTERMIND_REVIEW, "Each guess…", BUTTON_PLAIN);
    host_button(host, right, MASTERMIND_STATISTICS, "Lifetime…", BUTTON_PLAIN);
}

static void draw_wrong_hints(const Round *round, Ui *ui, Rect *column) {
    Buffer text = {0};
    for (int i = 0; i < round->guess_count; i++) {
        const Guess *row = &round->guesses[i];
        if (clue_fits(*row, round->secret))
            continue;
        const Label earned =
            mastermind_marks_label(round->variant, code_score(round->secret, row->code));
        buffer_printf(&text, "%sRow %d earns %s.", text.length ? "\n" : "", i + 1, earned.text);
    }
    if (text.length)
        draw_note(ui, column, "THE RIGHT MARKS", buffer_text(&text));
    buffer_free(&text);
}

static Label why_not_the_solution(const Round *round) {
    const Clues clues = round_clues(round);
    const Code guess = round->guesses[round->given].code;
    const int row = clues_first_broken(&clues, guess);
    if (row == round->given)
        return format_label("Your guess repeats a color, and this code does not.");
    const Label hints =
        mastermind_marks_label(round->variant, code_score(guess, clues.rows[row].code));
    return format_label("If your guess were the code, row %d would have got %s.", row + 1,
                        hints.text);
}

static void draw_puzzle_progress(const PuzzleMarks *marks, int number, Ui *ui, Rect *column) {
    static const char *const REMARKS[] = {
        [MARK_NEW] = "You can come back to this one.",
        [MARK_TRIED] = "You can come back to this one.",
        [MARK_SOLVED] = "Solved with help.",
        [MARK_STARRED] = "A star: first try, no hints.",
    };
    const PuzzleMark mark = puzzle_mark(marks, number);
    const int solved = puzzle_marks_count(marks, MARK_SOLVED);
    Rect rest;
    if (!open_panel(ui, column, 2 * ROW_HEIGHT + 2 * SPACE, "PUZZLES", &rest))
        return;
    Rect line = cut_top(&rest, ROW_HEIGHT, 0);
    if (mark == MARK_STARRED)
        ui_star(ui, rect_center(cut_left(&line, LEGEND_DISC, SPACE)), LEGEND_DISC / 2,
                ui->theme->good);
    ui_label(ui, line, STYLE_BODY, ALIGN_LEFT, REMARKS[mark]);
    ui_fact(ui, &rest, "Solved", format_label("%d of %d", solved, PUZZLE_COUNT).text);
    ui_progress(ui, cut_bottom(&rest, SPACE, 0), (float)solved / PUZZLE_COUNT);
}

static void draw_puzzle_note(const Round *round, const PuzzleMarks *marks, Ui *ui, Rect *column) {
    const int number = puzzle_number(round);
    if (number != NO_PUZZLE && round_state(round) != ROUND_PLAYING)
        draw_puzzle_progress(marks, number, ui, column);
    else if (number != NO_PUZZLE)
        draw_note(ui, column, "HOW TO GO ABOUT IT", puzzle_chapter(number)->advice);
    else if (round_state(round) == ROUND_PLAYING)
        draw_note(ui, column, "PUZZLE", "Exactly one code fits these rows. Find it in one guess.");
    else if (round_state(round) == ROUND_LOST && !round->given_up)
        draw_note(ui, column, "WHY NOT", why_not_the_solution(round).text);
}

static void draw_for_maker(const MastermindState *state, const CoachView *coach, Host *host,
                           Rect column) {
    Ui *ui = host->ui;
    const RoundStage stage = round_stage(&state->round);
    if (stage == STAGE_OVER)
        draw_wrong_hints(&state->round, ui, &column);
    Rect rest;
    if (stage == STAGE_SHOWING &&
        open_panel(ui, &column, CONTROL_HEIGHT, "A SLIP OF THE HAND?", &rest))
        host_button(host, rest, MASTERMIND_TAKE_BACK, NULL, BUTTON_PLAIN);
    if (stage == STAGE_HINTING && !state->paused)
        draw_coach(state, coach, host, &column);
    draw_legend(ui, state->round.variant.digits, &column);
}

static void draw_for_breaker(const MastermindState *state, const CoachView *coach, Host *host,
                             Rect column) {
    Ui *ui = host->ui;
    const Round *round = &state->round;
    const bool guessing = round_stage(round) == STAGE_GUESSING;
    const bool over = round_stage(round) == STAGE_OVER;
    const bool coaching = guessing && (state->coach_on || coach->hinting);
    /* An empty board has nothing to be helped with, so a newcomer is not offered help yet. */
    if (guessing && (coaching || round->guess_count > 0))
        draw_coach(state, coach, host, &column);
    if (round->mode == ROUND_DUEL)
        draw_points(&state->match, ui, &column);
    if (round->mode == ROUND_PUZZLE && !coaching)
        draw_puzzle_note(round, coach->marks, ui, &column);
    if (round->mode != ROUND_PUZZLE && over && round->guess_count > 0)
        draw_review(round, coach->answers, host, &column);
    if (round->mode != ROUND_SOLO || !over)
        draw_legend(ui, state->round.variant.digits, &column);
    if (round->mode == ROUND_SOLO && !coaching)
        draw_leaders(round, host, column);
}

void mastermind_draw_side(const MastermindState *state, const CoachView *coach, Host *host,
                          Rect column) {
    mastermind_draw_status(state, host, &column);
    if (state->round.mode == ROUND_MAKER)
        draw_for_maker(state, coach, host, column);
    else
        draw_for_breaker(state, coach, host, column);
}
