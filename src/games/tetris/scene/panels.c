#include "games/tetris/scene/panels.h"

#include "games/tetris/rules/modes.h"
#include "games/tetris/rules/rule_set.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/perform.h"
#include "games/tetris/scene/ranking.h"
#include "ui/art.h"

#include <ctype.h>
#include <string.h>

enum {
    FACTS = 3,
    TENTH_MS = 100,
};
static const float CLASSIC_CELL = 24;
static const float MODERN_CELL = 19;
static const float PREVIEW_CELLS = 2.75F;
static const float SPLIT_GAP_WIDTH = 52;
static const float TALL_WINDOW = 960;
static const float TALL_GAIN = 1.4F;

Rect tetris_panel(Ui *ui, Rect *column, const char *title, float content_height) {
    return ui_panel(ui, cut_top(column, ui_panel_height(content_height), SPACE_GAP), title);
}

int tetris_panel_room(const Rect *column, float line_height) {
    return (int)floorf((column->h - ui_panel_height(0)) / line_height);
}

Label tetris_panel_title(const char *words) {
    Label title = format_label("%s", words);
    for (char *letter = title.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return title;
}

/* Larger in a tall window, to keep up with the well's bricks. */
static float preview_cell(const Ui *ui, const Rect *column, const TetrisGame *game) {
    const float widest = floorf((column->w - SPACE_MARGIN) / BRICK_SEGMENTS);
    const float usual = game->setup.options.mode == TETRIS_CLASSIC ? CLASSIC_CELL : MODERN_CELL;
    const bool tall =
        ui->screen.h >= TALL_WINDOW && game->setup.options.rows >= 2 * game->setup.options.cols;
    return fminf(widest, tall ? floorf(usual * TALL_GAIN) : usual);
}

static float preview_height(float cell) {
    return floorf(cell * PREVIEW_CELLS);
}

void tetris_panel_hold(Ui *ui, Rect *column, const TetrisGame *game) {
    const float cell = preview_cell(ui, column, game);
    const Rect rest = tetris_panel(ui, column, "HOLD", 2 * cell + SPACE_HALF);
    if (game->hold)
        tetris_display_preview(ui, rest, cell, game->hold, game->flight.swapped);
}

void tetris_panel_next(Ui *ui, Rect *column, const TetrisGame *game) {
    const float cell = preview_cell(ui, column, game);
    const float height = preview_height(cell);
    Rect rest = tetris_panel(ui, column, "NEXT", (float)game->rules->previews * height);
    for (int i = 0; i < game->rules->previews; i++)
        tetris_display_preview(ui, cut_top(&rest, height, 0), cell, game->queue[i], false);
}

static bool is_timed(TetrisMode mode) {
    return mode == TETRIS_SPRINT || mode == TETRIS_DIG;
}

int tetris_panel_clock_ms(TetrisMode mode) {
    return is_timed(mode) ? TENTH_MS : MS_PER_SECOND;
}

/* Hundredths would only flicker while it runs. */
static Label stopwatch(const TetrisGame *game) {
    Label time = format_stopwatch(game->time_ms);
    if (!game->over)
        time.text[strlen(time.text) - 1] = '\0';
    return time;
}

static void draw_race_figures(Ui *ui, Rect rest, const TetrisGame *game) {
    ui_figure(ui, &rest, stopwatch(game).text);
    ui_fact(ui, &rest, game->setup.options.mode == TETRIS_DIG ? "Garbage left" : "Rows left",
            format_count(tetris_mode_rows_left(game)).text);
    ui_fact(ui, &rest, "Level", format_count(game->speed).text);
    /* The pace is that up to the brick in play, so that it stands still long enough to be read. The
     * review has the last. */
    if (game->over)
        ui_fact(ui, &rest, "Score", format_count(game->score).text);
    else
        ui_fact(ui, &rest, "Bricks a second",
                format_label("%.2f", tetris_pace(game->bricks_frozen, game->flight.began_ms)).text);
}

static void draw_score_figures(Ui *ui, Rect rest, const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    const int left = tetris_mode_rows_left(game);
    const int rows = game->rows_cleared;
    ui_figure(ui, &rest, format_count(game->score).text);
    ui_fact(ui, &rest, "Rows",
            (left > 0 ? format_label("%d of %d", rows, rows + left) : format_count(rows)).text);
    if (mode == TETRIS_CLASSIC)
        ui_fact(ui, &rest, "Speed", format_label("%d  (× %d)", game->speed, game->speed).text);
    else
        ui_fact(ui, &rest, "Level", format_count(game->speed).text);
    const int32_t left_ms = tetris_mode_limit_ms(game) - game->time_ms + MS_PER_SECOND - 1;
    if (mode == TETRIS_ULTRA)
        ui_fact(ui, &rest, "Time left", format_clock(left_ms).text);
    else
        ui_fact(ui, &rest, "Time", format_clock(game->time_ms).text);
}

void tetris_panel_figures(Ui *ui, Rect *column, const TetrisGame *game) {
    const bool timed = is_timed(game->setup.options.mode);
    const Rect rest =
        tetris_panel(ui, column, timed ? "TIME" : "SCORE", FIGURE_HEIGHT + FACTS * ROW_HEIGHT);
    (timed ? draw_race_figures : draw_score_figures)(ui, rest, game);
}

/* A split that is still to come shows the best game's time. */
static void draw_split(Ui *ui, Rect line, int index, int32_t own_ms, int32_t best_ms) {
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, format_count((index + 1) * TETRIS_SPLIT_ROWS).text);
    if (own_ms && best_ms) {
        const Label gap = format_label("%s%.2f", own_ms > best_ms ? "+" : "−",
                                       abs(own_ms - best_ms) / (double)MS_PER_SECOND);
        const Rect room = rect_moved(line, -SPLIT_GAP_WIDTH - SPACE_GAP, 0);
        ui_label_colored(ui, room, STYLE_NUMBER, ALIGN_RIGHT,
                         own_ms > best_ms ? ui->theme->bad : ui->theme->good, gap.text);
    }
    if (own_ms)
        ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, format_stopwatch(own_ms).text);
    else
        ui_label(ui, line, STYLE_MUTED, ALIGN_RIGHT,
                 best_ms ? format_stopwatch(best_ms).text : "–");
}

