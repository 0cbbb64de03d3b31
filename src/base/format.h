/* Numbers, times and dates as people read them. Results come back by value, so they can be used in
 * place: `printf("%s", format_count(12400).text)`. Keep the Label, not its text pointer, beyond the
 * statement. */
#pragma once

#include "base/common.h"

enum { LABEL_SIZE = 96 };

typedef struct {
    char text[LABEL_SIZE];
} Label;

/* Cut to fit. */
Label format_label(const char *format, ...) PRINTF_LIKE(1, 2);

/* "1 guess", "1,200 guesses" */
Label format_counted(int64_t count, const char *one, const char *many);

Label format_count(int64_t count);  /* "12,400" */
Label format_clock(int64_t ms);     /* "4:12", "1:04:12" */
Label format_stopwatch(int64_t ms); /* "4:12.08" */

/* "Today 18:02", "Yesterday", "12 Dec" or "12 Dec 2024", in local time. Both are seconds since
 * 1970. */
Label format_date(int64_t when, int64_t now);
