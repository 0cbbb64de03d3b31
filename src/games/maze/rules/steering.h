/* The four arrows on a grid whose passages run at other angles. An arrow takes the open passage
 * nearest its direction, and two at right angles mean the diagonal between them. Nobody presses two
 * keys at the same instant, so where a second arrow would choose another passage, the first waits a
 * moment for it. A zeroed MazeSteering has none held, and it holds no memory. */
#pragma once

#include "games/maze/rules/key_repeat.h"

enum { MAZE_CHORD_MS = 70 };

typedef struct {
    MazeKeyRepeat keys;
    bool running; /* the press runs on to the next junction, and does not repeat */
    bool waiting; /* for a second arrow, with the first one's step not yet taken */
    int chord_ms; /* for which a second arrow still belongs to the first one's press */
    bool bumped;  /* the last press found no passage */
} MazeSteering;

/* The passage that one arrow or two lead into, or NO_SIDE. For one, give it twice. */
int maze_steered_side(const MazeWalk *walk, MazeDirection arrow, MazeDirection other);

/* Whether the arrow points at a shut door beside the player. It holds on any grid. */
bool maze_steers_at_door(const MazeWalk *walk, MazeDirection arrow);

/* Each returns the number of steps that it took. The last also runs the walk's clock. */
size_t maze_steering_press(MazeSteering *steering, MazeWalk *walk, MazeDirection arrow, bool run);
size_t maze_steering_release(MazeSteering *steering, MazeWalk *walk, MazeDirection arrow);
size_t maze_steering_advance(MazeSteering *steering, MazeWalk *walk, int ms);

/* The time until the next step, or -1 if none is coming. */
int maze_steering_due(const MazeSteering *steering, const MazeWalk *walk);
