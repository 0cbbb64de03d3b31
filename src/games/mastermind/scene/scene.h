/* Mastermind in the window: the state that its actions change and its views draw. The shell owns the scene. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"
#include "ui/particles.h"

/* When each motion began, as values of ui->now; 0 for none. */
typedef struct {
    int64_t placed[CODE_MAX_PEGS]; /* a peg swells into its frame */
    int64_t guessed;               /* the hints appear, and the lit row moves down */
    int64_t refused;               /* a row that is too short shakes */
    int64_t ended;                 /* the secret shows */
    Particles confetti;
} MastermindMotions;

typedef struct {
    Scene base;
    MastermindState state;
    int64_t thinking_ms; /* since the last move; kept out of the state, so that an idle game saves the same text */
    const char *notice;  /* NULL, or why the last move was refused; it shows until the next */
    MastermindMotions motions;
} MastermindScene;

Scene *mastermind_scene_create(Host *host);

/* Replaces the game. */
void mastermind_scene_begin(MastermindScene *scene, const MastermindState *state);

/* Moves the time spent thinking onto the round's clock. */
void mastermind_scene_book_time(MastermindScene *scene);
