/* Held arrows, which keep a player walking on the game's own clock whatever the system's key
 * repeat. With two held, the later one is taken wherever it is open and the earlier one elsewhere,
 * so a turn can be asked for before it comes. A zeroed MazeKeyRepeat has none held, and it holds no
 * memory. */
#pragma once

#include "games/maze/rules/walk.h"

enum {
    MAZE_REPEAT_DELAY_MS = 190,
    MAZE_REPEAT_MS = 85,
};

typedef struct {
    MazeDirection held[MAZE_DIRECTIONS]; /* the latest last */
    int count;
    int wait_ms; /* until the next step */
} MazeKeyRepeat;

/* Takes the first step at once, and returns whether there was one. */
bool maze_key_repeat_press(MazeKeyRepeat *repeat, MazeWalk *walk, MazeDirection direction);
void maze_key_repeat_release(MazeKeyRepeat *repeat, MazeDirection direction);

/* The time until a held arrow takes its next step, or -1 if none can. */
int maze_key_repeat_due(const MazeKeyRepeat *repeat, const MazeWalk *walk);

/* Runs the walk's clock, and returns the number of steps taken meanwhile. How time is sliced makes
 * no difference. */
int maze_key_repeat_advance(MazeKeyRepeat *repeat, MazeWalk *walk, int ms);
