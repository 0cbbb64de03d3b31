#include "games/mastermind/scene/lifetime_dialog.h"

#include "games/mastermind/ranking.h"
#include "ui/art.h"

static const float WIDTH = 640;
static const float HEIGHT = 420;
static const float SWATCH = 12;
static const float WIDEST_BAR = 28;
static const float BAR_RADIUS = 3;
static const float ROOM_FOR_FIGURE = 20;
enum { FEWEST_COLUMNS = 6 };

/* The share of wins that took each number of guesses. */
typedef struct {
    float shares[VARIANT_MAX_GUESSES];
} Series;

DialogRequest mastermind_lifetime_request(void) {
    return (DialogRequest){.title = "Lifetime figures", .width = WIDTH, .height = HEIGHT};
}

static Series series_of(const int *counts, int total) {
    Series series = {0};
    for (int i = 0; total > 0 && i < VARIANT_MAX_GUESSES; i++)
        series.shares[i] = (float)counts[i] / (float)total;
    return series;
}

static void draw_figures(Ui *ui, Rect rect, const Lifetime *lifetime) {
    const struct {
        const char *title;
        int value;
    } figures[] = {
        {.title = "PLAYED", .value = lifetime->played},
        {.title = "WINS", .value = lifetime_wins(lifetime)},
        {.title = "STREAK", .value = lifetime->streak},
        {.title = "BEST STREAK", .value = lifetime->best_streak},
        {.title = "COACHED", .value = lifetime->coached},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Rect column = layout_column(rect, i, COUNT_OF(figures), SPACE);
        const Rect title = cut_top(&column, CAPTION_HEIGHT, 0);
        ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, figures[i].title);
        ui_figure(ui, &column, format_count(figures[i].value).text);
    }
}

/* The player's bars are solid and the others hollow, which needs no colour to tell. */
static void draw_bar(Ui *ui, Rect bar, bool own) {
    if (own)
        draw_round(ui->draw, bar, BAR_RADIUS, ui->theme->accent);
    else
        draw_outline(ui->draw, bar, BAR_RADIUS, 2, ui->theme->muted);
}

static void draw_share(Ui *ui, Rect room, float share, float highest, bool own) {
    if (share <= 0)
        return;
    const float height = roundf((room.h - CAPTION_HEIGHT) * share / highest);
    draw_bar(ui, cut_bottom(&room, fmaxf(2, height), 0), own);
    const float percent = roundf(share * PERCENT);
    if (room.w < ROOM_FOR_FIGURE || percent <= 0)
        return;
    const Rect figure = rect_inset(cut_bottom(&room, CAPTION_HEIGHT, 0), -SPACE, 0);
    ui_label(ui, figure, STYLE_SMALL, ALIGN_CENTER, format_label("%.0f%%", percent).text);
}

static void draw_histogram(Ui *ui, Rect rect, const Series *own, const Series *best) {
    int columns = FEWEST_COLUMNS;
    float highest = 0;
    for (int i = 0; i < VARIANT_MAX_GUESSES; i++) {
        const float share = fmaxf(own->shares[i], best->shares[i]);
        highest = fmaxf(highest, share);
        if (share > 0)
            columns = MAX(columns, i + 1);
    }
    const Rect axis = cut_bottom(&rect, CAPTION_HEIGHT, 2);
    draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect), rect.w, 1}, ui->theme->border);
    for (int i = 0; i < columns; i++) {
        const Rect column = layout_column(rect, i, columns, SPACE);
        const Rect pair = layout_center(column, 2 * WIDEST_BAR + SPACE_HALF, rect.h);
        draw_share(ui, layout_column(pair, 0, 2, SPACE_HALF), own->shares[i], highest, true);
        draw_share(ui, layout_column(pair, 1, 2, SPACE_HALF), best->shares[i], highest, false);
        ui_label(ui, layout_column(axis, i, columns, SPACE), STYLE_NUMBER, ALIGN_CENTER,
                 format_label("%d", i + 1).text);
    }
}

static void draw_legend_entry(Ui *ui, Rect *line, bool own, Label text) {
    draw_bar(ui, layout_center(cut_left(line, SWATCH, SPACE), SWATCH, SWATCH), own);
    cut_left(line, ui_label(ui, *line, STYLE_BODY, ALIGN_LEFT, text.text), SPACE_MARGIN);
}

static Label own_label(const Lifetime *lifetime) {
    if (lifetime_wins(lifetime) == 0)
        return format_label("You: no wins yet");
    return format_label("You: %.2f on average", lifetime_average(lifetime));
}

static Label best_play_label(const BestPlay *best) {
    if (!best)
        return format_label("Working out perfect play…");
    const Analysis *analysis = &best->analysis;
    if (analysis->secrets == 0)
        return format_label("Too large a game to work out perfect play");
    const char *name = best->optimal ? "Perfect play" : "Good play (the entropy strategy)";
    return format_label("%s: %.2f", name, (double)analysis->total / analysis->secrets);
}

Reply mastermind_draw_lifetime(const Lifetime *lifetime, Variant variant, const BestPlay *best,
                               Ui *ui, Rect body) {
    const Label options = mastermind_board(variant).title;
    const Label caption = format_label("Your solo games: %s", options.text);
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, SPACE_GAP), STYLE_MUTED, ALIGN_LEFT, caption.text);
    draw_figures(ui, cut_top(&body, CAPTION_HEIGHT + FIGURE_HEIGHT, SPACE), lifetime);
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT, "GUESSES TO WIN");
    Rect legend = cut_top(&body, ROW_HEIGHT, 0);
    draw_legend_entry(ui, &legend, true, own_label(lifetime));
    draw_legend_entry(ui, &legend, false, best_play_label(best));
    const Reply reply = ui_dialog_buttons(ui, &body, NULL, NULL);

    const Series own_series = series_of(lifetime->wins_by_guesses, lifetime_wins(lifetime));
    Series best_series = {0};
    if (best)
        best_series = series_of(best->analysis.histogram, best->analysis.secrets);
    draw_histogram(ui, body, &own_series, &best_series);
    return reply;
}
