/* Mastermind's pictures. They change the game only through its actions and moves. */
#pragma once

#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/scene.h"

/* The column of colours, with Clear Color and Guess; and in its place, the column where the maker
 * gives hints. */
void mastermind_draw_palette(MastermindScene *scene, Ui *ui, const MastermindLayout *layout);
void mastermind_draw_hint_picker(MastermindScene *scene, Ui *ui, const MastermindLayout *layout);

/* The rows and the secret, or the cover over a paused game; and the words that lie over them. */
void mastermind_draw_board(MastermindScene *scene, Ui *ui, const MastermindLayout *layout);
void mastermind_draw_notices(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout);

/* The column on the right, and its panels. Each panel cuts itself off the top of `column`. */
void mastermind_draw_side(MastermindScene *scene, Ui *ui, Rect column);
void mastermind_draw_status(MastermindScene *scene, Ui *ui, Rect *column);
void mastermind_draw_coach(MastermindScene *scene, Ui *ui, Rect *column);
void mastermind_draw_computer(MastermindScene *scene, Ui *ui, Rect *column);

/* The picture on the home card. */
void mastermind_draw_card(Ui *ui, Rect rect);
