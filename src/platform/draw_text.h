/* Text for those who edit it: its layout, and drawing a part of that. */
#pragma once

#include "platform/draw.h"
#include "platform/text_layout.h"

Fonts *draw_fonts(const DrawList *list);

/* As draw_text, for the characters between two offsets. `at` is the whole line's left end. */
void draw_text_part(DrawList *list, float size, Vec at, const TextLayout *layout, size_t from,
                    size_t to, Color color);
