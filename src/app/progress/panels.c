#include "app/progress/panels.h"

#include "ui/art.h"
#include "ui/widgets.h"

#include <time.h>

static const float TILE_PADDING = 12;
static const float TILE_TITLE = 22;
static const float BAR_HEIGHT = 14;
static const float MARK_WIDTH = 20;
static const float MARK_SIZE = 10;
static const float DATE_WIDTH = 84;
static const float REPLAY_WIDTH = 56;
static const float MODE_SHARE = 0.42F;
static const float ADVICE_WIDTH = 520;
static const float PICTURE_SIDE = 200;
enum { SPARKLINE_SCORES = 20 };

/* The last `most` scores or fewer, which the caller frees. */
static int64_t *last_scores(const ModeSummary *mode, int most, int *count) {
    const int all = (int)mode->scores.count;
    *count = MIN(all, most);
    int64_t *values = memory_new((size_t)*count, sizeof *values);
    for (int i = 0; i < *count; i++)
        values[i] = mode->scores.items[all - *count + i].score;
    return values;
}

static void draw_bar(Ui *ui, Rect rect, int done, int total) {
    ui_progress(ui, rect, (float)done / (float)total);
}

void progress_tile(Ui *ui, Rect rect, const char *title, const GameSummary *summary, bool chosen,
                   bool hovered) {
    const Theme *theme = ui->theme;
    const Standing *standing = &summary->standing;
    draw_round(ui->draw, rect, CONTROL_RADIUS, chosen ? theme->tint : theme->sunken);
    if (chosen || hovered)
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 1, chosen ? theme->accent : theme->muted);
    Rect rest = rect_inset(rect, TILE_PADDING, SPACE);
    ui_label_colored(ui, cut_top(&rest, TILE_TITLE, 0), STYLE_HEADING, ALIGN_LEFT,
                     chosen ? theme->accent : theme->ink, title);
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT,
             standing->line.text[0] ? standing->line.text : "No best yet");
    const ModeSummary *mode = summary_mode(summary, standing->graph.text);
    if (standing->total > 0) {
        draw_bar(ui, rest, standing->done, standing->total);
    } else if (mode) {
        int count = 0;
        int64_t *values = last_scores(mode, SPARKLINE_SCORES, &count);
        ui_sparkline(ui, rest, values, count);
        free(values);
    }
}

static void draw_caption(Ui *ui, Rect *rest, const char *title) {
    const Rect line = cut_top(rest, CAPTION_HEIGHT + SPACE_HALF, SPACE_HALF);
    ui_label(ui, line, STYLE_CAPTION, ALIGN_LEFT, title);
    draw_rect(ui->draw, (Rect){line.x, rect_bottom(line) - 1, line.w, 1}, ui->theme->border);
}

static void draw_nothing_yet(Ui *ui, Rect rect, const char *text) {
    cut_top(&rect, SPACE_HALF, 0);
    ui_paragraph(ui, rect, STYLE_MUTED, ALIGN_LEFT, 0, text);
}

void progress_total_cards(Ui *ui, Rect rect, const GameSummary *summary) {
    for (int i = 0; i < summary->total_count; i++) {
        const Feat *feat = &summary->totals[i];
        const Rect card = layout_column(rect, i, summary->total_count, TILE_PADDING);
        Rect rest = ui_panel(ui, card, feat->name.text);
        ui_figure(ui, &rest, feat->value.text);
        if (feat->total > 0)
            draw_bar(ui, rest, feat->done, feat->total);
    }
}

static float totals_rows_height(const GameSummary *summary) {
    float height = 0;
    for (int i = 0; i < summary->total_count; i++)
        height += ROW_HEIGHT + (summary->totals[i].total > 0 ? BAR_HEIGHT : 0);
    return height;
}

float progress_totals_height(const GameSummary *summary) {
    return CAPTION_HEIGHT + 2 * SPACE_HALF + totals_rows_height(summary);
}

