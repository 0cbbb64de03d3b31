/* The bar along the bottom: the keys that matter now, and the game's short code. */
#pragma once

#include "app/app.h"

static const float HINT_BAR_HEIGHT = 32;

void hint_bar_draw(App *app, Rect bar);
