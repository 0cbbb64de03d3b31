/* Tetris in the window: the game that is being played, or in front of it a replay. The scene owns
 * both, and the shell owns the scene. */
#pragma once

#include "games/tetris/scene/play.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/viewer.h"

typedef struct {
    Scene base;
    TetrisPlay play;
    TetrisViewer viewer;
    bool suspended;      /* by the shell */
    TetrisOptions draft; /* in the options dialog */
    TetrisBestSplits best;
} TetrisScene;

Scene *tetris_scene_create(Host *host);

/* The record and the moment of it that are on the screen. */
const TetrisRecord *tetris_scene_record(const TetrisScene *scene);
const TetrisMatch *tetris_scene_match(const TetrisScene *scene);

/* With a new seed. tetris_scene_choose also remembers the options, and leaves time to get ready. */
void tetris_scene_start_new(TetrisScene *scene, TetrisOptions options);
void tetris_scene_choose(TetrisScene *scene, TetrisOptions options);

/* Opens the replay of the game being played. */
void tetris_scene_watch(TetrisScene *scene, int32_t at_ms);
