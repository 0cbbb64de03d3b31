/* Tetris in the window: passes keys and time to the game, and what happens there to the player. The scene owns its
 * record, and the shell owns the scene. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/record.h"
#include "ui/particles.h"

typedef struct {
    Scene base;
    TetrisRecord record;
    bool paused;    /* by the player, or by loading */
    bool suspended; /* by the shell */
    bool ghost;
    TetrisOptions draft; /* in the options dialog */
    Particles particles;
} TetrisScene;

Scene *tetris_scene_create(Host *host);
