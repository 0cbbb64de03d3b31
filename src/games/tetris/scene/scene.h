/* Tetris in the window. The scene owns the parts, chooses the one in front, and carries out what
 * concerns more than one of them. Each part has a folder with its state, its actions and its
 * screen, and knows nothing of the scene or of another part. They all draw with view/. */
#pragma once

#include "games/tetris/scene/play/play.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/replay/viewer.h"
#include "games/tetris/scene/train/trainer.h"

typedef struct {
    Scene base;
    TetrisPlay play;
    TetrisViewer viewer;   /* in front while it is open */
    TetrisTrainer trainer; /* likewise; the two are never open together */
    TetrisOptions draft;   /* in the options dialog */
    TetrisBestSplits best;
} TetrisScene;

Scene *tetris_scene_create(Host *host);

/* The match that is on the screen, or that waits behind training. */
const TetrisMatch *tetris_scene_match(const TetrisScene *scene);
