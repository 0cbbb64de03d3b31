/* Finds what is wrong with the text of a frame. Each fault is a line added to `faults`. */
#pragma once

#include "platform/painter.h"

/* Text that lies over other text; and unless `may_be_long`, text that is shortened or runs out at a
 * side. */
void inspect_layout(const DrawList *list, bool may_be_long, Buffer *faults);

/* Text whose contrast with what was painted behind it is under 4.5 to 1. Faded or disabled text is
 * exempt. */
void inspect_contrast(const DrawList *list, const uint32_t *pixels, Color disabled, Buffer *faults);
