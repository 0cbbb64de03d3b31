/* Play: walking the scene's maze. None of a MazePlay is saved, and each new walk starts it afresh.
 * It owns its ghost.
 */
#pragma once

#include "games/maze/rules/ghost.h"
#include "games/maze/rules/levels.h"
#include "games/maze/rules/stride.h"
#include "games/maze/scene/mode.h"
#include "ui/particles.h"

/* A short motion of the player's disc. */
typedef struct {
    MazeDirection direction; /* of its last step */
    int64_t start;           /* a value of ui->now, or 0 for none */
    size_t steps;
} MazeMotion;

typedef struct {
    MazeStride stride;
    MazeGhost ghost;
    MazeRating rating; /* once the walk is won */
    MazeMotion glide;
    MazeMotion bump;
    Particles confetti;
    bool paused;
    bool drawing; /* the pointer's drag draws the way, and does not pan */
} MazePlay;

extern const MazeModeVtable MAZE_PLAY_MODE;

/* Call when the scene has another walk. */
void maze_play_reset(MazeScene *scene);

/* Call after the walk has taken steps: it starts the glide and the sound, and ends the game at the
 * finish. */
void maze_play_stepped(MazeScene *scene, size_t steps);

/* The player has seen more of the maze than a ranked walk may. */
void maze_play_note_study(MazeScene *scene);

/* The next level after a won one; else a new run, or a new maze. */
bool maze_play_has_next_level(const MazeScene *scene);
void maze_play_next(MazeScene *scene);

void maze_play_draw_board(MazeScene *scene, Ui *ui, Rect rect);
void maze_play_draw_figures(MazeScene *scene, Ui *ui, Rect rect);
void maze_play_draw_controls(MazeScene *scene, MazeForm *form);
