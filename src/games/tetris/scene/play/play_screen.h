/* The screen of the game being played: the wells with their panels, and a card when it is paused or
 * over. */
#pragma once

#include "games/tetris/scene/play/end_card.h"

/* Returns the moment from which the player asked to watch the replay, or TETRIS_NO_MOMENT. */
int32_t tetris_play_screen_draw(TetrisPlay *play, const int32_t best_splits[TETRIS_SPLITS], Ui *ui,
                                Rect area);
