/* The sounds, dust and confetti that answer what happens in a game. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/game.h"
#include "ui/particles.h"

void tetris_effects_play(Host *host, const TetrisEvents *events);
void tetris_effects_play_pause(Host *host, bool paused);

/* The particles are to be drawn over the visible cells of `well`. */
void tetris_effects_burst(Particles *particles, const TetrisWell *well, const TetrisClear *clear);
