/* The sounds of Maze. */
#pragma once

#include "platform/audio.h"

extern const Sound MAZE_SOUND_STEPS[2]; /* left foot and right */
extern const Sound MAZE_SOUND_BUMP, MAZE_SOUND_UNDO, MAZE_SOUND_HINT, MAZE_SOUND_NEW,
    MAZE_SOUND_PAUSE, MAZE_SOUND_WIN;
