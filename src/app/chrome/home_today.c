#include "app/chrome/home_today.h"

#include "app/today/summary.h"
#include "app/today/tile.h"
#include "base/date.h"
#include "games/games.h"
#include "ui/art.h"
#include "ui/widgets.h"

enum { STOPS_BESIDE_GAMES = 3 };
static const float WEEK_WIDTH = 196;
static const float WEEK_SHARE = 0.21F;
static const float BUTTON_WIDTH = 116;
static const float TITLE_HEIGHT = 36;
static const float DOT_RADIUS = 9;

static int tile_count(void) {
    int count = 0;
    for (int i = 0; i < games_count(); i++)
        count += games_get(i)->daily != NULL;
    return count;
}

int today_strip_stop_count(void) {
    return tile_count() + STOPS_BESIDE_GAMES;
}

TodayStop today_strip_stop(int position) {
    if (position == 0)
        return (TodayStop){.kind = STOP_CALENDAR};
    for (int i = 0; i < games_count(); i++) {
        position -= games_get(i)->daily != NULL;
        if (position == 0)
            return (TodayStop){.kind = STOP_GAME, .game = i};
    }
    return (TodayStop){.kind = position == 1 ? STOP_COPY : STOP_PROGRESS};
}

int today_strip_next_stop(DailyRecord *record, int today) {
    const int next = summary_next_game(record, today, 0);
    int position = 1;
    while (position <= tile_count() && today_strip_stop(position).game != next)
        position++;
    return position;
}

/* A played day is a disc. Today is a ring until then, and days to come are small. */
static void draw_day(DailyRecord *record, int day, int today, Ui *ui, Rect column) {
    const Theme *theme = ui->theme;
    const Vec center = rect_center(cut_top(&column, 2 * DOT_RADIUS, SPACE_HALF));
    if (daily_record_is_played(record, day)) {
        draw_disc(ui->draw, center, DOT_RADIUS, theme->accent);
        ui_tick(ui, center, DOT_RADIUS - 1, theme->on_accent);
    } else if (day == today) {
        draw_ring(ui->draw, center, DOT_RADIUS, 2, theme->accent);
    } else {
        draw_disc(ui->draw, center, day < today ? DOT_RADIUS : SPACE_HALF, theme->border);
    }
    ui_label_colored(ui, column, day == today ? STYLE_CAPTION : STYLE_SMALL, ALIGN_CENTER,
                     day == today ? theme->ink : theme->muted,
                     format_label("%c", date_weekday_name(date_weekday(day))[0]).text);
}

/* With no streak to show, the title is the date. */
static bool draw_week(DailyRecord *record, int today, bool chosen, Ui *ui, Rect rect) {
    const Rect frame = rect_inset(rect, -SPACE, -SPACE_HALF);
    const Touch touch = ui_area(ui, "week", frame, 0);
    ui_tooltip(ui, "Every day has three games, the same for everyone. Click for earlier days.");
    if (chosen)
        ui_focus_ring(ui, frame, CONTROL_RADIUS);
    else if (touch.hovered)
        draw_outline(ui->draw, frame, CONTROL_RADIUS, 1, ui->theme->muted);

    const int streak = daily_record_streak(record, today);
    const Date date = date_of_day(today);
    const Label title = streak > 0 ? summary_streak(streak)
                                   : format_label("%d %s", date.day, date_month_name(date.month));
    const Rect caption = cut_top(&rect, CAPTION_HEIGHT, 0);
    ui_label(ui, caption, STYLE_CAPTION, ALIGN_LEFT, "TODAY");
    ui_label_colored(ui, caption, STYLE_CAPTION, ALIGN_RIGHT, ui->theme->accent, "Calendar");
    const bool fits = ui_text_width(ui, STYLE_TITLE, title.text) <= rect.w;
    ui_label(ui, cut_top(&rect, TITLE_HEIGHT, SPACE), fits ? STYLE_TITLE : STYLE_HEADING,
             ALIGN_LEFT, title.text);
    const int monday = today - date_weekday(today);
    const float gap = (rect.w - 2 * DOT_RADIUS * DAYS_PER_WEEK) / (DAYS_PER_WEEK - 1);
    for (int i = 0; i < DAYS_PER_WEEK; i++)
        draw_day(record, monday + i, today, ui, layout_column(rect, i, DAYS_PER_WEEK, gap));
    return touch.clicked;
}

static bool draw_button(Ui *ui, Rect rect, const char *label, const char *disabled, bool chosen) {
    const bool clicked = ui_button(ui, rect, label, BUTTON_PLAIN, disabled);
    if (chosen)
        ui_focus_ring(ui, rect, CONTROL_RADIUS);
    return clicked;
}

int today_strip_draw(DailyRecord *record, int today, int chosen, Ui *ui, Rect rect) {
    const int tiles = tile_count();
    Rect rest = ui_panel(ui, rect, NULL);
    const Rect week = cut_left(&rest, fmaxf(WEEK_WIDTH, floorf(rest.w * WEEK_SHARE)), 0);
    const Rect dots = {week.x, week.y, WEEK_WIDTH - SPACE_MARGIN, week.h};
    int clicked = draw_week(record, today, chosen == 0, ui, dots) ? 0 : -1;

    rest = layout_center(rest, rest.w, DAILY_TILE_HEIGHT);
    Rect buttons = rect_inset(cut_right(&rest, BUTTON_WIDTH, SPACE_GAP), 0, SPACE_HALF);
    for (int i = 1; i <= tiles; i++) {
        const DailyTile tile = {.record = record,
                                .game = games_get(today_strip_stop(i).game),
                                .day = today,
                                .is_next = i == today_strip_next_stop(record, today),
                                .is_chosen = i == chosen};
        if (daily_tile_draw(&tile, ui, layout_column(rest, i - 1, tiles, SPACE)))
            clicked = i;
    }
    if (draw_button(ui, cut_top(&buttons, CONTROL_HEIGHT, 0), "Copy result",
                    summary_why_no_result(record, today), chosen == tiles + 1))
        clicked = tiles + 1;
    if (draw_button(ui, cut_bottom(&buttons, CONTROL_HEIGHT, 0), "Progress", NULL,
                    chosen == tiles + 2))
        clicked = tiles + 2;
    return clicked;
}
