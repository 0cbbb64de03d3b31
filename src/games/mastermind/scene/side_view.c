#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/views.h"

static const float STATUS_HEIGHT = 84, KEY_DISC = 20, LARGEST_ANSWER_PEG = 44;

static void draw_guesses_left(const Round *round, Ui *ui, Rect rest) {
    const int left = round->variant.guesses - round->guess_count;
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT, "GUESSES LEFT");
    ui_figure(ui, &rest, format_label("%d", left).text);
    ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT,
             round->variant.repeats ? "The secret may repeat colors." : "The secret repeats no color.");
}

static void draw_win(const Round *round, Ui *ui, Rect rest) {
    const Label guesses = format_counted(round->guess_count, "guess", "guesses");
    ui_label_colored(ui, cut_top(&rest, FIGURE_HEIGHT, 0), STYLE_FIGURE, ALIGN_LEFT, ui->theme->good, "You Win");
    ui_label(ui, cut_top(&rest, ROW_HEIGHT, 0), STYLE_BODY, ALIGN_LEFT,
             format_label("%s in %s", guesses.text, format_clock(round->elapsed_ms).text).text);
}

static void draw_loss(const Round *round, Ui *ui, Rect rest) {
    const float pegs = (float)round->secret.length;
    const float side = fminf(LARGEST_ANSWER_PEG, floorf((rest.w + SPACE) / pegs - SPACE));
    ui_label_colored(ui, cut_top(&rest, ROW_HEIGHT, SPACE), STYLE_HEADING, ALIGN_LEFT, ui->theme->bad,
                     "Sorry! Answer was:");
    Rect row = cut_top(&rest, side, 0);
    for (int i = 0; i < round->secret.length; i++)
        mastermind_draw_peg(ui, cut_left(&row, side, SPACE), round->secret.pegs[i], 1);
}

static void draw_repeats(const MastermindScene *scene, Ui *ui, Rect rect) {
    ActionState state = mastermind_action_state(&scene->base, MASTERMIND_REPEATS);
    if (ui_toggle(ui, rect, "Repeats in secret", &state.checked, state.disabled))
        host_trigger(scene->base.host, MASTERMIND_REPEATS);
    if (!state.disabled) ui_tooltip(ui, "Changing this starts a new game.");
}

/* One height for play and for both endings, so that nothing moves when the game ends. */
static void draw_status(const MastermindScene *scene, Ui *ui, Rect *column) {
    const Round *round = &scene->state.round;
    const RoundState state = round_state(round);
    const float height = STATUS_HEIGHT + 2 * (SPACE + CONTROL_HEIGHT) + 2 * SPACE_GAP;
    const Rect panel = cut_top(column, height, SPACE_GAP);
    Rect rest = ui_panel(ui, panel, NULL);
    const Rect status = cut_top(&rest, STATUS_HEIGHT, SPACE);
    if (state == ROUND_PLAYING) draw_guesses_left(round, ui, status);
    else {
        draw_outline(ui->draw, panel, PANEL_RADIUS, 2, state == ROUND_WON ? ui->theme->good : ui->theme->bad);
        (state == ROUND_WON ? draw_win : draw_loss)(round, ui, status);
    }
    draw_repeats(scene, ui, cut_top(&rest, CONTROL_HEIGHT, SPACE));
    host_button(scene->base.host, rest, MASTERMIND_NEW, NULL, state == ROUND_PLAYING ? BUTTON_PLAIN : BUTTON_PRIMARY);
}

static void draw_key(Ui *ui, Rect *column) {
    static const char *const MEANINGS[] = {
        [HINT_BLACK] = "right color, right place", [HINT_GREY] = "right color, wrong place"};
    Rect rest = ui_panel(ui, cut_top(column, ui_panel_height(2 * ROW_HEIGHT), SPACE_GAP), "HINTS");
    for (int kind = 0; kind < COUNT_OF(MEANINGS); kind++) {
        Rect line = cut_top(&rest, ROW_HEIGHT, 0);
        mastermind_draw_hint_disc(ui, layout_center(cut_left(&line, KEY_DISC, SPACE), KEY_DISC, KEY_DISC),
                                  (HintKind)kind);
        ui_label(ui, line, STYLE_BODY, ALIGN_LEFT, MEANINGS[kind]);
    }
}

static void draw_leaders(const MastermindScene *scene, Ui *ui, Rect column) {
    const Round *round = &scene->state.round;
    if (column.h < ui_panel_height(2 * ROW_HEIGHT)) return;
    column.h = fminf(column.h, ui_panel_height(BOARD_PLACES * ROW_HEIGHT));
    Rect rest = ui_panel(ui, column, "LEADERS");
    if (round->chosen)
        ui_label(ui, cut_bottom(&rest, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT, "A chosen secret is not ranked.");
    const BoardKind kind = mastermind_board(round->variant);
    board_draw(ui, rest, boards_get(scene->base.host->boards, &kind), NULL);
}

void mastermind_draw_side(const MastermindScene *scene, Ui *ui, Rect rest) {
    draw_status(scene, ui, &rest);
    draw_key(ui, &rest);
    draw_leaders(scene, ui, rest);
}