void tetris_panel_splits(const TetrisView *view, Rect *column) {
    const float line = fminf(ROW_HEIGHT, floorf((column->h - ui_panel_height(0)) / TETRIS_SPLITS));
    if (line < CAPTION_HEIGHT)
        return;
    Rect rest =
        tetris_panel(view->ui, column, view->best_splits[0] ? "SPLITS AGAINST BEST" : "SPLITS",
                     TETRIS_SPLITS * line);
    for (int i = 0; i < TETRIS_SPLITS; i++)
        draw_split(view->ui, cut_top(&rest, line, 0), i, view->match->games[0].split_ms[i],
                   view->best_splits[i]);
}

typedef struct {
    int action;
    int left_half;     /* 0, or another action that shares the row */
    const char *label; /* NULL for the action's own */
} Button;

static void draw_button_row(const TetrisView *view, Rect row, const Button *button) {
    const float half = floorf((row.w - SPACE) / 2);
    if (button->left_half)
        host_button(view->host, cut_left(&row, half, SPACE), button->left_half, NULL, BUTTON_PLAIN);
    host_button(view->host, row, tetris_perform_current(view->host->scene, button->action),
                button->label, BUTTON_PLAIN);
}

static void draw_buttons(const TetrisView *view, Rect *column, const Button *buttons, int wanted) {
    const TetrisOptions *options = tetris_match_options(view->match);
    const float pitch = CONTROL_HEIGHT + SPACE;
    const float note_height = CAPTION_HEIGHT - SPACE;
    const int room = tetris_panel_room(&(Rect){.h = column->h - note_height}, pitch);
    const int count = CLAMP(room, 1, wanted);
    const bool has_note = room > 0;
    if (tetris_panel_room(column, CONTROL_HEIGHT) <= 0)
        return;
    Rect rest =
        tetris_panel(view->ui, column, tetris_panel_title(TETRIS_MODE_TITLES[options->mode]).text,
                     has_note ? (float)count * pitch + note_height : CONTROL_HEIGHT);
    for (const Button *button = buttons; button < buttons + count; button++)
        draw_button_row(view, cut_top(&rest, CONTROL_HEIGHT, SPACE), button);
    if (!has_note)
        return;
    rest.h = CAPTION_HEIGHT;
    ui_label(view->ui, rest, STYLE_SMALL, ALIGN_LEFT,
             format_label("%d rows × %d columns", options->rows, options->cols).text);
}

void tetris_panel_buttons(const TetrisView *view, Rect *column) {
    static const Button CLASSIC[] = {{.action = TETRIS_DO_PAUSE, .left_half = TETRIS_DO_FASTER},
                                     {.action = TETRIS_DO_HARD_DROP},
                                     {.action = TETRIS_DO_SONIC_DROP},
                                     {.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES}};
    static const Button MODERN[] = {{.action = TETRIS_DO_PAUSE},
                                    {.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES},
                                    {.action = TETRIS_DO_HANDLING}};
    static const Button OVER[] = {{.action = TETRIS_DO_OPTIONS, .label = TETRIS_OTHER_MODES},
                                  {.action = TETRIS_DO_SAVE_REPLAY}};
    if (tetris_match_is_over(view->match))
        draw_buttons(view, column, OVER, COUNT_OF(OVER));
    else if (tetris_match_options(view->match)->mode == TETRIS_CLASSIC)
        draw_buttons(view, column, CLASSIC, COUNT_OF(CLASSIC));
    else
        draw_buttons(view, column, MODERN, COUNT_OF(MODERN));
}

void tetris_panel_leader_board(const TetrisView *view, Rect *column) {
    const BoardKind kind = tetris_ranking_board(tetris_match_options(view->match));
    const Board *board = boards_get(view->host->boards, &kind);
    const bool settled =
        tetris_match_is_over(view->match) &&
        (view->match->games[0].score == 0 || tetris_ranking_has(board, view->match));
    const bool shows_own = kind.score == SCORE_POINTS && !settled;
    const int wanted = CLAMP(board->count + shows_own, 1, BOARD_PLACES);
    const int room = tetris_panel_room(column, ROW_HEIGHT);
    if (room <= 0)
        return;
    const Rect rest =
        tetris_panel(view->ui, column, "LEADER BOARD", (float)MIN(wanted, room) * ROW_HEIGHT);
    board_draw(view->ui, rest, board, shows_own ? &view->match->games[0].score : NULL);
}

void tetris_panel_practice(const TetrisView *view, Rect *column) {
    static const int BUTTONS[] = {TETRIS_DO_UNDO, TETRIS_DO_RETRY};
    const float pitch = CONTROL_HEIGHT + SPACE;
    const int room = tetris_panel_room(column, pitch);
    const int count = MIN(COUNT_OF(BUTTONS), room);
    if (count <= 0)
        return;
    Rect rest =
        tetris_panel(view->ui, column, "PRACTICE, NOT RANKED", (float)count * pitch - SPACE);
    for (int i = 0; i < count; i++)
        host_button(view->host, cut_top(&rest, CONTROL_HEIGHT, SPACE), BUTTONS[i], NULL,
                    BUTTON_PLAIN);
}
