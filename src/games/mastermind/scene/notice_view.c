#include "games/mastermind/scene/notice_view.h"

static const float WELCOME_WIDTH = 272;

void mastermind_draw_welcome(Ui *ui, const MastermindLayout *layout) {
    const char *repeats = layout->variant.repeats ? "Its colors may repeat."
                                                  : "Its colors all differ; yours need not.";
    const Label text =
        layout->variant.digits
            ? format_label(
                  "Its four digits all differ, as must yours. Type them, then press Guess.")
            : format_label("%s\nClick colors or type their letters, then press Guess.", repeats);
    const float width = fminf(WELCOME_WIDTH, layout->board.w - 2 * SPACE);
    const float height = ui_paragraph_height(ui, width - 2 * SPACE_GAP, STYLE_MUTED, text.text);
    const Rect card = layout_center(layout->board, width, ROW_HEIGHT + height + 2 * SPACE_GAP);
    draw_round(ui->draw, card, CONTROL_RADIUS, ui->theme->sunken);
    Rect rest = rect_inset(card, SPACE_GAP, SPACE_GAP);
    const Rect title = cut_top(&rest, ROW_HEIGHT, 0);
    ui_label(ui, title, STYLE_HEADING, ALIGN_CENTER, "Find the hidden code");
    ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_CENTER, 0, text.text);
}

/* Below the row, unless the board ends there. */
void mastermind_draw_notice(Ui *ui, Rect board, Rect row, const char *text) {
    const float one_line = ceilf(ui_text_width(ui, STYLE_BODY, text)) + 1;
    const float width = fminf(one_line, board.w - 2 * SPACE_MARGIN);
    const float height = ui_paragraph_height(ui, width, STYLE_BODY, text) + 2 * SPACE;
    const float left = rect_center(row).x - width / 2 - SPACE_GAP;
    Rect card = {left, rect_bottom(row) + SPACE_HALF, width + 2 * SPACE_GAP, height};
    if (rect_bottom(card) >= rect_bottom(board))
        card.y = row.y - SPACE_HALF - height;
    draw_round(ui->draw, card, CONTROL_RADIUS, ui->theme->ink);
    const Rect inside = rect_inset(card, SPACE_GAP, SPACE);
    ui_paragraph(ui, inside, STYLE_BODY, ALIGN_CENTER, ui->theme->panel, text);
}
