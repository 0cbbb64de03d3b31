/* A scrolling view that Tab stops at while its content overflows, so that the keys can scroll it.
 */
#pragma once

#include "ui/scroll.h"

/* As scroll_begin. */
Rect karel_begin_scrolling(Ui *ui, const char *name, Scroll *scroll, Rect view, float height);
