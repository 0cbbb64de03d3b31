#include "games/tetris/scene/play/play_panels.h"

#include "games/tetris/scene/play/play_actions.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/view/panels.h"

typedef struct {
    int action;
    int left_half;     /* 0, or another action that shares the row */
    const char *label; /* NULL for the action's own */
} ButtonRow;

static const ButtonRow CLASSIC_BUTTONS[] = {
    {.action = TETRIS_DO_PAUSE, .left_half = TETRIS_DO_FASTER},
    {.action = TETRIS_DO_HARD_DROP},
    {.action = TETRIS_DO_SONIC_DROP},
    {.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES},
};
static const ButtonRow MODERN_BUTTONS[] = {
    {.action = TETRIS_DO_PAUSE},
    {.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES},
    {.action = TETRIS_DO_HANDLING},
};
static const ButtonRow END_BUTTONS[] = {
    {.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES},
    {.action = TETRIS_DO_SAVE_REPLAY},
};

static void draw_button_row(const TetrisPlay *play, Rect rect, const ButtonRow *row) {
    if (row->left_half) {
        const Rect half = cut_left(&rect, floorf((rect.w - SPACE) / 2), SPACE);
        host_button(play->host, half, row->left_half, NULL, BUTTON_PLAIN);
    }
    const int action = tetris_play_preset_action(play, row->action);
    host_button(play->host, rect, action, row->label, BUTTON_PLAIN);
}

/* As many rows as fit above a note of the well's size; failing that, the first row alone. */
static void draw_buttons(const TetrisPlay *play, Ui *ui, Rect *column, const ButtonRow *rows,
                         int wanted) {
    if (tetris_panel_room(column->h, CONTROL_HEIGHT) <= 0)
        return;
    const TetrisOptions *options = tetris_match_options(&play->record.match);
    const float pitch = CONTROL_HEIGHT + SPACE;
    const float note_height = CAPTION_HEIGHT - SPACE;
    const int room = tetris_panel_room(column->h - note_height, pitch);
    const int count = CLAMP(room, 1, wanted);
    const bool has_note = room > 0;
    const float height = has_note ? (float)count * pitch + note_height : CONTROL_HEIGHT;
    const Label title = tetris_panel_title(TETRIS_MODE_TITLES[options->mode]);
    Rect rest = tetris_panel(ui, column, title.text, height);
    for (int i = 0; i < count; i++)
        draw_button_row(play, cut_top(&rest, CONTROL_HEIGHT, SPACE), &rows[i]);
    if (!has_note)
        return;
    const Label note = format_label("%d rows × %d columns", options->rows, options->cols);
    rest.h = CAPTION_HEIGHT;
    ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, note.text);
}

void tetris_play_panel_buttons(const TetrisPlay *play, Ui *ui, Rect *column) {
    const TetrisMatch *match = &play->record.match;
    if (tetris_match_is_over(match))
        draw_buttons(play, ui, column, END_BUTTONS, COUNT_OF(END_BUTTONS));
    else if (tetris_match_options(match)->mode == TETRIS_CLASSIC)
        draw_buttons(play, ui, column, CLASSIC_BUTTONS, COUNT_OF(CLASSIC_BUTTONS));
    else
        draw_buttons(play, ui, column, MODERN_BUTTONS, COUNT_OF(MODERN_BUTTONS));
}

/* A game for points shows as "This game" at its place, until it has an entry or can have none. */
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
    const int wanted = CLAMP(board->count + shows_own, 1, BOARD_PLACES);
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
    const ButtonRow pause = {.action = TETRIS_DO_PAUSE};
    draw_button_row(play, cut_top(&column, CONTROL_HEIGHT, SPACE), &pause);
    if (tetris_record_is_practice(&play->record))
        ui_label(ui, cut_top(&column, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_CENTER, "Not ranked");
}
