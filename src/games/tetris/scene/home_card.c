#include "games/tetris/scene/home_card.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/view/display.h"

enum {
    CARD_ROWS = 9,
    CARD_COLS = 8,
    FALLING_COL = 4,
    FALLING_ROW = 2,
};

static const char *const CARD_STACK[] = {"L.......", "L..SS.OO", "LLSSZ.OO", "JJJZZ.TT"};

void tetris_home_card_draw(Ui *ui, Rect rect) {
    TetrisWell well;
    tetris_well_init(&well, CARD_ROWS, CARD_COLS);
    for (int i = 0; i < COUNT_OF(CARD_STACK); i++)
        tetris_well_push_row(&well, CARD_STACK[i]);
    const TetrisBrick falling = tetris_brick_make(&TETRIS_STACK_BRICK, FALLING_COL, FALLING_ROW);

    const TetrisDisplay display =
        tetris_display_fit(ui, rect_inset(rect, SPACE, SPACE), CARD_ROWS, CARD_COLS);
    tetris_display_well(&display);
    tetris_display_frozen(&display, &well);
    tetris_display_brick(&display, &falling);
}

static Label standing_line(Host *host) {
    const TetrisMode mode = tetris_prefs_mode(host->settings);
    const TetrisOptions options = tetris_prefs_options(host->settings, mode);
    const BoardKind kind = tetris_ranking_board(&options);
    const Board *board = boards_get(host->boards, &kind);
    if (board->count == 0)
        return (Label){.text = ""};
    const Label best = score_label(kind.score, board->entries[0].score);
    return format_label("Best %s in %s", best.text, TETRIS_MODE_TITLES[mode]);
}

Standing tetris_standing(Host *host) {
    return (Standing){.line = standing_line(host)};
}
