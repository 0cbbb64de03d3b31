/* The sounds, dust, confetti and announcements that answer what happens in one well. Zeroed effects
 * are ready, and they hold no memory. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/game.h"
#include "ui/particles.h"

typedef struct {
    Particles dust;
    Particles confetti;
    Label headline; /* "T-spin double" */
    Label detail;   /* "+1,200" */
    int64_t noticed_at;
    TetrisBrick frozen; /* it flashes for a moment, unless the stack has moved */
    int64_t frozen_at;
} TetrisEffects;

/* Takes the game's events, and returns them. */
TetrisEvents tetris_effects_update(TetrisEffects *effects, Host *host, TetrisGame *game,
                                   bool audible);

/* The latest clear for a moment, and the combo and back-to-back for as long as they last. `room`
 * lies to the left of the well, and lines that do not fit in it are left out. */
void tetris_effects_draw_labels(const TetrisEffects *effects, const TetrisGame *game, Ui *ui,
                                Rect room);
