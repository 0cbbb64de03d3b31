/* The board's animations. Moves start them, and the board's view shows them. */
#pragma once

#include "games/mastermind/rules/code.h"
#include "ui/particles.h"

/* When each began, as values of ui->now; 0 for none. */
typedef struct {
    int64_t placed[CODE_MAX_PEGS]; /* a peg swells into its frame */
    int64_t guessed;               /* the hints appear, and the lit row moves down */
    int64_t refused;               /* a row that cannot be taken shakes */
    int64_t ended;                 /* the secret shows */
    Particles confetti;
} Motions;
