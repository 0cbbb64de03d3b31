/* Turns what the player asked for, by an action or with the pointer, into moves of the game. */
#pragma once

#include "games/mastermind/coach/cache.h"
#include "games/mastermind/scene/move.h"
#include "games/mastermind/scene/play.h"

/* The action must be enabled. One that opens a dialog only counts as a move. */
void mastermind_play_action(MastermindPlay *play, CoachCache *coach, int action);
void mastermind_play_move(MastermindPlay *play, Move move);

/* Deals a game of this variant, and remembers it for the next start. */
void mastermind_change_variant(MastermindPlay *play, Variant variant);

/* Has the computer guess, if it is its turn and the coach has an answer. */
void mastermind_let_computer_guess(MastermindPlay *play, CoachCache *coach);
