#include "games/tetris/scene/panels.h"

#include "games/tetris/rules/rule_set.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/display.h"
#include "games/tetris/scene/options.h"
#include "ui/art.h"

enum { SCORE_FACTS = 3 };
static const float PREVIEW_CELL = 24.0F, PREVIEW_HEIGHT = 66.0F;
static const TetrisAction BUTTONS[] = {TETRIS_DO_FASTER, TETRIS_DO_HARD_DROP, TETRIS_DO_SONIC_DROP, TETRIS_DO_PAUSE};

static Rect cut_panel(Ui *ui, Rect *column, const char *title, float content_height) {
    return ui_panel(ui, cut_top(column, ui_panel_height(content_height), SPACE_GAP), title);
}

static void draw_score(Ui *ui, Rect *column, const TetrisGame *game) {
    Rect rest = cut_panel(ui, column, "SCORE", FIGURE_HEIGHT + SCORE_FACTS * ROW_HEIGHT);
    ui_figure(ui, &rest, format_count(game->score).text);
    ui_fact(ui, &rest, "Rows", format_count(game->rows_cleared).text);
    ui_fact(ui, &rest, "Speed", format_label("%d  (× %d)", game->speed, game->speed).text);
    ui_fact(ui, &rest, "Time", format_clock(game->time_ms).text);
}

static void draw_buttons(Host *host, Ui *ui, Rect *column, const TetrisGame *game) {
    const int count = COUNT_OF(BUTTONS);
    Rect rest = cut_panel(ui, column, "CLASSIC", (float)count * (CONTROL_HEIGHT + SPACE) + ROW_HEIGHT);
    for (int i = 0; i < count; i++)
        host_button(host, cut_top(&rest, CONTROL_HEIGHT, SPACE), (int)BUTTONS[i], NULL, BUTTON_PLAIN);
    const Label size = format_label("%d rows × %d columns", game->well.rows, game->well.cols);
    host_button(host, rest, TETRIS_DO_OPTIONS, size.text, BUTTON_QUIET);
}

static void draw_previews(Ui *ui, Rect *column, const TetrisGame *game) {
    Rect rest = cut_panel(ui, column, "NEXT", (float)game->rules->previews * PREVIEW_HEIGHT);
    for (int i = 0; i < game->rules->previews; i++)
        tetris_display_preview(ui, cut_top(&rest, PREVIEW_HEIGHT, 0), PREVIEW_CELL, game->queue[i]);
}

static bool is_entered(const Board *board, const TetrisGame *game) {
    for (int i = 0; game->over && i < board->count; i++)
        if (board->entries[i].score == game->score && board->entries[i].tiebreak == game->time_ms) return true;
    return false;
}

static void draw_leader_board(Host *host, Ui *ui, Rect *column, const TetrisGame *game) {
    const BoardKind kind = tetris_options_board(tetris_setup_options(&game->setup));
    const Board *board = boards_get(host->boards, &kind);
    const int room = (int)((column->h - ui_panel_height(0)) / ROW_HEIGHT);
    const int rows = MAX(1, MIN(board->count + 1, room));
    const Rect rest = cut_panel(ui, column, "LEADER BOARD", (float)rows * ROW_HEIGHT);
    board_draw(ui, rest, board, is_entered(board, game) ? NULL : &game->score);
}

static void draw_practice_note(Host *host, Ui *ui, Rect *column) {
    static const char NOTE[] = "A game from a given position is not ranked.";
    const float note_height = ui_paragraph_height(ui, column->w - 2 * SPACE_GAP, STYLE_MUTED, NOTE);
    Rect rest = cut_panel(ui, column, "PRACTICE", note_height + SPACE + CONTROL_HEIGHT);
    ui_paragraph(ui, cut_top(&rest, note_height, SPACE), STYLE_MUTED, ALIGN_LEFT, 0, NOTE);
    host_button(host, rest, TETRIS_DO_RETRY, NULL, BUTTON_PLAIN);
}

void tetris_panels_left(Host *host, Ui *ui, Rect column, const TetrisGame *game) {
    draw_score(ui, &column, game);
    draw_buttons(host, ui, &column, game);
}

void tetris_panels_right(Host *host, Ui *ui, Rect column, const TetrisGame *game) {
    draw_previews(ui, &column, game);
    if (tetris_setup_is_practice(&game->setup)) draw_practice_note(host, ui, &column);
    else draw_leader_board(host, ui, &column, game);
}
