/* A sound for each thing that can happen in Tetris. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/game.h"

void tetris_sound_events(Host *host, const TetrisEvents *events, bool won);
void tetris_sound_pause(Host *host, bool paused);
void tetris_sound_slip(Host *host); /* a wasted key, or a missed target */
void tetris_sound_tick(Host *host); /* of the countdown */
