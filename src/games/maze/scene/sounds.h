/* The sounds of Maze. */
#pragma once

#include "platform/audio.h"

extern const Sound MAZE_SOUND_STEPS[2]; /* left foot and right */
extern const Sound MAZE_SOUND_BUMP;
extern const Sound MAZE_SOUND_KEY;
extern const Sound MAZE_SOUND_DOOR_SHUT;
extern const Sound MAZE_SOUND_DOOR_OPEN;
extern const Sound MAZE_SOUND_UNDO;
extern const Sound MAZE_SOUND_HINT;
extern const Sound MAZE_SOUND_NEW;
extern const Sound MAZE_SOUND_PAUSE;
extern const Sound MAZE_SOUND_WIN;
