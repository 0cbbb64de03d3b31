/* The column on the right. Panels that the window has no room for are left out, the least useful
 * first. */
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/dialogs.h"
#include "games/mastermind/scene/views.h"

static const float KEY_DISC = 20;
static const float SHORT_KEY_DISC = 16;
static const float SHORT_KEY_HEIGHT = 32;
static const float ROOM_FOR_COACH = 330;
enum { REVIEW_FACTS = 3 };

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
static void draw_key(Ui *ui, Rect *column) {
    Rect rest;
    if (open_panel(ui, column, 2 * ROW_HEIGHT, "HINTS", &rest)) {
        draw_meaning(ui, cut_top(&rest, ROW_HEIGHT, 0), HINT_BLACK, KEY_DISC, STYLE_BODY,
                     "right color, right place");
        draw_meaning(ui, rest, HINT_GREY, KEY_DISC, STYLE_BODY, "right color, wrong place");
    } else if (column->h >= SHORT_KEY_HEIGHT) {
        const Rect panel = cut_top(column, SHORT_KEY_HEIGHT, SPACE_GAP);
        ui_panel(ui, panel, NULL);
        rest = rect_inset(panel, SPACE_GAP, 0);
        draw_meaning(ui, layout_column(rest, 0, 2, 0), HINT_BLACK, SHORT_KEY_DISC, STYLE_SMALL,
                     "right place");
        draw_meaning(ui, layout_column(rest, 1, 2, 0), HINT_GREY, SHORT_KEY_DISC, STYLE_SMALL,
                     "wrong place");
    }
}

/* The coach's bars would take all the room, so some is kept back for the key, unless its words need
 * that too. */
static void draw_above_key(MastermindScene *scene, Ui *ui, Rect *column,
                           void (*draw)(MastermindScene *, Ui *, Rect *)) {
    const float kept = column->h >= ROOM_FOR_COACH ? SHORT_KEY_HEIGHT + SPACE_GAP : 0;
    Rect room = {column->x, column->y, column->w, column->h - kept};
    draw(scene, ui, &room);
    cut_top(column, room.y - column->y, 0);
}

