/* Dates of the Gregorian calendar as numbers of days since 1970-01-01. It is all whole numbers,
 * with no clock and no time zone. */
#pragma once

#include "base/error.h"
#include "base/format.h"

enum {
    DATE_LAST_DAY = 2932896, /* 9999-12-31 */
    DAYS_PER_WEEK = 7,
};

typedef struct {
    int year;
    int month; /* from 1 */
    int day;   /* from 1 */
} Date;

/* A month or day past its end carries over: month 13 is the next January. */
int date_to_day(Date date);
Date date_of_day(int day);

int date_weekday(int day); /* 0 for Monday */

/* The same day of another month, or that month's last. */
int date_add_months(int day, int months);

/* Exactly YYYY-MM-DD, from 1970 on. */
bool date_parse(const char *text, int *day, Error *error);
Label date_iso(int day);

const char *date_month_name(int month);
const char *date_weekday_name(int weekday);
Label date_label(int day); /* "Friday 1 January" */
