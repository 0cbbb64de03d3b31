#include "games/tetris/scene/view/review_view.h"

#include "games/tetris/outcome.h"
#include "games/tetris/scene/view/panels.h"
#include "ui/art.h"

enum { MOST_BARS = 240 };
static const float PANEL_LINE = 24;
static const float TABLE_LINE = 18;
static const float TABLE_COLUMN = 52;
static const float BANNER_OVERHEAD = 128; /* its padding, title and detail, and a margin */
static const float BAR_WIDTH = 2;
static const float LINE_WIDTH = 2;
static const float GRAPH_RADIUS = 6;
static const float LIT_STRENGTH = 0.75F;
static const float UNLIT_STRENGTH = 0.3F;

typedef enum {
    BRICKS,
    PACE,
    ATTACK,
    KEYS,
    WASTED,
    SINGLES,
    SPINS = SINGLES + BRICK_SEGMENTS,
    PERFECT_CLEAR,
    COMBO,
    FIGURES
} Figure;

static const char *const NAMES[FIGURES] = {
    "Bricks",  "Pace (PPS)", "Attack (APM)", "Keys (KPP)", "Finesse faults", "Singles",
    "Doubles", "Triples",    "Tetrises",     "T-spins",    "Perfect clears", "Longest combo"};

static const char *const TIPS[FIGURES] = {
    [PACE] = TETRIS_PPS_TIP,
    [ATTACK] = TETRIS_APM_TIP,
    [KEYS] = TETRIS_KPP_TIP,
    [WASTED] = "Moves and turns beyond the fewest for each brick. A held key counts once.",
    [SPINS - 1] = "Four rows at once, also called a quad",
    [PERFECT_CLEAR] = "Clears that left the well empty",
};

static Label value_of(const TetrisReview *review, int player, int figure) {
    const TetrisStats *stats = &review->stats[player];
    switch (figure) {
    case BRICKS: return format_count(stats->bricks);
    case PACE: return format_label("%.2f", tetris_review_bricks_a_second(review, player));
    case ATTACK:
        return format_label("%.1f", tetris_attack_a_minute(stats->attack, review->length_ms));
    case KEYS: return format_label("%.2f", tetris_review_keys_a_brick(review, player));
    case WASTED: return format_count(stats->wasted);
    case SPINS: return format_count(stats->spins);
    case PERFECT_CLEAR: return format_count(stats->perfect_clear);
    case COMBO: return format_count(stats->best_combo);
    default: return format_count(stats->clears[figure - SINGLES + 1]);
    }
}

static void draw_figure(Ui *ui, Rect line, const TetrisReview *review, int figure) {
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, NAMES[figure]);
    if (TIPS[figure]) {
        ui_area(ui, NAMES[figure], line, 0);
        ui_tooltip(ui, TIPS[figure]);
    }
    for (int player = review->players - 1; player >= 0; player--) {
        ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, value_of(review, player, figure).text);
        cut_right(&line, TABLE_COLUMN, 0);
    }
}

/* Only the modern rules have attacks, spins and combos. */
static bool is_shown(int figure, TetrisMode mode) {
    return tetris_mode_is_modern(mode) || (figure != ATTACK && figure < SPINS);
}

static void draw_panel(Ui *ui, Rect *column, const TetrisReview *review, TetrisMode mode,
                       const char *title, int first, int end) {
    int lines = 0;
    for (int figure = first; figure < end; figure++)
        lines += is_shown(figure, mode);
    Rect rest = tetris_panel(ui, column, title, (float)lines * PANEL_LINE);
    for (int figure = first; figure < end; figure++) {
        if (is_shown(figure, mode))
            draw_figure(ui, cut_top(&rest, PANEL_LINE, 0), review, figure);
    }
}

void tetris_review_panel(Ui *ui, Rect *column, const TetrisReview *review, TetrisMode mode) {
    draw_panel(ui, column, review, mode, "REVIEW", BRICKS, SINGLES);
}

void tetris_review_clears_panel(Ui *ui, Rect *column, const TetrisReview *review, TetrisMode mode) {
    draw_panel(ui, column, review, mode, "CLEARS", SINGLES, FIGURES);
}

/* In the colours that the players have in the graph. */
static void draw_names(Ui *ui, Rect line, const TetrisOptions *options) {
    for (int player = TETRIS_MAX_PLAYERS - 1; player >= 0; player--) {
        const Rect cell = cut_right(&line, TABLE_COLUMN, 0);
        const Color color = player ? ui->theme->bad : ui->theme->accent;
        const char *name = tetris_player_name(options, player);
        ui_label_colored(ui, cell, STYLE_CAPTION, ALIGN_RIGHT, color, name);
    }
}

static void draw_rounds(Ui *ui, Rect line, const int *rounds_won) {
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, "Rounds won");
    for (int player = TETRIS_MAX_PLAYERS - 1; player >= 0; player--) {
        const Rect cell = cut_right(&line, TABLE_COLUMN, 0);
        ui_label(ui, cell, STYLE_NUMBER, ALIGN_RIGHT, format_count(rounds_won[player]).text);
    }
}

/* A low window leaves these out of the Versus table. */
static bool is_minor(int figure) {
    return figure >= SINGLES || figure == KEYS;
}

/* The names take the place of the first figure. */
static float versus_table_height(bool has_rounds, bool whole) {
    int lines = has_rounds;
    for (int figure = 0; figure < FIGURES; figure++)
        lines += whole || !is_minor(figure);
    return (float)lines * TABLE_LINE + SPACE;
}

