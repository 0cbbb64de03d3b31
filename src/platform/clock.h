/* Time as the machine keeps it. Rules never read it: they are handed milliseconds. */
#pragma once

#include "base/common.h"

int64_t clock_ms(void); /* steady, from an arbitrary start */
int64_t clock_us(void);
uint64_t clock_entropy(void); /* different on every call and in every run, for seeds */

/* The date where the machine is, as a day of base/date.h. It goes back when the clock does. */
int clock_today(void);
