#include "games/tetris/scene/review_view.h"

#include "games/tetris/outcome.h"
#include "games/tetris/scene/panels.h"
#include "ui/art.h"

enum { MOST_BARS = 240 };
static const float PANEL_LINE = 24;
static const float TABLE_LINE = 18;
static const float TABLE_COLUMN = 52;
static const float BAR_WIDTH = 2;
static const float GRAPH_RADIUS = 6;
static const float LIT_STRENGTH = 0.75F;
static const float UNLIT_STRENGTH = 0.3F;

typedef enum {
    BRICKS,
    PACE,
    KEYS,
    WASTED,
    SINGLES,
    SPINS = SINGLES + BRICK_SEGMENTS,
    EMPTIED,
    COMBO,
    FIGURES
} Figure;

static const char *const NAMES[FIGURES] = {
    "Bricks",  "Bricks a second", "Keys a brick", "Wasted keys", "Singles",      "Doubles",
    "Triples", "Four rows",       "T-spins",      "Empty wells", "Longest combo"};

static Label value_of(const TetrisReview *review, int player, int figure) {
    const TetrisTally *tally = &review->tallies[player];
    switch (figure) {
    case BRICKS: return format_count(tally->bricks);
    case PACE: return format_label("%.2f", tetris_review_bricks_a_second(review, player));
    case KEYS: return format_label("%.2f", tetris_review_keys_a_brick(review, player));
    case WASTED: return format_count(tally->wasted);
    case SPINS: return format_count(tally->spins);
    case EMPTIED: return format_count(tally->emptied);
    case COMBO: return format_count(tally->best_combo);
    default: return format_count(tally->clears[figure - SINGLES + 1]);
    }
}

static void draw_rounds(const TetrisView *view, Rect line) {
    ui_label(view->ui, line, STYLE_STRONG, ALIGN_LEFT, "Rounds won");
    for (int player = TETRIS_MAX_PLAYERS - 1; player >= 0; player--)
        ui_label(view->ui, cut_right(&line, TABLE_COLUMN, 0), STYLE_NUMBER, ALIGN_RIGHT,
                 format_count(view->rounds_won[player]).text);
}

static void draw_figure(const TetrisView *view, Rect line, int figure) {
    Ui *ui = view->ui;
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, NAMES[figure]);
    if (figure == WASTED) {
        ui_area(ui, "wasted", line, 0);
        ui_tooltip(ui, "Moves and turns beyond the fewest that put each brick in the same place. A "
                       "held key counts once.");
    }
    for (int player = view->review->players - 1; player >= 0; player--) {
        ui_label(ui, line, STYLE_NUMBER, ALIGN_RIGHT, value_of(view->review, player, figure).text);
        cut_right(&line, TABLE_COLUMN, 0);
    }
}

static void draw_panel(const TetrisView *view, Rect *column, const char *title, int first,
                       int end) {
    Rect rest = tetris_panel(view->ui, column, title, (float)(end - first) * PANEL_LINE);
    for (int figure = first; figure < end; figure++)
        draw_figure(view, cut_top(&rest, PANEL_LINE, 0), figure);
}

void tetris_review_panel(const TetrisView *view, Rect *column) {
    draw_panel(view, column, "REVIEW", BRICKS, SINGLES);
}

void tetris_review_clears_panel(const TetrisView *view, Rect *column) {
    draw_panel(view, column, "CLEARS", SINGLES,
               tetris_match_options(view->match)->mode == TETRIS_CLASSIC ? SPINS : FIGURES);
}

/* The names take the place of the first figure. */
void tetris_review_table(const TetrisView *view, Rect *rest) {
    if (view->match->players == 1)
        return;
    Rect table = cut_top(rest, tetris_review_table_height(view), 0);
    Rect names = cut_top(&table, TABLE_LINE, 0);
    const Color colors[TETRIS_MAX_PLAYERS] = {view->ui->theme->accent,
                                              view->ui->theme->bad}; /* as in the graph */
    for (int player = TETRIS_MAX_PLAYERS - 1; player >= 0; player--)
        ui_label_colored(view->ui, cut_right(&names, TABLE_COLUMN, 0), STYLE_CAPTION, ALIGN_RIGHT,
                         colors[player],
                         tetris_player_name(tetris_match_options(view->match), player));
    if (view->rounds_won)
        draw_rounds(view, cut_top(&table, TABLE_LINE, 0));
    for (int figure = PACE; figure < FIGURES; figure++)
        draw_figure(view, cut_top(&table, TABLE_LINE, 0), figure);
}

float tetris_review_table_height(const TetrisView *view) {
    return view->match->players > 1
               ? (float)(FIGURES + (view->rounds_won != NULL)) * TABLE_LINE + SPACE
               : 0;
}

/* The highest that the stack stood in each of `count` equal parts of the game. */
static void find_peaks(const TetrisReview *review, int player, int count, int peaks[MOST_BARS]) {
    const TetrisTally *tally = &review->tallies[player];
    size_t next = 0;
    for (int bar = 0, height = 0; bar < count; bar++) {
        const int64_t end_ms = (int64_t)review->length_ms * (bar + 1) / count;
        peaks[bar] = height;
        for (; next < tally->heights.count && tally->heights.items[next].time_ms <= end_ms;
             next++) {
            height = MIN(tally->heights.items[next].height, review->rows);
            peaks[bar] = MAX(peaks[bar], height);
        }
    }
}

/* The first player's stack is filled in, and the second's is a line. */
static void draw_heights(Ui *ui, Rect plot, const TetrisReview *review, int player, Color color) {
    int peaks[MOST_BARS];
    const int count = CLAMP((int)(plot.w / BAR_WIDTH), 1, MOST_BARS);
    find_peaks(review, player, count, peaks);
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && peaks[end] == peaks[first])
            end++;
        const float left = draw_snap(ui->draw, plot.w * (float)first / (float)count);
        const float right = draw_snap(ui->draw, plot.w * (float)end / (float)count);
        const float height =
            fmaxf(2, draw_snap(ui->draw, plot.h * (float)peaks[first] / (float)review->rows));
        draw_rect(
            ui->draw,
            (Rect){plot.x + left, rect_bottom(plot) - height, right - left, player ? 2 : height},
            color);
    }
}

static float x_of(Rect plot, const TetrisReview *review, int32_t time_ms) {
    return plot.x + plot.w * (float)time_ms / (float)MAX(review->length_ms, 1);
}

static void draw_graph(Ui *ui, Rect plot, const TetrisReview *review, int32_t lit_ms) {
    const Theme *theme = ui->theme;
    Rect unlit = plot;
    const Rect lit = cut_left(&unlit, draw_snap(ui->draw, x_of(plot, review, lit_ms) - plot.x), 0);
    for (int side = 0; side < 2; side++) {
        draw_clip_push(ui->draw, side ? unlit : lit);
        draw_heights(ui, plot, review, 0,
                     color_mix(theme->sunken, theme->accent, side ? UNLIT_STRENGTH : LIT_STRENGTH));
        draw_clip_pop(ui->draw);
    }
    if (review->players > 1)
        draw_heights(ui, plot, review, 1, theme->bad);
    if (lit_ms < review->length_ms)
        draw_rect(ui->draw, (Rect){rect_right(lit) - 1, plot.y, 2, plot.h}, theme->ink);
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
