/* A leader board as a side panel shows it. */
#include "engine/board.h"
#include "ui/label.h"

static void draw_place(Ui *ui, Rect row, int place, const char *name, Label score) {
    const float number_width = 22;
    ui_label(ui, cut_left(&row, number_width, 0), STYLE_MUTED, ALIGN_LEFT,
             place < BOARD_PLACES ? format_count(place + 1).text : "–");
    cut_right(&row, ui_label(ui, row, STYLE_NUMBER, ALIGN_RIGHT, score.text), SPACE);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, name);
}

void board_draw(Ui *ui, Rect rect, const Board *board, const int64_t *current) {
    const int place = current ? board_place(board, *current, INT64_MAX) : BOARD_PLACES;
    const int rows = MIN((int)((rect.h + 0.5F) / ROW_HEIGHT),
                         MIN(board->count + (current != NULL), BOARD_PLACES));
    const int lit = current ? MIN(place, rows - 1) : -1;
    if (rows == 0 && board->count == 0)
        ui_label(ui, cut_top(&rect, ROW_HEIGHT, 0), STYLE_MUTED, ALIGN_LEFT, "No entries yet");
    for (int i = 0; i < rows; i++) {
        const Rect row = cut_top(&rect, ROW_HEIGHT, 0);
        if (current && i == lit) {
            draw_round(ui->draw, rect_inset(row, -SPACE, 0), CONTROL_RADIUS - 2, ui->theme->tint);
            draw_place(ui, row, place, "This game", score_label(board->kind.score, *current));
        } else {
            const BoardEntry *entry = &board->entries[i > place ? i - 1 : i];
            draw_place(ui, row, i, entry->name, score_label(board->kind.score, entry->score));
        }
    }
}
