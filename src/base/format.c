#include "base/format.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    GROUP = 3,
    SECONDS_PER_MINUTE = 60,
    MINUTES_PER_HOUR = 60,
    MS_PER_HUNDREDTH = 10,
};
enum { FIRST_YEAR = 1900 };

Label format_label(const char *format, ...) {
    char wide[LABEL_SIZE + UTF8_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wide, sizeof wide, format, arguments);
    va_end(arguments);
    Label label = {.text = {0}};
    utf8_copy(label.text, sizeof label.text, wide);
    return label;
}

Label format_count(int64_t count) {
    const Label digits = format_label("%" PRId64, count);
    const size_t length = strlen(digits.text);
    Label label = {.text = {0}};
    for (size_t i = 0, written = 0; i < length; i++) {
        if (i > (size_t)(count < 0) && (length - i) % GROUP == 0)
            label.text[written++] = ',';
        label.text[written++] = digits.text[i];
    }
    return label;
}

Label format_counted(int64_t count, const char *one, const char *many) {
    return format_label("%s %s", format_count(count).text, count == 1 ? one : many);
}

Label format_clock(int64_t ms) {
    const int64_t seconds = MAX(ms, 0) / MS_PER_SECOND;
    const int64_t minutes = seconds / SECONDS_PER_MINUTE;
    const int second = (int)(seconds % SECONDS_PER_MINUTE);
    const int minute = (int)(minutes % MINUTES_PER_HOUR);
    if (minutes < MINUTES_PER_HOUR)
        return format_label("%d:%02d", minute, second);
    return format_label("%" PRId64 ":%02d:%02d", minutes / MINUTES_PER_HOUR, minute, second);
}

Label format_stopwatch(int64_t ms) {
    return format_label("%s.%02d", format_clock(ms).text,
                        (int)(MAX(ms, 0) % MS_PER_SECOND / MS_PER_HUNDREDTH));
}

static struct tm local_time(int64_t when) {
    const time_t seconds = (time_t)when;
    const struct tm *parts = localtime(&seconds);
    return parts ? *parts : (struct tm){.tm_mday = 1};
}

static bool same_day(struct tm a, struct tm b) {
    return a.tm_year == b.tm_year && a.tm_yday == b.tm_yday;
}

/* About noon on the day before. Going back 24 hours can miss that day when the clocks change. */
static int64_t noon_before(int64_t when) {
    return when - (int64_t)local_time(when).tm_hour * MINUTES_PER_HOUR * SECONDS_PER_MINUTE -
           SECONDS_PER_DAY / 2;
}

Label format_date(int64_t when, int64_t now) {
    static const char *const MONTHS[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const struct tm then = local_time(when);
    const struct tm today = local_time(now);
    if (same_day(then, today))
        return format_label("Today %02d:%02d", then.tm_hour, then.tm_min);
    if (same_day(then, local_time(noon_before(now))))
        return format_label("Yesterday");
    if (then.tm_year == today.tm_year)
        return format_label("%d %s", then.tm_mday, MONTHS[then.tm_mon]);
    return format_label("%d %s %d", then.tm_mday, MONTHS[then.tm_mon], then.tm_year + FIRST_YEAR);
}
