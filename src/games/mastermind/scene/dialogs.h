/* Mastermind's own dialogs. What each shows is kept in MastermindScene.dialog. */
#pragma once

#include "games/mastermind/scene/scene.h"

void mastermind_open_options(MastermindScene *scene);
void mastermind_open_possible(MastermindScene *scene);
void mastermind_open_review(MastermindScene *scene);
void mastermind_open_lifetime(MastermindScene *scene);

/* An amount of guesses with its sign: "+0.35". */
Label mastermind_signed_guesses(double guesses);
