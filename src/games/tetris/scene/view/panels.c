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
    MOST_FACTS = 5,
    VERSUS_FIGURES = 4,
    TENTH_MS = 100,
};
static const float CLASSIC_CELL = 24;
static const float MODERN_CELL = 19;
static const float LOW_CELL = 15;
static const float FACT_HEIGHT = 24;
static const float LOW_WINDOW = 680;
static const float PREVIEW_CELLS = 2.6F;
static const float SPLIT_GAP_WIDTH = 52;
static const float VERSUS_LINE = 40;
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

void tetris_panel_fact(Ui *ui, Rect *rest, const char *name, Label value, const char *tip) {
    const Rect line = cut_top(rest, FACT_HEIGHT, 0);
    ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, value.text);
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, name);
    if (!tip)
        return;
    ui_area(ui, name, line, 0);
    ui_tooltip(ui, tip);
}

/* Larger in a tall window, to keep up with the well's bricks. */
static float preview_cell(const Ui *ui, const Rect *column, const TetrisGame *game) {
    const float widest = floorf((column->w - SPACE_MARGIN) / BRICK_SEGMENTS);
    const TetrisOptions *options = &game->setup.options;
    const float modern = ui->screen.h < LOW_WINDOW ? LOW_CELL : MODERN_CELL;
    const float usual = tetris_mode_is_modern(options->mode) ? modern : CLASSIC_CELL;
    const bool tall = ui->screen.h >= TALL_WINDOW && options->rows >= 2 * options->cols;
    return fminf(widest, tall ? floorf(usual * TALL_GAIN) : usual);
}

static float preview_height(float cell) {
    return floorf(cell * PREVIEW_CELLS);
}

static void draw_preview(const TetrisView *view, const TetrisGame *game, Rect room, float cell,
                         const TetrisBrickVtable *kind, bool locked) {
    const TetrisDisplay display = {
        .ui = view->ui, .cell = cell, .original_colors = view->original_colors};
    if (kind && !view->hidden)
        tetris_display_preview(display, room, tetris_brick_as_dealt(kind, game->rules->turning),
                               locked);
}

void tetris_panel_hold(const TetrisView *view, Rect *column, const TetrisGame *game) {
    const float cell = preview_cell(view->ui, column, game);
    const Rect rest = tetris_panel(view->ui, column, "HOLD", 2 * cell + SPACE_HALF);
    draw_preview(view, game, rest, cell, game->hold, game->fall_state.swapped);
}

