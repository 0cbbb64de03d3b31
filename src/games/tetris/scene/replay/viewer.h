/* A replay that is being watched. It has its own copy of the record, so the game in progress stays
 * as it is. A zeroed viewer with its host set is closed; tetris_viewer_close releases what an open
 * one owns. */
#pragma once

#include "games/tetris/review.h"
#include "games/tetris/scene/view/effects.h"

typedef struct {
    Host *host;
    bool open;
    bool paused;
    bool suspended; /* by the shell */
    bool dragged;   /* by its timeline */
    TetrisRecord record;
    TetrisReview review;
    TetrisPlayback playback;
    TetrisEffects effects[TETRIS_MAX_PLAYERS];
    int speed;    /* in quarters of the real one */
    int leftover; /* quarter milliseconds not yet played */
} TetrisViewer;

void tetris_viewer_open(TetrisViewer *viewer, const TetrisRecord *record, int32_t at_ms,
                        bool paused);
void tetris_viewer_close(TetrisViewer *viewer);

int32_t tetris_viewer_time(const TetrisViewer *viewer);
bool tetris_viewer_is_running(const TetrisViewer *viewer);

void tetris_viewer_advance(TetrisViewer *viewer, int ms);
int32_t tetris_viewer_next_change(const TetrisViewer *viewer); /* in real milliseconds */

void tetris_viewer_seek(TetrisViewer *viewer, int32_t time_ms); /* as near as the replay has */

/* Pauses where the first player's next brick appears, or with -1 the one before. */
void tetris_viewer_step_brick(TetrisViewer *viewer, int direction);

/* At the end, this starts again. */
void tetris_viewer_toggle_pause(TetrisViewer *viewer);

bool tetris_viewer_can_change_speed(const TetrisViewer *viewer, int direction);
void tetris_viewer_change_speed(TetrisViewer *viewer, int direction);
Label tetris_viewer_speed_label(const TetrisViewer *viewer);
