/* Play: a walk through a maze by keys or pointer, with its motion, sounds, ghost and result. A
 * MazePlay owns its walk and its ghost, and borrows the rest. */
#pragma once

#include "engine/host.h"
#include "games/maze/journey/record.h"
#include "games/maze/rules/ghost.h"
#include "games/maze/rules/levels.h"
#include "games/maze/rules/steering.h"
#include "games/maze/scene/options.h"
#include "games/maze/scene/play/familiar.h"
#include "games/maze/scene/play/outcome.h"
#include "games/maze/scene/view/camera.h"
#include "ui/particles.h"

/* A short motion of the player's disc. */
typedef struct {
    MazeDirection direction; /* the side that a glide came in by, or the arrow of a bump */
    int64_t start;           /* a value of ui->now, or 0 for none */
    size_t steps;
} MazeMotion;

typedef struct {
    Host *host;
    MazeCamera *camera;
    MazeWalk walk;

    /* None of these is saved, and each walk starts them afresh. */
    MazeKeyRepeat repeat;  /* where each arrow is a side of a cell */
    MazeSteering steering; /* elsewhere */
    MazeGhost ghost;
    MazeFamiliar familiar;
    MazeReport report;
    MazeRating rating; /* once the walk is won; in the journey, its `shortest` from the start */
    JourneyRecord journey;
    unsigned keys_heard; /* those held when the last step sounded */
    MazeMotion glide;
    MazeMotion bump;
    Particles confetti;
    bool paused;
    bool drawing; /* the pointer's drag draws the way, and does not pan */
} MazePlay;

/* Takes over another walk. */
void maze_play_begin(MazePlay *play, const MazeWalk *walk);
void maze_play_free(MazePlay *play);

/* Play's own actions, but for those that need another maze. With `running`, an arrow runs on to the
 * next junction. */
void maze_play_press(MazePlay *play, MazeOptions *options, int action, bool running);
void maze_play_release(MazePlay *play, int action);
ActionState maze_play_action_state(const MazePlay *play, const MazeOptions *options, int action);

void maze_play_release_arrows(MazePlay *play);
void maze_play_advance(MazePlay *play, int ms);

/* The time until a held arrow takes a step, or -1. */
int maze_play_step_due(const MazePlay *play);

/* Walks to a square that is in sight or close by. */
void maze_play_approach(MazePlay *play, Square square);

/* The player has seen more of the maze than a ranked walk may. */
void maze_play_note_study(MazePlay *play, MazeSight sight);

/* Whether it is won, in the journey or a run of ever larger mazes, and not the last of them. */
bool maze_play_has_next_level(const MazePlay *play);
