/* Mastermind in the window: the state that its moves change and its views draw. The shell owns the
 * scene. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/counsel.h"
#include "games/mastermind/lifetime.h"
#include "games/mastermind/save.h"
#include "ui/particles.h"
#include "ui/scroll.h"

/* When each motion began, as values of ui->now; 0 for none. */
typedef struct {
    int64_t placed[CODE_MAX_PEGS]; /* a peg swells into its frame */
    int64_t guessed;               /* the hints appear, and the lit row moves down */
    int64_t refused;               /* a row that cannot be taken shakes */
    int64_t ended;                 /* the secret shows */
    Particles confetti;
} MastermindMotions;

/* What belongs to one game, but not in its save. */
typedef struct {
    int64_t thinking_ms; /* since the last move; kept out of the state, so that an idle game saves
                            the same text */
    Label notice;        /* why the last move was refused; it shows until the next */
    bool suggesting;     /* a suggestion was asked for in this row */
    bool just_asked;     /* and no move has been made since */
    int copied; /* how many rows back the last move copied from; 0 if it was another move */
    MastermindMotions motions;
} MastermindPassing;

/* What the open dialog shows. */
typedef struct {
    Variant options;
    Lifetime lifetime;
    CodeList codes; /* owned */
    int chosen_code;
    Scroll scroll;
} MastermindDialog;

/* The peg under the pointer during this pass. */
typedef struct {
    bool active;
    int color;
    Vec at;
} MastermindDrag;

typedef struct {
    Scene base;
    MastermindState state;
    MastermindPassing passing;
    MastermindDialog dialog;
    MastermindDrag drag;
    Counsel counsel;
    bool has_guessed; /* since the program started; until then a new game says how to play */
} MastermindScene;

Scene *mastermind_scene_create(Host *host);

/* Replaces the game. */
void mastermind_scene_begin(MastermindScene *scene, const MastermindState *state);

/* Moves the time spent thinking onto the round's clock. */
void mastermind_scene_book_time(MastermindScene *scene);

/* The coach's answers for the game as it stands; see counsel.h. */
const Advice *mastermind_scene_advice(MastermindScene *scene);
const Review *mastermind_scene_review(MastermindScene *scene);
const int *mastermind_scene_counts(MastermindScene *scene);
