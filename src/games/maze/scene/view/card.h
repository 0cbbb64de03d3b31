/* The picture on the home card. */
#pragma once

#include "ui/ui.h"

void maze_draw_card(Ui *ui, Rect rect);
