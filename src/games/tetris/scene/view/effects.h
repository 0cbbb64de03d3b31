/* The sounds, dust, confetti and announcements that answer what happens in one well. Zeroed effects
 * are ready, and they hold no memory. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/game.h"
#include "ui/particles.h"

enum { TETRIS_MOST_NOTICES = 6 };

typedef struct {
    Particles particles;
    Label notices[TETRIS_MOST_NOTICES];
    int notice_count;
    int64_t noticed_at;
    TetrisBrick frozen; /* it flashes for a moment, unless the stack has moved */
    int64_t frozen_at;
} TetrisEffects;

/* Takes the game's events, and returns them. */
TetrisEvents tetris_effects_update(TetrisEffects *effects, Host *host, TetrisGame *game,
                                   bool audible);

/* Draw these behind the bricks. `inside` is the well's visible cells. */
void tetris_effects_draw_notices(const TetrisEffects *effects, Ui *ui, Rect inside);
