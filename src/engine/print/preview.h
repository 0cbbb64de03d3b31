/* A Printout in the window: one page on a recess, and buttons to turn the pages. */
#pragma once

#include "engine/print/page.h"
#include "ui/ui.h"

/* `page` is the one in view, from 0, and is kept within the printout. While `waiting` is not NULL
 * the page is blank but for that text. */
void preview_draw(Ui *ui, Rect rect, const Printout *printout, int *page, const char *waiting);
