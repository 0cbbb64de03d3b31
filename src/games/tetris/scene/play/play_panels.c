#include "games/tetris/scene/play/play_panels.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/play/play_actions.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/view/panels.h"

typedef struct {
    int action;
    int left_half; /* 0, or another action that shares the row */
} ButtonRow;

static const ButtonRow CLASSIC_BUTTONS[] = {
    {.action = TETRIS_DO_PAUSE, .left_half = TETRIS_DO_FASTER},
    {.action = TETRIS_DO_HARD_DROP},
    {.action = TETRIS_DO_SONIC_DROP},
};
static const ButtonRow PAUSE_BUTTON = {.action = TETRIS_DO_PAUSE};
static const ButtonRow MODERN_BUTTONS = {.action = TETRIS_DO_PAUSE,
                                         .left_half = TETRIS_DO_HANDLING};
static const ButtonRow END_BUTTON = {.action = TETRIS_DO_SAVE_REPLAY};

static void draw_button_row(const TetrisPlay *play, Rect rect, const ButtonRow *row) {
    if (row->left_half) {
        const float needed = ui_button_width(play->host->ui, TETRIS_ACTIONS[row->left_half].label);
        const float width = fmaxf(needed, floorf((rect.w - SPACE) / 2));
        const Rect half = cut_left(&rect, width, SPACE);
        host_button(play->host, half, row->left_half, NULL, BUTTON_PLAIN);
    }
    const int action = tetris_play_preset_action(play, row->action);
    host_button(play->host, rect, action, NULL, BUTTON_PLAIN);
}

/* As many rows as fit. */
static void draw_buttons(const TetrisPlay *play, Rect *column, const ButtonRow *rows, int count) {
    for (int i = 0; i < count && column->h >= CONTROL_HEIGHT; i++)
        draw_button_row(play, cut_top(column, CONTROL_HEIGHT, SPACE), &rows[i]);
    cut_top(column, SPACE, 0);
}

void tetris_play_panel_buttons(const TetrisPlay *play, Rect *column) {
    const TetrisMatch *match = &play->record.match;
    const TetrisMode mode = tetris_match_options(match)->mode;
    if (tetris_match_is_over(match))
        draw_buttons(play, column, &END_BUTTON, 1);
    else if (mode == TETRIS_CLASSIC &&
             tetris_prefs_switch(play->host->settings, TETRIS_MORE_BUTTONS))
        draw_buttons(play, column, CLASSIC_BUTTONS, COUNT_OF(CLASSIC_BUTTONS));
    else
        draw_buttons(play, column, tetris_mode_is_modern(mode) ? &MODERN_BUTTONS : &PAUSE_BUTTON,
                     1);
}

/* It is left out while it has nothing to show. A game for points shows as "This game" at its place,
 * until it has an entry or can have none. */
void tetris_play_panel_leader_board(const TetrisPlay *play, Ui *ui, Rect *column) {
    const int room = tetris_panel_room(column->h, ROW_HEIGHT);
    if (room <= 0)
        return;
    const TetrisMatch *match = &play->record.match;
    const TetrisGame *game = &match->games[0];
    const BoardKind kind = tetris_ranking_board(tetris_match_options(match));
    const Board *board = boards_get(play->host->boards, &kind);
    const bool left_off = game->score == 0 || play->host->result.state == ENTRY_SKIPPED;
    const bool settled = game->over && (left_off || tetris_ranking_has(board, match));
    const bool shows_own = kind.score == SCORE_POINTS && !settled;
    if (board->count == 0 && (!shows_own || game->score == 0))
        return;
    const int wanted = MIN(board->count + shows_own, BOARD_PLACES);
    const float height = (float)MIN(wanted, room) * ROW_HEIGHT;
    const Rect rest = tetris_panel(ui, column, "LEADER BOARD", height);
    board_draw(ui, rest, board, shows_own ? &game->score : NULL);
}

void tetris_play_panel_practice(Host *host, Ui *ui, Rect *column) {
    static const int ACTIONS[] = {TETRIS_DO_UNDO, TETRIS_DO_RETRY};
    const float pitch = CONTROL_HEIGHT + SPACE;
    const int room = tetris_panel_room(column->h, pitch);
    const int count = MIN(COUNT_OF(ACTIONS), room);
    if (count <= 0)
        return;
    Rect rest = tetris_panel(ui, column, "PRACTICE, NOT RANKED", (float)count * pitch - SPACE);
    for (int i = 0; i < count; i++)
        host_button(host, cut_top(&rest, CONTROL_HEIGHT, SPACE), ACTIONS[i], NULL, BUTTON_PLAIN);
}

void tetris_play_panel_versus(const TetrisPlay *play, Ui *ui, Rect column) {
    draw_button_row(play, cut_top(&column, CONTROL_HEIGHT, SPACE), &PAUSE_BUTTON);
    if (tetris_record_is_practice(&play->record))
        ui_label(ui, cut_top(&column, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_CENTER, "Not ranked");
}
