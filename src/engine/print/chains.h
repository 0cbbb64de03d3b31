/* Turns loose lines into few and long ones, which makes a page smaller and quicker to write. */
#pragma once

#include "engine/print/page.h"

/* Reorders and turns the lines so that most begin where the last ended, and joins those that run
 * straight on. */
void page_lines_chain(PageLines *lines);

/* Only the joining, for lines that are in order already. */
void page_lines_join(PageLines *lines);

bool page_points_meet(Vec a, Vec b);