void progress_totals(Ui *ui, Rect rect, const GameSummary *summary, Scroll *scroll) {
    draw_caption(ui, &rect, "TOTALS");
    if (summary->total_count == 0) {
        draw_nothing_yet(ui, rect, "They start with the next game that you finish.");
        return;
    }
    Rect rest = scroll_begin(ui, scroll, rect, totals_rows_height(summary));
    for (int i = 0; i < summary->total_count; i++) {
        const Feat *feat = &summary->totals[i];
        ui_fact(ui, &rest, feat->name.text, feat->value.text);
        if (feat->total > 0)
            draw_bar(ui, cut_top(&rest, BAR_HEIGHT / 2, BAR_HEIGHT / 2), feat->done, feat->total);
    }
    scroll_end(ui);
}

/* Only whole rows, reaching a little beyond the text on both sides. */
static ListView begin_rows(Ui *ui, const char *name, List *list, Rect rect, size_t count) {
    rect.h = floorf(rect.h / ROW_HEIGHT) * ROW_HEIGHT;
    ListView view = list_begin(ui, name, list, rect_inset(rect, -SPACE, 0), (int)count, ROW_HEIGHT);
    view.end = MIN(view.end, (int)ceilf((list->scroll.offset + rect.h) / ROW_HEIGHT));
    return view;
}

ListView progress_bests(Ui *ui, Rect rect, const GameSummary *summary, List *list) {
    draw_caption(ui, &rect, "BESTS");
    if (summary->modes.count == 0) {
        draw_nothing_yet(ui, rect, "None yet. A game without aids sets one.");
        return (ListView){0};
    }
    const ListView view = begin_rows(ui, "bests", list, rect, summary->modes.count);
    for (int i = view.first; i < view.end; i++) {
        const ModeSummary *mode = &summary->modes.items[i];
        const Label best = score_label(mode->kind.score, mode->best.score);
        Rect row = list_row(&view, i);
        cut_right(&row, ui_label(ui, row, STYLE_NUMBER, ALIGN_RIGHT, best.text), SPACE);
        ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, mode->kind.title.text);
    }
    list_end(ui);
    return view;
}

/* Accent text that acts as a button, at the right of `rect`. */
static bool draw_link(Ui *ui, Rect rect, const char *text, unsigned flags) {
    const Touch touch = ui_area(ui, text, rect, flags);
    const float width =
        ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_RIGHT, ui->theme->accent, text);
    const Rect under = {rect_right(rect) - width, rect_center(rect).y + SPACE + 1, width, 1};
    if (touch.hovered)
        draw_rect(ui->draw, under, ui->theme->accent);
    if (touch.focused)
        ui_focus_ring(ui, rect_inset(rect, -SPACE_HALF, 0), CONTROL_RADIUS);
    return touch.clicked;
}

/* "1:04.20  Yesterday · 7 of 12", and the best at the right. */
static void draw_reading(Ui *ui, Rect line, const ModeSummary *mode, int point) {
    const DatedScore *score = &mode->scores.items[point];
    const Label value = score_label(mode->kind.score, score->score);
    const Label best =
        format_label("◆ Best %s", score_label(mode->kind.score, mode->best.score).text);
    const Label place = format_label("%s · %d of %d", format_date(score->when, time(NULL)).text,
                                     point + 1, (int)mode->scores.count);
    cut_right(&line,
              ui_label_colored(ui, line, STYLE_NUMBER, ALIGN_RIGHT, ui->theme->good, best.text),
              SPACE);
    cut_left(&line, ui_label(ui, line, STYLE_HEADING, ALIGN_LEFT, value.text), SPACE);
    ui_label(ui, line, STYLE_SMALL, ALIGN_LEFT, place.text);
}

