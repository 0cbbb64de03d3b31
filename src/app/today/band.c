#include "app/today/band.h"

#include "app/today/summary.h"
#include "base/date.h"
#include "games/games.h"
#include "ui/art.h"

static const float BUTTON_HEIGHT = 32;

bool daily_band_is_wanted(const Switcher *switcher) {
    return daily_try_is_shown(&switcher->front->daily, &switcher->front->host);
}

static Label day_name(int day, int today) {
    const Date date = date_of_day(day);
    const Label name = format_label("%d %s", date.day, date_month_name(date.month));
    if (day == today)
        return format_label("Today");
    return date.year == date_of_day(today).year ? name
                                                : format_label("%s %d", name.text, date.year);
}

Label daily_band_in_short(const Switcher *switcher) {
    const GameSlot *slot = switcher->front;
    if (slot->daily.seen.over || daily_try_is_behind(&slot->daily, &slot->host))
        return (Label){0};
    return format_label("%s: %s", day_name(slot->daily.day, switcher->today).text,
                        slot->daily.first ? "your first try counts" : "this try does not count");
}

static Label status(const GameSlot *slot, int today) {
    const DailyTry *daily = &slot->daily;
    const FirstTry first = daily_record_get(slot->host.dailies, slot->host.game->id, daily->day);
    if (daily_try_is_behind(daily, &slot->host))
        return format_label("Your first try is further on. A move here gives it up.");
    if (!daily->first && !first_try_has_ended(&first))
        return format_label("This game does not count.");
    if (daily->replay)
        return format_label("Your first try: %s", first.text.text);
    if (!daily->first)
        return format_label("This try does not count. Your first: %s", first.text.text);
    if (!daily->seen.over) {
        return format_label("Your first try counts%s.",
                            daily->seen.aided || first.aided ? ", with help" : "");
    }
    const int streak = daily_record_streak(slot->host.dailies, today);
    if (streak < 2)
        return first.text;
    return format_label("%s · %s", first.text.text, summary_streak(streak).text);
}

static bool draw_button(Ui *ui, Rect *rest, const char *label, ButtonKind kind) {
    const Rect room = cut_right(rest, ui_button_width(ui, label), SPACE);
    const float height = fminf(BUTTON_HEIGHT, room.h - SPACE_HALF);
    return ui_button(ui, layout_center(room, room.w, height), label, kind, NULL);
}

/* Nothing is offered in the middle of a try. */
static int draw_ways_on(const ShellActions *shell, Ui *ui, Rect *rest) {
    const GameSlot *slot = shell->switcher->front;
    const bool behind = daily_try_is_behind(&slot->daily, &slot->host);
    if (!slot->daily.seen.over && !behind)
        return -1;
    const int next = switcher_next_daily(shell->switcher);
    Label label = format_label("Home");
    if (behind)
        label = format_label("Back to the first try");
    else if (next >= 0)
        label = format_label("Next: %s", games_get(next)->daily(slot->daily.day).title.text);

    int chosen = draw_button(ui, rest, label.text, BUTTON_PRIMARY) ? SHELL_NEXT_DAILY : -1;
    const Label key = key_label(shell_action_key(shell, SHELL_NEXT_DAILY));
    if (key.text[0]) {
        const Rect cap = cut_right(rest, ui_key_cap_width(ui, key.text), SPACE_GAP);
        ui_key_cap(ui, (Vec){cap.x, rect_center(cap).y}, key.text);
    }
    if (next < 0 && draw_button(ui, rest, "Copy result", BUTTON_PLAIN))
        chosen = SHELL_COPY_RESULT;
    return chosen;
}

int daily_band_draw(const ShellActions *shell, Ui *ui, Rect rect) {
    const Theme *theme = ui->theme;
    const Switcher *switcher = shell->switcher;
    const GameSlot *slot = switcher->front;
    draw_rect(ui->draw, rect, slot->daily.first ? theme->tint : theme->panel);
    draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect) - 1, rect.w, 1}, theme->border);
    Rect rest = rect_inset(rect, SPACE_MARGIN, 0);
    const int chosen = draw_ways_on(shell, ui, &rest);
    const Label title = format_label("%s: %s", day_name(slot->daily.day, switcher->today).text,
                                     slot->host.game->daily(slot->daily.day).title.text);
    cut_left(&rest, ui_label(ui, rest, STYLE_STRONG, ALIGN_LEFT, title.text), SPACE_GAP);
    ui_label(ui, rest, STYLE_BODY, ALIGN_LEFT, status(slot, switcher->today).text);
    return chosen;
}
