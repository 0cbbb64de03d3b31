#include "games/tetris/scene/home_card.h"

#include "engine/journal.h"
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

/* False if the mode has no best, on its leader board or off it. */
static bool standing_in(Host *host, TetrisMode mode, Standing *standing) {
    const TetrisOptions options = tetris_prefs_options(host->settings, mode);
    const BoardKind kind = tetris_ranking_board(&options);
    const Board *board = boards_get(host->boards, &kind);
    const JournalMode *own = journal_mode(host->journal, kind.id.text);
    if (board->count == 0 && !own)
        return false;
    int64_t best = board->entries[0].score;
    if (own && (board->count == 0 || score_beats(kind.score, own->best.score, best)))
        best = own->best.score;
    *standing = (Standing){
        .line = format_label("%s best %s", TETRIS_MODE_TITLES[mode],
                             score_label(kind.score, best).text),
        .graph = kind.id,
    };
    return true;
}

/* The mode last chosen, or else the first that has a best. */
Standing tetris_standing(Host *host) {
    Standing standing = {0};
    bool found = standing_in(host, tetris_prefs_mode(host->settings), &standing);
    for (TetrisMode mode = 0; !found && mode < TETRIS_MODE_COUNT; mode++)
        found = standing_in(host, mode, &standing);
    return standing;
}
