#include "games/tetris/scene/view/panels.h"

#include "games/tetris/outcome.h"
#include "games/tetris/review.h"
#include "games/tetris/rules/modes.h"
#include "games/tetris/rules/rule_set.h"
#include "games/tetris/scene/view/display.h"
#include "ui/art.h"

#include <ctype.h>
#include <string.h>

enum {
    FACTS = 3,
    VERSUS_FIGURES = 4,
    TENTH_MS = 100,
};
static const float CLASSIC_CELL = 24;
static const float MODERN_CELL = 19;
static const float PREVIEW_CELLS = 2.75F;
static const float SPLIT_GAP_WIDTH = 52;
static const float VERSUS_LINE = 44;
static const float TALL_WINDOW = 960;
static const float TALL_GAIN = 1.4F;

Rect tetris_panel(Ui *ui, Rect *column, const char *title, float content_height) {
    return ui_panel(ui, cut_top(column, ui_panel_height(content_height), SPACE_GAP), title);
}

int tetris_panel_room(float height, float line_height) {
    return (int)floorf((height - ui_panel_height(0)) / line_height);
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
    const TetrisOptions *options = &game->setup.options;
    const float usual = options->mode == TETRIS_CLASSIC ? CLASSIC_CELL : MODERN_CELL;
    const bool tall = ui->screen.h >= TALL_WINDOW && options->rows >= 2 * options->cols;
    return fminf(widest, tall ? floorf(usual * TALL_GAIN) : usual);
}

static float preview_height(float cell) {
    return floorf(cell * PREVIEW_CELLS);
}

void tetris_panel_hold(Ui *ui, Rect *column, const TetrisGame *game) {
    const float cell = preview_cell(ui, column, game);
    const Rect rest = tetris_panel(ui, column, "HOLD", 2 * cell + SPACE_HALF);
    if (game->hold)
        tetris_display_preview(ui, rest, cell, game->hold, game->fall_state.swapped);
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

/* The pace is that up to the brick in play, so that it stands still long enough to be read. At the
 * end the review has it instead. */
static void draw_race_figures(Ui *ui, Rect rest, const TetrisGame *game) {
    const char *goal = game->setup.options.mode == TETRIS_DIG ? "Garbage left" : "Rows left";
    const double pace = tetris_pace(game->bricks_frozen, game->fall_state.began_ms);
    ui_figure(ui, &rest, stopwatch(game).text);
    ui_fact(ui, &rest, goal, format_count(tetris_mode_rows_left(game)).text);
    ui_fact(ui, &rest, "Level", format_count(game->speed).text);
    if (game->over)
        ui_fact(ui, &rest, "Score", format_count(game->score).text);
    else
        ui_fact(ui, &rest, "Bricks a second", format_label("%.2f", pace).text);
}

static void draw_score_figures(Ui *ui, Rect rest, const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    const int left = tetris_mode_rows_left(game);
    const int rows = game->rows_cleared;
    const Label done = left > 0 ? format_label("%d of %d", rows, rows + left) : format_count(rows);
    ui_figure(ui, &rest, format_count(game->score).text);
    ui_fact(ui, &rest, "Rows", done.text);
    if (mode == TETRIS_CLASSIC)
        ui_fact(ui, &rest, "Speed", format_label("%d  (× %d)", game->speed, game->speed).text);
    else
        ui_fact(ui, &rest, "Level", format_count(game->speed).text);
    /* Rounded up, so that 0:00 shows only once the time is up. */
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
    if (timed)
        draw_race_figures(ui, rest, game);
    else
        draw_score_figures(ui, rest, game);
}

static void draw_versus_figure(Ui *ui, Rect *rest, const char *name, Label value) {
    Rect room = cut_top(rest, VERSUS_LINE, 0);
    ui_label(ui, cut_top(&room, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT, name);
    ui_label(ui, cut_top(&room, CAPTION_HEIGHT, 0), STYLE_NUMBER, ALIGN_LEFT, value.text);
}

void tetris_panel_versus_figures(Ui *ui, Rect *column, const TetrisGame *game, int player) {
    const Label title = tetris_panel_title(tetris_player_name(&game->setup.options, player));
    const int incoming = tetris_garbage_waiting(&game->garbage, INT32_MAX);
    Rect rest = tetris_panel(ui, column, title.text, VERSUS_FIGURES * VERSUS_LINE - SPACE);
    rest.h += SPACE; /* the last line reaches into the padding */
    draw_versus_figure(ui, &rest, "Sent", format_count(game->garbage.sent));
    draw_versus_figure(ui, &rest, "Incoming", format_count(incoming));
    draw_versus_figure(ui, &rest, "Level", format_count(game->speed));
    draw_versus_figure(ui, &rest, "Time", format_clock(game->time_ms));
}

static void draw_split_gap(Ui *ui, Rect line, int32_t behind_ms) {
    const double seconds = abs(behind_ms) / (double)MS_PER_SECOND;
    const Label gap = format_label("%s%.2f", behind_ms > 0 ? "+" : "−", seconds);
    const Color color = behind_ms > 0 ? ui->theme->bad : ui->theme->good;
    const Rect room = rect_moved(line, -SPLIT_GAP_WIDTH - SPACE_GAP, 0);
    ui_label_colored(ui, room, STYLE_NUMBER, ALIGN_RIGHT, color, gap.text);
}

/* A split that is still to come shows the best game's time. */
static void draw_split(Ui *ui, Rect line, int index, int32_t own_ms, int32_t best_ms) {
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, format_count((index + 1) * TETRIS_SPLIT_ROWS).text);
    if (own_ms && best_ms)
        draw_split_gap(ui, line, own_ms - best_ms);
    if (own_ms)
        ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, format_stopwatch(own_ms).text);
    else if (best_ms)
        ui_label(ui, line, STYLE_MUTED, ALIGN_RIGHT, format_stopwatch(best_ms).text);
    else
        ui_label(ui, line, STYLE_MUTED, ALIGN_RIGHT, "–");
}

void tetris_panel_splits(Ui *ui, Rect *column, const TetrisGame *game,
                         const int32_t best_ms[TETRIS_SPLITS]) {
    const float line = fminf(ROW_HEIGHT, floorf((column->h - ui_panel_height(0)) / TETRIS_SPLITS));
    if (game->setup.options.mode != TETRIS_SPRINT || line < CAPTION_HEIGHT)
        return;
    const char *title = best_ms[0] ? "SPLITS AGAINST BEST" : "SPLITS";
    Rect rest = tetris_panel(ui, column, title, TETRIS_SPLITS * line);
    for (int i = 0; i < TETRIS_SPLITS; i++)
        draw_split(ui, cut_top(&rest, line, 0), i, game->split_ms[i], best_ms[i]);
}
