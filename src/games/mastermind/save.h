/* A game of Mastermind as JSON. The caller owns the documents. */
#pragma once

#include "base/json.h"
#include "games/mastermind/rules/match.h"
#include "games/mastermind/rules/row.h"

/* All that a save holds. */
typedef struct {
    Round round;
    int cursor; /* the colour that Up and Down have chosen */
    bool paused;
    bool coach_on;
    Hints answer;     /* the maker's hints, as far as they are entered */
    bool answer_grey; /* and which of the two the keys change */
    Match match;
} MastermindState;

void mastermind_save(const MastermindState *state, cJSON *json);

/* Plays the saved moves again by the rules, so only a game that could have happened loads. */
bool mastermind_load(const cJSON *json, MastermindState *state, Error *error);

/* Adds the options and the rows, which a save and `show --json` have in common. */
void mastermind_add_board(const Round *round, cJSON *json);

/* The current row up to its last peg, with a dot for an empty frame: "r.o". Empty while a code is
 * being set. */
CodeWord mastermind_current_word(const Round *round);
