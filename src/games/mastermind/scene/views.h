/* Mastermind's pictures. They change nothing themselves: a control triggers an action. */
#pragma once

#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/scene.h"

/* The column of colours, with Clear Color and Guess. */
void mastermind_draw_palette(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout);

/* The rows and the secret, or the cover over a paused game. */
void mastermind_draw_board(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout);

/* How the game stands or ended, the key to the hints, and the leaders. */
void mastermind_draw_side(const MastermindScene *scene, Ui *ui, Rect rest);

/* The picture on the home card. */
void mastermind_draw_card(Ui *ui, Rect rect);