static void draw_leaders(const MastermindScene *scene, Ui *ui, Rect column) {
    const Round *round = &scene->state.round;
    if (column.h < ui_panel_height(2 * ROW_HEIGHT))
        return;
    column.h = fminf(column.h, ui_panel_height(BOARD_PLACES * ROW_HEIGHT));
    Rect rest = ui_panel(ui, column, "LEADER BOARD");
    const char *unranked = mastermind_why_unranked(round);
    if (unranked)
        ui_label(ui, cut_bottom(&rest, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT, unranked);
    const BoardKind kind = mastermind_board(round->variant);
    board_draw(ui, rest, boards_get(scene->base.host->boards, &kind), NULL);
}

static void draw_score(const Match *match, Ui *ui, Rect *column) {
    Rect rest;
    if (!open_panel(ui, column, 2 * ROW_HEIGHT, "POINTS", &rest))
        return;
    for (int player = 0; player < 2; player++) {
        ui_fact(ui, &rest,
                format_label("Player %d, %s", player + 1,
                             player == match->setter ? "setter" : "guesser")
                    .text,
                format_count(match->points[player]).text);
    }
}

static void draw_note(Ui *ui, Rect *column, const char *title, const char *text) {
    const float wanted = ui_paragraph_height(ui, column->w - 2 * SPACE_GAP, STYLE_BODY, text);
    Rect rest;
    if (open_panel(ui, column, fminf(wanted, floorf(column->h - ui_panel_height(0))), title, &rest))
        ui_paragraph(ui, rest, STYLE_BODY, ALIGN_LEFT, 0, text);
}

static void draw_review_facts(MastermindScene *scene, Ui *ui, Rect rest) {
    const Review *review = mastermind_scene_review(scene);
    if (!review) {
        ui_label(ui, rest, STYLE_MUTED, ALIGN_LEFT, "Going over the game…");
        return;
    }
    ui_fact(ui, &rest, "Perfect play",
            format_label("%s%.2f guesses", review->basis == BASIS_OPTIMAL ? "" : "~", review->par)
                .text);
    ui_fact(ui, &rest, "Your choices cost", format_label("%.2f", review->wasted).text);
    ui_fact(ui, &rest, review->luck < 0 ? "Bad luck cost" : "Good luck saved",
            format_label("%.2f", fabs(review->luck)).text);
}

/* Without room for its figures, the panel still has its buttons. */
static void draw_review(MastermindScene *scene, Ui *ui, Rect *column) {
    Host *host = scene->base.host;
    Rect rest;
    if (scene->state.round.guess_count == 0)
        return;
    if (open_panel(ui, column, REVIEW_FACTS * ROW_HEIGHT + SPACE + CONTROL_HEIGHT, "REVIEW", &rest))
        draw_review_facts(scene, ui, cut_top(&rest, REVIEW_FACTS * ROW_HEIGHT, SPACE));
    else if (!open_panel(ui, column, CONTROL_HEIGHT, "REVIEW", &rest))
        return;
    host_button(host, layout_column(rest, 0, 2, SPACE), MASTERMIND_REVIEW, "Each guess…",
                BUTTON_PLAIN);
    host_button(host, layout_column(rest, 1, 2, SPACE), MASTERMIND_STATISTICS, "Lifetime…",
                BUTTON_PLAIN);
}

static void draw_wrong_hints(const Round *round, Ui *ui, Rect *column) {
    Buffer text = {0};
    for (int i = 0; i < round->guess_count; i++) {
        const Guess *row = &round->guesses[i];
        if (clue_fits(*row, round->secret))
            continue;
        buffer_printf(&text, "%sRow %d earns %s.", text.length ? "\n" : "", i + 1,
                      hints_label(code_score(round->secret, row->code)).text);
    }
    if (text.length)
        draw_note(ui, column, "THE RIGHT HINTS", buffer_text(&text));
    buffer_free(&text);
}

static void draw_puzzle_note(const Round *round, Ui *ui, Rect *column) {
    if (round_stage(round) != STAGE_OVER) {
        draw_note(ui, column, "PUZZLE", "Exactly one code fits these rows. Find it in one guess.");
        return;
    }
    if (round_state(round) == ROUND_WON || round->given_up)
        return;
    const Clues clues = round_clues(round);
    const Code guess = round->guesses[round->given].code;
    const int row = clues_first_broken(&clues, guess);
    if (row == round->given)
        draw_note(ui, column, "WHY NOT", "Your guess repeats a color, and this code does not.");
    else {
        draw_note(ui, column, "WHY NOT",
                  format_label("If your guess were the code, row %d would have got %s.", row + 1,
                               hints_label(code_score(guess, clues.rows[row].code)).text)
                      .text);
    }
}

static void draw_for_maker(MastermindScene *scene, Ui *ui, Rect column) {
    const RoundStage stage = round_stage(&scene->state.round);
    if (stage == STAGE_OVER)
        draw_wrong_hints(&scene->state.round, ui, &column);
    Rect rest;
    if (stage == STAGE_SHOWING &&
        open_panel(ui, &column, CONTROL_HEIGHT, "A SLIP OF THE HAND?", &rest))
        host_button(scene->base.host, rest, MASTERMIND_TAKE_BACK, NULL, BUTTON_PLAIN);
    if (stage == STAGE_HINTING && !scene->state.paused)
        draw_above_key(scene, ui, &column, mastermind_draw_computer);
    draw_key(ui, &column);
}

void mastermind_draw_side(MastermindScene *scene, Ui *ui, Rect column) {
    const MastermindState *state = &scene->state;
    const Round *round = &state->round;
    const RoundStage stage = round_stage(round);
    mastermind_draw_status(scene, ui, &column);
    if (round->mode == ROUND_MAKER) {
        draw_for_maker(scene, ui, column);
        return;
    }
    const bool coaching = stage == STAGE_GUESSING && state->coach_on;
    if (stage == STAGE_GUESSING)
        draw_above_key(scene, ui, &column, mastermind_draw_coach);
    if (round->mode == ROUND_DUEL)
        draw_score(&state->match, ui, &column);
    if (round->mode == ROUND_PUZZLE && !coaching)
        draw_puzzle_note(round, ui, &column);
    if (round->mode != ROUND_PUZZLE && stage == STAGE_OVER)
        draw_review(scene, ui, &column);
    if (round->mode != ROUND_SOLO || stage != STAGE_OVER)
        draw_key(ui, &column);
    if (round->mode == ROUND_SOLO && !coaching)
        draw_leaders(scene, ui, column);
}
