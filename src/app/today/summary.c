#include "app/today/summary.h"

#include "base/date.h"
#include "games/games.h"

DayCounts summary_counts(DailyRecord *record, int day) {
    DayCounts counts = {0};
    for (int i = 0; i < games_count(); i++) {
        if (!games_get(i)->daily)
            continue;
        const FirstTry first = daily_record_get(record, games_get(i)->id, day);
        counts.games++;
        counts.begun += first.state != TRY_NONE;
        counts.ended += first_try_has_ended(&first);
    }
    return counts;
}

int summary_next_game(DailyRecord *record, int day, int from) {
    for (int i = 0; i < games_count(); i++) {
        const int index = (from + i) % games_count();
        const FirstTry first = daily_record_get(record, games_get(index)->id, day);
        if (games_get(index)->daily && !first_try_has_ended(&first))
            return index;
    }
    return -1;
}

Label summary_streak(int days) {
    return days == 1 ? format_label("1 day played")
                     : format_label("%s days in a row", format_count(days).text);
}

const char *summary_why_no_result(DailyRecord *record, int day) {
    return daily_record_is_played(record, day) ? NULL : "Finish one of the day's games first";
}

void summary_write(DailyRecord *record, int day, int today, Buffer *out) {
    buffer_printf(out, "Quadrille, %s %d\n", date_label(day).text, date_of_day(day).year);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        const FirstTry first = daily_record_get(record, game->id, day);
        if (!game->daily || !first_try_has_ended(&first))
            continue;
        buffer_printf(out, "%s: %s\n", game->daily(day).title.text, first.boast.text);
        if (first.picture[0])
            buffer_printf(out, "%s\n", first.picture);
    }
    const int streak = daily_record_streak(record, today);
    if (day == today && streak > 1)
        buffer_printf(out, "%s\n", summary_streak(streak).text);
}
