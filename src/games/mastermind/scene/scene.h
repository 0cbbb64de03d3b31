/* Mastermind in the window. The scene holds the game, the coach and the dialogs' state. It hands
 * each view and dialog what that shows, and has what the player chose there played. The shell owns
 * the scene. */
#pragma once

#include "games/mastermind/coach/cache.h"
#include "games/mastermind/coach/hinter.h"
#include "games/mastermind/lifetime.h"
#include "games/mastermind/puzzles/picker.h"
#include "games/mastermind/scene/play.h"
#include "games/mastermind/scene/possible_dialog.h"

typedef struct {
    Scene base;
    MastermindPlay play;
    CoachCache coach;
    Hinter hinter;

    /* For the dialogs. */
    Variant options;
    PossibleDialog possible;
    PuzzlePicker picker;
    Scroll review_scroll;
    Lifetime lifetime;
} MastermindScene;

Scene *mastermind_scene_create(Host *host);
