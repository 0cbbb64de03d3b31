/* Tetris on the home screen. */
#pragma once

#include "engine/host.h"

void tetris_home_card_draw(Ui *ui, Rect rect);
Label tetris_home_card_record(Host *host);
