#include "games/tetris/scene/review_view.h"

#include "games/tetris/scene/panels.h"
#include "ui/art.h"

enum { REVIEW_LINES = 4, MODERN_CLEAR_LINES = BRICK_SEGMENTS + 3, MOST_BARS = 240 };
static const float LINE = 24, BAR_WIDTH = 2, GRAPH_RADIUS = 6, LIT_STRENGTH = 0.75F, UNLIT_STRENGTH = 0.3F;

static void draw_line_of(Ui *ui, Rect *rest, const char *name, Label value) {
    Rect line = cut_top(rest, LINE, 0);
    ui_fact(ui, &line, name, value.text);
}

void tetris_review_panel(const TetrisView *view, Rect *column, const char *title, int player) {
    Ui *ui = view->ui;
    const TetrisReview *review = view->review;
    Rect rest = tetris_panel(ui, column, title, REVIEW_LINES * LINE);
    draw_line_of(ui, &rest, "Bricks", format_count(review->tallies[player].bricks));
    draw_line_of(ui, &rest, "Bricks a second", format_label("%.2f", tetris_review_bricks_a_second(review, player)));
    draw_line_of(ui, &rest, "Keys a brick", format_label("%.2f", tetris_review_keys_a_brick(review, player)));
    ui_area(ui, "wasted", rest, 0);
    ui_tooltip(ui, "Moves and turns beyond the fewest that put each brick in the same place. A held key counts once.");
    draw_line_of(ui, &rest, "Wasted keys", format_count(review->tallies[player].wasted));
}

void tetris_review_clears_panel(const TetrisView *view, Rect *column, int player) {
    static const char *const NAMES[BRICK_SEGMENTS] = {"Singles", "Doubles", "Triples", "Four rows"};
    Ui *ui = view->ui;
    const TetrisTally *tally = &view->review->tallies[player];
    const bool classic = tetris_match_options(view->match)->mode == TETRIS_CLASSIC;
    Rect rest = tetris_panel(ui, column, "CLEARS", (classic ? BRICK_SEGMENTS : MODERN_CLEAR_LINES) * LINE);
    for (int i = 0; i < BRICK_SEGMENTS; i++) draw_line_of(ui, &rest, NAMES[i], format_count(tally->clears[i + 1]));
    if (classic) return;
    draw_line_of(ui, &rest, "T-spins", format_count(tally->spins));
    draw_line_of(ui, &rest, "Empty wells", format_count(tally->emptied));
    draw_line_of(ui, &rest, "Longest combo", format_count(tally->best_combo));
}

float tetris_review_panels_height(void) {
    return ui_panel_height(REVIEW_LINES * LINE) + SPACE_GAP + ui_panel_height(MODERN_CLEAR_LINES * LINE);
}

/* The highest that the stack stood in each of `count` equal parts of the game. */
static void find_peaks(const TetrisReview *review, int player, int count, int peaks[MOST_BARS]) {
    const TetrisTally *tally = &review->tallies[player];
    size_t next = 0;
    for (int bar = 0, height = 0; bar < count; bar++) {
        const int64_t end_ms = (int64_t)review->length_ms * (bar + 1) / count;
        peaks[bar] = height;
        for (; next < tally->heights.count && tally->heights.items[next].time_ms <= end_ms; next++) {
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
        while (end < count && peaks[end] == peaks[first]) end++;
        const float left = draw_snap(ui->draw, plot.w * (float)first / (float)count);
        const float right = draw_snap(ui->draw, plot.w * (float)end / (float)count);
        const float height = fmaxf(2, draw_snap(ui->draw, plot.h * (float)peaks[first] / (float)review->rows));
        draw_rect(ui->draw, (Rect){plot.x + left, rect_bottom(plot) - height, right - left, player ? 2 : height},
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
    if (review->players > 1) draw_heights(ui, plot, review, 1, theme->bad);
    if (lit_ms < review->length_ms) draw_rect(ui->draw, (Rect){rect_right(lit) - 1, plot.y, 2, plot.h}, theme->ink);
}

Touch tetris_review_graph(Ui *ui, Rect rect, const TetrisReview *review, int32_t lit_ms, int32_t *pointed_ms) {
    const Touch touch = ui_area(ui, "timeline", rect, 0);
    const Rect plot = rect_inset(rect, SPACE_HALF, SPACE_HALF);
    const double share = (touch.pointer.x - plot.x) / fmaxf(plot.w, 1);
    *pointed_ms = (int32_t)(CLAMP(share, 0.0, 1.0) * review->length_ms);
    if (touch.hovered || touch.held) ui_set_cursor(ui, CURSOR_HAND);
    if (!ui->drawing) return touch;
    draw_round(ui->draw, rect, GRAPH_RADIUS, ui->theme->sunken);
    draw_graph(ui, plot, review, lit_ms);
    if (touch.hovered && !touch.held)
        draw_rect(ui->draw, (Rect){x_of(plot, review, *pointed_ms), plot.y, 1, plot.h}, ui->theme->muted);
    return touch;
}