/* A brick that has yet to enter is still the next. */
void tetris_panel_next(const TetrisView *view, Rect *column, const TetrisGame *game) {
    const float cell = preview_cell(view->ui, column, game);
    const float height = preview_height(cell);
    Rect rest = tetris_panel(view->ui, column, "NEXT", (float)game->rules->previews * height);
    for (int i = 0; i < game->rules->previews; i++) {
        const TetrisBrickVtable *kind = game->entering ? game->falling.vtable : game->queue[i];
        draw_preview(view, game, cut_top(&rest, height, 0), cell, kind, false);
    }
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

/* Rates are those up to the brick in play, so that they stand still long enough to be read. */
static Label pps(const TetrisGame *game) {
    return format_label("%.2f", tetris_pace(game->bricks_frozen, game->fall_state.began_ms));
}

static Label apm(const TetrisGame *game) {
    return format_label("%.1f",
                        tetris_attack_a_minute(game->tally.attack, game->fall_state.began_ms));
}

typedef struct {
    struct {
        const char *name;
        Label value;
        const char *tip;
    } lines[MOST_FACTS];
    int count;
} Facts;

static void add_fact(Facts *facts, const char *name, Label value, const char *tip) {
    facts->lines[facts->count].name = name;
    facts->lines[facts->count].value = value;
    facts->lines[facts->count++].tip = tip;
}

/* Neither matters to someone who has just begun. */
static void add_classic_facts(Facts *facts, const TetrisGame *game) {
    if (game->speed > 1)
        add_fact(facts, "Speed", format_label("%d  (× %d)", game->speed, game->speed),
                 "Points are multiplied by the speed");
    if (game->over)
        add_fact(facts, "Time", format_clock(game->time_ms), NULL);
}

static void add_score_facts(Facts *facts, const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    const int left = tetris_mode_rows_left(game);
    const int rows = game->rows_cleared;
    const Label done = left > 0 ? format_label("%d of %d", rows, rows + left) : format_count(rows);
    add_fact(facts, "Rows", done, NULL);
    if (mode == TETRIS_CLASSIC) {
        add_classic_facts(facts, game);
        return;
    }
    add_fact(facts, "Level", format_count(game->speed), NULL);
    /* Rounded up, so that 0:00 shows only once the time is up. */
    const int32_t left_ms = tetris_mode_limit_ms(game) - game->time_ms + MS_PER_SECOND - 1;
    if (mode == TETRIS_ULTRA)
        add_fact(facts, "Time left", format_clock(left_ms), NULL);
    else
        add_fact(facts, "Time", format_clock(game->time_ms), NULL);
}

static void add_retro_facts(Facts *facts, const TetrisGame *game) {
    const TetrisTally *tally = &game->tally;
    const int rate = tetris_rate_percent(tally->tetrises, game->rows_cleared);
    add_fact(facts, "Tetris rate", format_label("%d%%", rate),
             "The share of your rows that went four at once");
    if (game->over)
        add_fact(facts, "Longest drought", format_count(tally->longest_drought), NULL);
    else
        add_fact(facts, "Drought", format_count(tally->drought), "Bricks since the last long one");
}

/* At the end the review has the rates instead. */
void tetris_panel_figures(Ui *ui, Rect *column, const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    const bool timed = is_timed(mode);
    Facts facts = {0};
    if (timed)
        add_fact(&facts, mode == TETRIS_DIG ? "Garbage left" : "Rows left",
                 format_count(tetris_mode_rows_left(game)), NULL);
    else
        add_score_facts(&facts, game);
    if (mode == TETRIS_RETRO)
        add_retro_facts(&facts, game);
    if (timed && game->over)
        add_fact(&facts, "Score", format_count(game->score), NULL);
    if (tetris_mode_is_modern(mode) && !game->over) {
        add_fact(&facts, "PPS", pps(game), TETRIS_PPS_TIP);
        add_fact(&facts, "APM", apm(game), TETRIS_APM_TIP);
    }

    const float height = FIGURE_HEIGHT + (float)facts.count * FACT_HEIGHT;
    Rect rest = tetris_panel(ui, column, timed ? "TIME" : "SCORE", height);
    ui_figure(ui, &rest, (timed ? stopwatch(game) : format_count(game->score)).text);
    for (int i = 0; i < facts.count; i++)
        tetris_panel_fact(ui, &rest, facts.lines[i].name, facts.lines[i].value, facts.lines[i].tip);
}

static void draw_versus_figure(Ui *ui, Rect *rest, const char *name, Label value) {
    Rect room = cut_top(rest, VERSUS_LINE, 0);
    ui_label(ui, cut_top(&room, SPACE_GAP, 0), STYLE_SMALL, ALIGN_LEFT, name);
    ui_label(ui, cut_top(&room, SPACE_GAP, 0), STYLE_NUMBER, ALIGN_LEFT, value.text);
}

void tetris_panel_versus_figures(Ui *ui, Rect *column, const TetrisGame *game, int player) {
    const Label title = tetris_panel_title(tetris_player_name(&game->setup.options, player));
    Rect rest = tetris_panel(ui, column, title.text, VERSUS_FIGURES * VERSUS_LINE - SPACE);
    draw_versus_figure(ui, &rest, "Sent", format_count(game->garbage.sent));
    draw_versus_figure(ui, &rest, "PPS", pps(game));
    draw_versus_figure(ui, &rest, "APM", apm(game));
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
static void draw_split(Ui *ui, Rect line, int rows, int32_t own_ms, int32_t best_ms) {
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, format_count(rows).text);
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
    const float line = fminf(FACT_HEIGHT, floorf((column->h - ui_panel_height(0)) / TETRIS_SPLITS));
    if (game->setup.options.mode != TETRIS_SPRINT || line < CAPTION_HEIGHT)
        return;
    const char *title = best_ms[0] ? "SPLITS AGAINST BEST" : "SPLITS";
    Rect rest = tetris_panel(ui, column, title, TETRIS_SPLITS * line);
    const int rows = tetris_mode_split_rows(&game->setup.options);
    for (int i = 0; i < TETRIS_SPLITS; i++)
        draw_split(ui, cut_top(&rest, line, 0), (i + 1) * rows, game->split_ms[i], best_ms[i]);
}
