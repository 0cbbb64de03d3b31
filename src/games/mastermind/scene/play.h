/* One game as it is played in the window: the player's moves, each with its sound and motion. A
 * move that the rules forbid does nothing. A MastermindPlay holds no memory. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/advice.h"
#include "games/mastermind/puzzles/solved.h"
#include "games/mastermind/save.h"
#include "games/mastermind/scene/motions.h"
#include "games/mastermind/scene/record.h"

typedef struct {
    Host *host;
    MastermindState state; /* the members below are not saved */

    /* Since the last move. It is kept out of the state, so that an idle game saves the same text.
     */
    int64_t thinking_ms;
    Label notice;     /* why the last move was refused; it shows until the next */
    bool suggesting;  /* a suggestion was asked for in this row */
    bool just_asked;  /* and no move has been made since */
    int copied_back;  /* how many rows back the last move copied from; 0 after another move */
    bool has_guessed; /* in any game since the program started */
    Motions motions;
    PuzzleMarks marks; /* up to date during a numbered puzzle */
    GameRecord record;
} MastermindPlay;

/* Both replace the game. A dealt one keeps the coach as it was, and two players keep their score
 * if the options stay. */
void mastermind_begin(MastermindPlay *play, const MastermindState *state);
void mastermind_deal(MastermindPlay *play, Variant variant, RoundMode mode);

/* Does nothing if that puzzle is being played already. */
void mastermind_deal_puzzle(MastermindPlay *play, int number);

/* Call after anything that may have helped with a numbered puzzle, or ended it. */
void mastermind_mark_puzzle(MastermindPlay *play);

/* Moves the time spent thinking onto the round's clock. */
void mastermind_update_clock(MastermindPlay *play);

/* Call before any move: it updates the clock, and takes down what the last move left on show. */
void mastermind_before_move(MastermindPlay *play);

/* `color` may be FRAME_EMPTY. */
void mastermind_put(MastermindPlay *play, int frame, int color);
void mastermind_place(MastermindPlay *play, int color);
void mastermind_clear(MastermindPlay *play);
void mastermind_fill(MastermindPlay *play, Code code);
void mastermind_swap(MastermindPlay *play, int from, int to);
void mastermind_select(MastermindPlay *play, int frame);
void mastermind_hold(MastermindPlay *play, int frame);
void mastermind_cross_out(MastermindPlay *play, int color);

/* Sets one of the maker's two hints, and lowers the other if the pegs cannot earn both. */
void mastermind_set_hint(MastermindPlay *play, bool grey, int count);
void mastermind_take_back(MastermindPlay *play);

/* Hands in the guess, the code or the hints, or says why not. */
void mastermind_submit(MastermindPlay *play);
void mastermind_give_up(MastermindPlay *play);

void mastermind_show_coach(MastermindPlay *play, bool shown);

/* Turns the coach on to show its suggestion. Unless `taken` is NULL, also puts that in the row. */
void mastermind_suggest(MastermindPlay *play, const Advice *taken);

/* The earlier row that the coach finds the current one to contradict, or NO_ROW. A warning hides
 * the suggestion, and asking for the suggestion hides the warning until the next move. */
int mastermind_warned_row(const MastermindPlay *play);
bool mastermind_shows_suggestion(const MastermindPlay *play);
