/* The picture on Karel's home card. */
#pragma once

#include "ui/ui.h"

void karel_draw_card(Ui *ui, Rect rect);
