/* Quadrille's mark: a square Q on a blue tile. */
#pragma once

#include "platform/draw.h"

void logo_draw(DrawList *list, Rect rect);

/* The mark as side x side pixels with clear corners, which the caller frees. */
Color *logo_pixels(Fonts *fonts, int side);
