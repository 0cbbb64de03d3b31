/* The picture on the home screen's card. */
#pragma once

#include "ui/ui.h"

void mastermind_draw_card(Ui *ui, Rect rect);
