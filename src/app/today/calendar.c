#include "app/today/calendar.h"

#include "app/today/summary.h"
#include "app/today/tile.h"
#include "base/date.h"
#include "games/games.h"
#include "ui/art.h"

enum { WEEKS = 6 };
static const char DAYS_AREA[] = "days";
static const Vec SIZE = {700, 400};
static const float SIDE_WIDTH = 256;
static const float DOT_RADIUS = 3;
static const float DOT_PITCH = 9;
static const float DOTS_HEIGHT = 14;
static const float CHEVRON_SIZE = 10;

typedef struct {
    Dialog dialog;
    Opener *opener;
    int day;
    int game; /* to play once the dialog has gone, or -1 */
} Calendar;

static DailyRecord *record_of(const Calendar *calendar) {
    return calendar->opener->switcher->home->host.dailies;
}

static int today_of(const Calendar *calendar) {
    return calendar->opener->switcher->today;
}

static void choose(Calendar *calendar, int day) {
    calendar->day = CLAMP(day, 0, today_of(calendar));
}

static int first_of_month(int day) {
    return day - date_of_day(day).day + 1;
}

void calendar_copy_result(Switcher *switcher, int day) {
    Host *host = &switcher->front->host;
    Buffer text = {0};
    summary_write(host->dailies, day, switcher->today, &text);
    ui_set_clipboard(host->ui, buffer_text(&text));
    host_toast(host, "Your result is copied. It gives nothing away.");
    buffer_free(&text);
}

static void draw_month_button(Calendar *calendar, Ui *ui, Rect rect, int by) {
    const int target = first_of_month(date_add_months(calendar->day, by));
    const char *disabled = target > today_of(calendar) ? "Those days are still to come" : NULL;
    if (target < 0)
        disabled = "This is the first month";
    if (ui_button(ui, rect, "", BUTTON_PLAIN, disabled))
        choose(calendar, date_add_months(calendar->day, by));
    if (!disabled)
        ui_tooltip(ui, by < 0 ? "Month before (Page Up)" : "Month after (Page Down)");
    ui_chevron(ui, rect_center(rect), CHEVRON_SIZE, by, 0,
               disabled ? ui->theme->border : ui->theme->ink);
}

/* A dot for each game that has been played to its end, and a ring for each other. */
static void draw_dots(Ui *ui, Rect rect, DayCounts counts, Color color) {
    for (int i = 0; counts.begun > 0 && i < counts.games; i++) {
        Vec at = rect_center(rect);
        at.x += ((float)i - (float)(counts.games - 1) / 2) * DOT_PITCH;
        if (i < counts.ended)
            draw_disc(ui->draw, at, DOT_RADIUS, color);
        else
            draw_ring(ui->draw, at, DOT_RADIUS, 1, color);
    }
}

static void draw_day(Calendar *calendar, Ui *ui, Rect cell, int day) {
    const Theme *theme = ui->theme;
    const Label number = format_count(date_of_day(day).day);
    const DayCounts counts = summary_counts(record_of(calendar), day);
    const bool chosen = day == calendar->day;
    Color ink = chosen ? theme->on_accent : theme->muted;
    if (day <= today_of(calendar)) {
        const Touch touch = ui_area(ui, date_iso(day).text, cell, AREA_KEEPS_FOCUS);
        if (touch.clicked)
            choose(calendar, day);
        const Color fill = counts.ended > 0 ? theme->tint : theme->sunken;
        draw_round(ui->draw, cell, CONTROL_RADIUS, chosen ? theme->accent : fill);
        if (day == today_of(calendar))
            draw_outline(ui->draw, cell, CONTROL_RADIUS, 2, theme->accent);
        else if (touch.hovered && !chosen)
            draw_outline(ui->draw, cell, CONTROL_RADIUS, 1, theme->muted);
        if (chosen && ui_has_focus(ui, DAYS_AREA))
            ui_focus_ring(ui, cell, CONTROL_RADIUS);
        ink = chosen ? ink : theme->ink;
    }
    Rect rest = rect_inset(cell, 0, SPACE_HALF);
    if (counts.begun > 0)
        draw_dots(ui, cut_bottom(&rest, DOTS_HEIGHT, 0), counts, chosen ? ink : theme->accent);
    ui_label_colored(ui, rest, day <= today_of(calendar) ? STYLE_STRONG : STYLE_BODY, ALIGN_CENTER,
                     ink, number.text);
}