bool progress_graph(Ui *ui, Rect rect, const ModeSummary *mode, GraphCursor *cursor) {
    static const char WATCH[] = "Replay the best";
    Rect caption = {rect.x, rect.y, rect.w, CAPTION_HEIGHT + SPACE_HALF};
    draw_caption(ui, &rect, mode->kind.title.text);
    const Rect reading = cut_top(&rect, ROW_HEIGHT, 0);
    Graph graph = {
        .best = mode->best.score,
        .is_time = mode->kind.score == SCORE_TIME,
        .first = format_date(mode->scores.items[0].when, time(NULL)),
        .last = format_date(ARRAY_LAST(&mode->scores).when, time(NULL)),
    };
    int64_t *values = last_scores(mode, INT32_MAX, &graph.count);
    graph.values = values;
    ui_graph(ui, rect, "graph", &graph, cursor);
    free(values);
    draw_reading(ui, reading, mode, cursor->index);
    const Rect link = cut_right(&caption, ceilf(ui_text_width(ui, STYLE_STRONG, WATCH)), 0);
    return mode->best_replay && draw_link(ui, link, WATCH, AREA_FOCUSABLE);
}

static void draw_ending(Ui *ui, Rect rect, GameEnding ending) {
    const Vec center = {rect.x + MARK_SIZE / 2, rect_center(rect).y};
    if (ending == GAME_WON)
        ui_tick(ui, center, MARK_SIZE, ui->theme->good);
    else if (ending == GAME_FINISHED)
        draw_disc(ui->draw, center, MARK_SIZE / 2 - 2, ui->theme->muted);
    else
        ui_cross(ui, center, MARK_SIZE - 2, ui->theme->muted);
}

/* Returns whether its replay was clicked. */
static bool draw_entry(Ui *ui, Rect row, const JournalEntry *entry, bool ranks) {
    draw_ending(ui, cut_left(&row, MARK_WIDTH, 0), entry->ending);
    const Rect link = cut_right(&row, ranks ? REPLAY_WIDTH : 0, ranks ? SPACE : 0);
    ui_label(ui, cut_right(&row, DATE_WIDTH, SPACE), STYLE_SMALL, ALIGN_RIGHT,
             format_date(entry->when, time(NULL)).text);
    ui_label(ui, cut_left(&row, floorf(row.w * MODE_SHARE), SPACE), STYLE_BODY, ALIGN_LEFT,
             entry->mode.text);
    cut_left(&row, ui_label(ui, row, STYLE_STRONG, ALIGN_LEFT, entry->text.text), SPACE);
    static const char UNRANKED[] = "not ranked";
    if (ranks && entry->unranked && ui_text_width(ui, STYLE_SMALL, UNRANKED) <= row.w)
        ui_label(ui, row, STYLE_SMALL, ALIGN_LEFT, UNRANKED);
    return entry->replay && draw_link(ui, link, "Replay", AREA_KEEPS_FOCUS);
}

uint64_t progress_recent(Ui *ui, Rect rect, const GameSummary *summary, List *list) {
    draw_caption(ui, &rect, "RECENT");
    if (summary->recent.count == 0) {
        draw_nothing_yet(ui, rect, "What you finish from now on is listed here.");
        return 0;
    }
    const JournalEntry *entries = summary->recent.items;
    const ListView view = begin_rows(ui, "recent", list, rect, summary->recent.count);
    uint64_t replay = view.activated ? entries[list->selected].replay : 0;
    for (int i = view.first; i < view.end; i++) {
        if (draw_entry(ui, list_row(&view, i), &entries[i], summary->finished > 0))
            replay = entries[i].replay;
    }
    list_end(ui);
    return replay;
}

void progress_empty(Ui *ui, Rect rect, const Game *game, const char *title, const char *advice) {
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    const float width = fminf(ADVICE_WIDTH, rect.w - 2 * SPACE_GAP);
    const float height = ROW_HEIGHT + ui_paragraph_height(ui, width, STYLE_MUTED, advice);
    const float picture = game ? PICTURE_SIDE + SPACE_GAP : 0;
    Rect rest = layout_center(rect, width, picture + height);
    const Rect frame = layout_center(cut_top(&rest, picture, 0), PICTURE_SIDE, PICTURE_SIDE);
    if (game && ui->drawing)
        game->draw_card(ui, rect_moved(frame, 0, -SPACE));
    ui_label(ui, cut_top(&rest, ROW_HEIGHT, 0), STYLE_HEADING, ALIGN_CENTER, title);
    ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_CENTER, 0, advice);
}
