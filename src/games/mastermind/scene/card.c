#include "games/mastermind/scene/card.h"

#include "games/mastermind/scene/pieces.h"

enum {
    CARD_PEGS = 4,
    CARD_ROWS = 4,
};

/* A short game, whose last row is the secret. */
static const Code ROWS[CARD_ROWS] = {
    {.pegs = {0, 0, 1, 1}, .length = CARD_PEGS},
    {.pegs = {0, 2, 3, 3}, .length = CARD_PEGS},
    {.pegs = {3, 4, 2, 1}, .length = CARD_PEGS},
    {.pegs = {3, 5, 0, 1}, .length = CARD_PEGS},
};

/* Shares of a peg's side. */
static const float PEG_GAP = 0.18F;
static const float ROW_GAP = 0.35F;
static const float HINTS_GAP = 0.1F;
static const float HINT_WIDTH = 0.7F;
static const float HINT_LETTER = 1.2F;
static const float MARGIN = 0.6F;

static void draw_row(Ui *ui, Rect row, Code code) {
    const float side = row.h;
    const Hints hints = code_score(ROWS[CARD_ROWS - 1], code);
    const Font font = mastermind_piece_font(side * HINT_LETTER);
    for (int i = 0; i < code.length; i++)
        mastermind_draw_peg(ui, false, cut_left(&row, side, roundf(side * PEG_GAP)), code.pegs[i],
                            1);
    cut_left(&row, side * HINTS_GAP, 0);
    ui_label_font(ui, layout_column(row, 0, 2, 0), font, ALIGN_CENTER, ui->theme->ink,
                  format_label("%d", hints.black).text);
    ui_label_font(ui, layout_column(row, 1, 2, 0), font, ALIGN_CENTER, ui->theme->muted,
                  format_label("%d", hints.grey).text);
}

void mastermind_draw_card(Ui *ui, Rect rect) {
    const float across = CARD_PEGS * (1 + PEG_GAP) + HINTS_GAP + 2 * HINT_WIDTH;
    const float down = CARD_ROWS * (1 + ROW_GAP) - ROW_GAP;
    const float fitting = fminf(rect.w / (across + 2 * MARGIN), rect.h / (down + 2 * MARGIN));
    const float side = draw_floor(ui->draw, fitting);
    Rect rest = layout_center(rect, side * across, side * down);
    for (int i = 0; i < CARD_ROWS; i++) {
        draw_row(ui, (Rect){rest.x, rest.y, rest.w, side}, ROWS[i]);
        rest.y += roundf(side * (1 + ROW_GAP));
    }
}
