/* The calendar: a month of days with how each went, and the games of the day that is chosen. Any
 * day up to today can be played. */
#pragma once

#include "app/open.h"

/* `day` is the one that is chosen at first. */
void calendar_open(DialogStack *stack, Opener *opener, int day);

/* Puts that day's results on the clipboard, and says so. */
void calendar_copy_result(Switcher *switcher, int day);
