#include "base/date.h"
#include "support/test.h"

#include <time.h>

static int day_of(const char *text) {
    Error error;
    int day = -1;
    assert_ok(date_parse(text, &day, &error), &error);
    return day;
}

static void dates_agree_with_the_c_library(void **state) {
    /* Windows' gmtime ends with the year 3000. */
    for (int day = 0; day < 370000; day += day < 50000 ? 1 : 97) {
        const time_t noon = (time_t)day * SECONDS_PER_DAY + SECONDS_PER_DAY / 2;
        const struct tm *known = gmtime(&noon);
        const Date date = date_of_day(day);
        assert_int_equal(date.year, known->tm_year + 1900);
        assert_int_equal(date.month, known->tm_mon + 1);
        assert_int_equal(date.day, known->tm_mday);
        assert_int_equal(date_weekday(day), (known->tm_wday + 6) % 7);
        assert_int_equal(day_of(date_iso(day).text), day);
    }
    assert_int_equal(day_of("9999-12-31"), DATE_LAST_DAY);
    assert_string_equal(date_label(day_of("2027-01-01")).text, "Friday 1 January");
}

static void a_shorter_month_ends_at_its_last_day(void **state) {
    assert_int_equal(date_add_months(day_of("2028-03-31"), -1), day_of("2028-02-29"));
    assert_int_equal(date_add_months(day_of("2027-01-15"), -1), day_of("2026-12-15"));
    assert_int_equal(date_add_months(day_of("2026-12-31"), 2), day_of("2027-02-28"));
    assert_int_equal(date_add_months(0, -1), -31);
}

static void what_is_no_date_is_refused_with_its_cause(void **state) {
    static const char *const CASES[][2] = {
        {"", "YYYY-MM-DD"},
        {"2027-1-1", "YYYY-MM-DD"},
        {"2027/01/01", "YYYY-MM-DD"},
        {"2027-01-011", "YYYY-MM-DD"},
        {"+027-01-01", "YYYY-MM-DD"},
        {"1969-12-31", "start at 1970-01-01"},
        {"2027-00-10", "no month 0"},
        {"2027-13-01", "no month 13"},
        {"2027-04-00", "April 2027 has no day 0"},
        {"2027-04-31", "April 2027 has no day 31"},
        {"2100-02-29", "February 2100 has no day 29"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        int day = 7;
        assert_false(date_parse(CASES[i][0], &day, &error));
        assert_contains(error.message, CASES[i][1]);
        assert_int_equal(day, 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(a_shorter_month_ends_at_its_last_day),
        cmocka_unit_test(what_is_no_date_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
