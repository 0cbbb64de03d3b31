/* The words that lie over the board. */
#pragma once

#include "games/mastermind/scene/layout.h"

/* How to play, over the unused rows. */
void mastermind_draw_welcome(Ui *ui, const MastermindLayout *layout);

/* Why a move was refused, next to `row`, where the player is looking. */
void mastermind_draw_notice(Ui *ui, Rect board, Rect row, const char *text);
