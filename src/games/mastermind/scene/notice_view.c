/* The words that lie over the board: how to play, and why a move was refused. */
#include "games/mastermind/scene/views.h"

static const float WELCOME_WIDTH = 272;

/* Next to the current row, where the player is looking: below it, unless the board ends there. */
static void draw_notice(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const char *text = scene->passing.notice.text;
    const Rect row = mastermind_current_rect(layout, &scene->state.round);
    const float width =
        fminf(ceilf(ui_text_width(ui, STYLE_BODY, text)) + 1, layout->board.w - 2 * SPACE_MARGIN);
    const float height = ui_paragraph_height(ui, width, STYLE_BODY, text) + 2 * SPACE;
    const bool below = rect_bottom(row) + SPACE_HALF + height < rect_bottom(layout->board);
    const Rect card = {rect_center(row).x - width / 2 - SPACE_GAP,
                       below ? rect_bottom(row) + SPACE_HALF : row.y - SPACE_HALF - height,
                       width + 2 * SPACE_GAP, height};
    draw_round(ui->draw, card, CONTROL_RADIUS, ui->theme->ink);
    ui_paragraph(ui, rect_inset(card, SPACE_GAP, SPACE), STYLE_BODY, ALIGN_CENTER, ui->theme->panel,
                 text);
}

static bool needs_welcome(const MastermindScene *scene) {
    const Round *round = &scene->state.round;
    return !scene->has_guessed && !scene->state.paused && round->mode == ROUND_SOLO &&
           round_stage(round) == STAGE_GUESSING && round->guess_count == 0;
}

/* What to do, over the unused rows. */
static void draw_welcome(Ui *ui, const MastermindLayout *layout) {
    const Label text =
        format_label("%s\nClick colors or type their letters, then press Guess.",
                     layout->variant.repeats ? "Its colors may repeat."
                                             : "Its colors all differ; yours need not.");
    const float width = fminf(WELCOME_WIDTH, layout->board.w - 2 * SPACE);
    const float height = ui_paragraph_height(ui, width - 2 * SPACE_GAP, STYLE_MUTED, text.text);
    const Rect card = layout_center(layout->board, width, ROW_HEIGHT + height + 2 * SPACE_GAP);
    draw_round(ui->draw, card, CONTROL_RADIUS, ui->theme->sunken);
    Rect rest = rect_inset(card, SPACE_GAP, SPACE_GAP);
    ui_label(ui, cut_top(&rest, ROW_HEIGHT, 0), STYLE_HEADING, ALIGN_CENTER,
             "Find the hidden code");
    ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_CENTER, 0, text.text);
}

void mastermind_draw_notices(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    if (needs_welcome(scene))
        draw_welcome(ui, layout);
    if (scene->passing.notice.text[0])
        draw_notice(scene, ui, layout);
}
