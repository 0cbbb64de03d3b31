/* The player's moves, by key or by pointer, each with its sound and motion. One that the rules
 * forbid does nothing. */
#pragma once

#include "games/mastermind/scene/scene.h"

/* Call before any move: it books the time, and takes down what the last move left on show. */
void mastermind_before_move(MastermindScene *scene);

void mastermind_put(MastermindScene *scene, int frame, int color); /* or FRAME_EMPTY */
void mastermind_place(MastermindScene *scene, int color);
void mastermind_clear(MastermindScene *scene);
void mastermind_fill(MastermindScene *scene, Code code);
void mastermind_swap(MastermindScene *scene, int from, int to);
void mastermind_select(MastermindScene *scene, int frame);
void mastermind_hold(MastermindScene *scene, int frame);
void mastermind_cross(MastermindScene *scene, int color);

/* Sets one of the maker's two hints, and lowers the other if the pegs cannot earn both. */
void mastermind_set_hint(MastermindScene *scene, bool grey, int count);
void mastermind_take_back(MastermindScene *scene);

/* Hands in the guess, the code or the hints, or says why not. */
void mastermind_submit(MastermindScene *scene);
void mastermind_give_up(MastermindScene *scene);

/* NULL, or why the current row cannot be handed in yet. Guess stays enabled then, to shake the row.
 */
const char *mastermind_row_shortfall(const Round *round);

void mastermind_show_coach(MastermindScene *scene, bool shown);

/* Turns the coach on and asks it for a guess. With `take`, also puts that in the row if it is
 * ready. */
void mastermind_suggest(MastermindScene *scene, bool take);

/* The earlier row that the coach finds the current one to contradict, or NO_ROW. A warning hides
 * the suggestion, and asking for the suggestion hides the warning until the next move. */
int mastermind_warned_row(const MastermindScene *scene);
bool mastermind_shows_suggestion(const MastermindScene *scene);

/* Has the computer guess, if it is its turn and its worker is done. */
void mastermind_let_computer_guess(MastermindScene *scene);

/* A new game with the coach as it was. Two players keep their score if the options stay. */
void mastermind_deal(MastermindScene *scene, Variant variant, RoundMode mode);
