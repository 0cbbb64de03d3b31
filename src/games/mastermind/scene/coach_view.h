/* The coach's panel, and the computer's when it is the one guessing. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/cache.h"
#include "games/mastermind/coach/hinter.h"
#include "games/mastermind/puzzles/solved.h"
#include "games/mastermind/save.h"

typedef struct {
    CoachCache *answers;
    int warned_row;   /* the row that the current one contradicts, or NO_ROW */
    bool suggesting;  /* the player has asked for a guess */
    bool hinting;     /* a hint takes the coach's place */
    const Hint *hint; /* or NULL until it is ready */
    bool with_notes;  /* the board has no room for them */
    const PuzzleMarks *marks;
} CoachView;

/* Cuts itself off the top of `column`. */
void mastermind_draw_coach(const CoachView *view, const MastermindState *state, Host *host,
                           Rect *column);
