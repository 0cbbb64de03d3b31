/* Maze in the window: its state, and the changes to it that several of its parts make. The scene owns its walk. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/stride.h"
#include "games/maze/scene/sizes.h"
#include "ui/grid_view.h"
#include "ui/particles.h"

/* A short motion of the player's disc. */
typedef struct {
    MazeDirection direction;
    int64_t start; /* a value of ui->now, or 0 for none */
} MazeMotion;

/* How the walk is being looked at. None of it is saved, and each new walk starts it afresh. */
typedef struct {
    GridView grid;
    bool roaming; /* the player has moved the camera, which stops following until the next step */
    MazeMotion glide, bump;
    Particles confetti;
    uint32_t shortest; /* moves from start to finish, known once the walk is won */
} MazeView;

typedef struct {
    Scene scene;
    MazeWalk walk;
    MazeStride stride;
    MazeView view;
    MazeSize size;   /* of the next new maze */
    MazeSize custom; /* being set in the dialog */
    bool form_is_new;
    bool paused, suspended;
} MazeScene;

Scene *maze_scene_create(Host *host);

/* Each replaces the walk, or leaves it untouched and says why. */
bool maze_scene_generate(MazeScene *scene, MazeSize size, uint64_t seed, Error *error);
bool maze_scene_open(MazeScene *scene, const char *name, const Text *text, Error *error);

/* A maze of that size from a fresh seed. The size is remembered for next time. */
void maze_scene_new(MazeScene *scene, MazeSize size);
void maze_scene_restart(MazeScene *scene);

/* Call after the walk has taken a step: it starts the glide and the sound, and ends the game at the finish. */
void maze_scene_stepped(MazeScene *scene);