Rect tetris_review_banner(Ui *ui, Rect room, const TetrisMatch *match, const TetrisReview *review,
                          const int *rounds_won, float extra_height) {
    const TetrisOptions *options = tetris_match_options(match);
    const bool person_won = match->games[0].won || tetris_options_have_two_people(options);
    const Color color = person_won ? ui->theme->good : ui->theme->bad;
    const Label title = tetris_outcome_title(match);
    const Label detail = tetris_outcome_detail(match);
    if (match->players == 1)
        return ui_banner(ui, room, title.text, color, detail.text, extra_height);

    const bool has_rounds = rounds_won != NULL;
    const float table_room = room.h - BANNER_OVERHEAD - extra_height;
    const bool whole = versus_table_height(has_rounds, true) <= table_room;
    const float table_height = versus_table_height(has_rounds, whole);
    Rect rest = ui_banner(ui, room, title.text, color, detail.text, table_height + extra_height);
    Rect table = cut_top(&rest, table_height, 0);
    draw_names(ui, cut_top(&table, TABLE_LINE, 0), options);
    if (rounds_won)
        draw_rounds(ui, cut_top(&table, TABLE_LINE, 0), rounds_won);
    for (int figure = PACE; figure < FIGURES; figure++) {
        if (whole || !is_minor(figure))
            draw_figure(ui, cut_top(&table, TABLE_LINE, 0), review, figure);
    }
    return rest;
}

/* The highest that the stack stood in each of `count` equal parts of the game. */
static void find_peaks(const TetrisReview *review, int player, int count, int peaks[MOST_BARS]) {
    const TetrisStats *stats = &review->stats[player];
    size_t next = 0;
    int height = 0;
    for (int bar = 0; bar < count; bar++) {
        const int64_t end_ms = (int64_t)review->length_ms * (bar + 1) / count;
        peaks[bar] = height;
        while (next < stats->heights.count && stats->heights.items[next].time_ms <= end_ms) {
            height = MIN(stats->heights.items[next].height, review->rows);
            next++;
            peaks[bar] = MAX(peaks[bar], height);
        }
    }
}

/* The first player's stack is filled in, and the second's is a line. Neighbouring bars of one
 * height are drawn as one. */
static void draw_heights(Ui *ui, Rect plot, const TetrisReview *review, int player, Color color) {
    int peaks[MOST_BARS];
    const int count = CLAMP((int)(plot.w / BAR_WIDTH), 1, MOST_BARS);
    find_peaks(review, player, count, peaks);
    for (int first = 0; first < count;) {
        int end = first + 1;
        while (end < count && peaks[end] == peaks[first])
            end++;
        const float left = draw_snap(ui->draw, plot.w * (float)first / (float)count);
        const float right = draw_snap(ui->draw, plot.w * (float)end / (float)count);
        const float peak = draw_snap(ui->draw, plot.h * (float)peaks[first] / (float)review->rows);
        const float height = fmaxf(LINE_WIDTH, peak);
        const float top = rect_bottom(plot) - height;
        const Rect bar = {plot.x + left, top, right - left, player ? LINE_WIDTH : height};
        draw_rect(ui->draw, bar, color);
        first = end;
    }
}

static float x_of(Rect plot, const TetrisReview *review, int32_t time_ms) {
    return plot.x + plot.w * (float)time_ms / (float)MAX(review->length_ms, 1);
}

static void draw_first_player(Ui *ui, Rect plot, const TetrisReview *review, Rect part,
                              float strength) {
    draw_clip_push(ui->draw, part);
    draw_heights(ui, plot, review, 0, color_mix(ui->theme->sunken, ui->theme->accent, strength));
    draw_clip_pop(ui->draw);
}

static void draw_graph(Ui *ui, Rect plot, const TetrisReview *review, int32_t lit_ms) {
    const Theme *theme = ui->theme;
    Rect unlit = plot;
    const Rect lit = cut_left(&unlit, draw_snap(ui->draw, x_of(plot, review, lit_ms) - plot.x), 0);
    draw_first_player(ui, plot, review, lit, LIT_STRENGTH);
    draw_first_player(ui, plot, review, unlit, UNLIT_STRENGTH);
    if (review->players > 1)
        draw_heights(ui, plot, review, 1, theme->bad);
    if (lit_ms < review->length_ms)
        draw_rect(ui->draw, (Rect){rect_right(lit) - 1, plot.y, LINE_WIDTH, plot.h}, theme->ink);
}

Touch tetris_review_graph(Ui *ui, Rect rect, const TetrisReview *review, int32_t lit_ms,
                          int32_t *pointed_ms) {
    const Touch touch = ui_area(ui, "timeline", rect, 0);
    const Rect plot = rect_inset(rect, SPACE_HALF, SPACE_HALF);
    const double share = (touch.pointer.x - plot.x) / fmaxf(plot.w, 1);
    *pointed_ms = (int32_t)(CLAMP(share, 0.0, 1.0) * review->length_ms);
    if (touch.hovered || touch.held)
        ui_set_cursor(ui, CURSOR_HAND);
    if (!ui->drawing)
        return touch;
    draw_round(ui->draw, rect, GRAPH_RADIUS, ui->theme->sunken);
    draw_graph(ui, plot, review, lit_ms);
    if (touch.hovered && !touch.held)
        draw_rect(ui->draw, (Rect){x_of(plot, review, *pointed_ms), plot.y, 1, plot.h},
                  ui->theme->muted);
    return touch;
}
