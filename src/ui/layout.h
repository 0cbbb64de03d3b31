/* Layout by cutting: each call takes a strip off a rectangle, leaves the rest in it, and returns
 * the strip. */
#pragma once

#include "platform/geometry.h"

/* `gap` more is dropped after the strip. */
Rect cut_top(Rect *rest, float height, float gap);
Rect cut_bottom(Rect *rest, float height, float gap);
Rect cut_left(Rect *rest, float width, float gap);
Rect cut_right(Rect *rest, float width, float gap);

/* One of `count` equal parts with gaps between. */
Rect layout_column(Rect rect, int index, int count, float gap);
Rect layout_row(Rect rect, int index, int count, float gap);

/* A box of that size, or as much of it as fits, in the middle. */
Rect layout_center(Rect rect, float width, float height);
