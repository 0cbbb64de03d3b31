/* Tetris on the home screen. */
#pragma once

#include "engine/host.h"

void tetris_home_card_draw(Ui *ui, Rect rect);
Standing tetris_standing(Host *host);
