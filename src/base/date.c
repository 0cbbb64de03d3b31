#include "base/date.h"

#include "base/str.h"

#include <string.h>

enum {
    FIRST_YEAR = 1970,
    FIRST_WEEKDAY = 3,
    MONTHS_PER_YEAR = 12,
    DAYS_PER_YEAR = 365,
    LEAP_EVERY = 4,
    CENTURY = 100,
    LEAP_CENTURY = 400,
};

static int leap_years_before(int year) {
    return (year - 1) / LEAP_EVERY - (year - 1) / CENTURY + (year - 1) / LEAP_CENTURY;
}

int date_to_day(Date date) {
    static const int DAYS_BEFORE[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    const int months = date.year * MONTHS_PER_YEAR + date.month - 1;
    const int year = months / MONTHS_PER_YEAR;
    const int month = months % MONTHS_PER_YEAR;
    /* From March on, the year's own leap day is past. */
    const int leap_days = leap_years_before(year + (month >= 2)) - leap_years_before(FIRST_YEAR);
    return (year - FIRST_YEAR) * DAYS_PER_YEAR + leap_days + DAYS_BEFORE[month] + date.day - 1;
}

/* Without its leap days, the year comes out a little late at worst. */
Date date_of_day(int day) {
    Date date = {.year = FIRST_YEAR + day / DAYS_PER_YEAR, .month = 1, .day = 1};
    while (date_to_day(date) > day)
        date.year--;
    date.month = MONTHS_PER_YEAR;
    while (date_to_day(date) > day)
        date.month--;
    date.day += day - date_to_day(date);
    return date;
}

int date_weekday(int day) {
    return (day % DAYS_PER_WEEK + DAYS_PER_WEEK + FIRST_WEEKDAY) % DAYS_PER_WEEK;
}

static int last_of_month(Date date) {
    return date_to_day((Date){.year = date.year, .month = date.month + 1, .day = 0});
}

int date_add_months(int day, int months) {
    Date date = date_of_day(day);
    date.month += months;
    return MIN(date_to_day(date), last_of_month(date));
}

static bool has_iso_form(const char *text) {
    static const char FORM[] = "0000-00-00";
    for (size_t i = 0; i < sizeof FORM; i++) {
        if (FORM[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != FORM[i])
            return false;
    }
    return true;
}

/* Moves past the number and its dash. */
static int take_number(const char **text) {
    const size_t length = strcspn(*text, "-");
    int64_t number = 0;
    string_to_int(*text, length, &number);
    *text += length + 1;
    return (int)number;
}

bool date_parse(const char *text, int *day, Error *error) {
    if (!has_iso_form(text))
        return error_set(error, "\"%s\" is not a date written as YYYY-MM-DD", text);
    const char *rest = text;
    Date date;
    date.year = take_number(&rest);
    date.month = take_number(&rest);
    date.day = take_number(&rest);
    if (date.year < FIRST_YEAR)
        return error_set(error, "%s is too early: dates start at %s", text, date_iso(0).text);
    if (date.month < 1 || date.month > MONTHS_PER_YEAR)
        return error_set(error, "%s is not a date: there is no month %d", text, date.month);
    if (date.day < 1 || date_to_day(date) > last_of_month(date)) {
        return error_set(error, "%s is not a date: %s %d has no day %d", text,
                         date_month_name(date.month), date.year, date.day);
    }
    *day = date_to_day(date);
    return true;
}

Label date_iso(int day) {
    const Date date = date_of_day(day);
    return format_label("%04d-%02d-%02d", date.year, date.month, date.day);
}

const char *date_month_name(int month) {
    static const char *const NAMES[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return NAMES[month - 1];
}

const char *date_weekday_name(int weekday) {
    static const char *const NAMES[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                        "Friday", "Saturday", "Sunday"};
    return NAMES[weekday];
}

Label date_label(int day) {
    const Date date = date_of_day(day);
    return format_label("%s %d %s", date_weekday_name(date_weekday(day)), date.day,
                        date_month_name(date.month));
}