static void take_keys(Calendar *calendar, Ui *ui) {
    static const struct {
        Key key;
        int days;
    } STEPS[] = {{.key = KEY_LEFT, .days = -1},
                 {.key = KEY_RIGHT, .days = 1},
                 {.key = KEY_UP, .days = -DAYS_PER_WEEK},
                 {.key = KEY_DOWN, .days = DAYS_PER_WEEK}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (ui_take_key(ui, STEPS[i].key))
            choose(calendar, calendar->day + STEPS[i].days);
    }
    if (ui_take_key(ui, KEY_PAGE_UP))
        choose(calendar, date_add_months(calendar->day, -1));
    if (ui_take_key(ui, KEY_PAGE_DOWN))
        choose(calendar, date_add_months(calendar->day, 1));
    if (ui_take_key(ui, KEY_HOME))
        choose(calendar, today_of(calendar));
    if (ui_take_key(ui, KEY_ENTER))
        calendar->game = MAX(0, summary_next_game(record_of(calendar), calendar->day, 0));
}

static void draw_month(Calendar *calendar, Ui *ui, Rect rect) {
    Rect header = cut_top(&rect, CONTROL_HEIGHT, SPACE_HALF);
    const Rect names = cut_top(&rect, ROW_HEIGHT, 0);
    if (ui_area(ui, DAYS_AREA, rect, AREA_FOCUSABLE | AREA_NO_CLICK).focused)
        take_keys(calendar, ui);
    const Date date = date_of_day(calendar->day);
    const int first = first_of_month(calendar->day);
    ui_label(ui, header, STYLE_HEADING, ALIGN_CENTER,
             format_label("%s %d", date_month_name(date.month), date.year).text);
    for (int i = 0; i < DAYS_PER_WEEK; i++) {
        ui_label(ui, layout_column(names, i, DAYS_PER_WEEK, SPACE_HALF), STYLE_SMALL, ALIGN_CENTER,
                 format_label("%.3s", date_weekday_name(i)).text);
    }
    for (int day = first; day < date_add_months(first, 1); day++) {
        const int week = (day - first + date_weekday(first)) / DAYS_PER_WEEK;
        const Rect row = layout_row(rect, week, WEEKS, SPACE_HALF);
        draw_day(calendar, ui, layout_column(row, date_weekday(day), DAYS_PER_WEEK, SPACE_HALF),
                 day);
    }
    draw_month_button(calendar, ui, cut_left(&header, CONTROL_HEIGHT, 0), -1);
    draw_month_button(calendar, ui, cut_right(&header, CONTROL_HEIGHT, 0), 1);
}

static void draw_games(Calendar *calendar, Ui *ui, Rect rect) {
    DailyRecord *record = record_of(calendar);
    const int count = summary_counts(record, calendar->day).games;
    ui_label(ui, cut_top(&rect, CONTROL_HEIGHT, SPACE_HALF), STYLE_HEADING, ALIGN_LEFT,
             date_label(calendar->day).text);
    for (int i = 0, place = 0; i < games_count(); i++) {
        const DailyTile tile = {.record = record,
                                .game = games_get(i),
                                .day = calendar->day,
                                .is_next = i == summary_next_game(record, calendar->day, 0),
                                .flags = AREA_FOCUSABLE};
        if (tile.game->daily && daily_tile_draw(&tile, ui, layout_row(rect, place++, count, SPACE)))
            calendar->game = i;
    }
}

static void draw_streaks(const Calendar *calendar, Ui *ui, Rect rect) {
    const int longest = daily_record_longest_streak(record_of(calendar));
    const Label best =
        longest > 1 ? format_label("Longest streak: %d days. ", longest) : (Label){0};
    ui_label(ui, rect, STYLE_SMALL, ALIGN_LEFT,
             format_label("%sA day counts whenever you play it.", best.text).text);
}

/* The clock may go back while the dialog is open. */
static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    Calendar *calendar = (Calendar *)dialog;
    choose(calendar, calendar->day);
    Rect foot = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    const Rect side = cut_right(&body, SIDE_WIDTH, SPACE_MARGIN);
    draw_month(calendar, ui, body);
    draw_games(calendar, ui, side);

    const bool closed = ui_dialog_button(ui, &foot, "Close", BUTTON_PLAIN, NULL);
    if (ui_dialog_button(ui, &foot, "Copy result", BUTTON_PLAIN,
                         summary_why_no_result(record_of(calendar), calendar->day)))
        calendar_copy_result(calendar->opener->switcher, calendar->day);
    draw_streaks(calendar, ui, foot);
    return !closed && calendar->game < 0;
}

static void release(Dialog *dialog) {
    const Calendar *calendar = (Calendar *)dialog;
    if (calendar->game >= 0)
        open_daily(calendar->opener, calendar->game, calendar->day);
}

void calendar_open(DialogStack *stack, Opener *opener, int day) {
    Calendar *calendar = NEW(Calendar);
    *calendar = (Calendar){
        .dialog = {.title = format_label("Calendar"),
                   .size = SIZE,
                   .draw = draw,
                   .release = release,
                   .focus = DAYS_AREA,
                   .dismissible = true},
        .opener = opener,
        .day = day,
        .game = -1,
    };
    daily_record_refresh(record_of(calendar));
    dialogs_push(stack, &calendar->dialog);
}
