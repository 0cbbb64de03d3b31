#include "games/maze/rules/key_repeat.h"

bool maze_key_repeat_press(MazeKeyRepeat *repeat, MazeWalk *walk, MazeDirection direction) {
    maze_key_repeat_release(repeat, direction);
    const bool under_way = maze_key_repeat_due(repeat, walk) >= 0;
    repeat->held[repeat->count++] = direction;
    const bool stepped = maze_walk_step(walk, direction);
    /* The delay keeps a tap to one step. A turn asked for early does not break the repeat. */
    if (stepped || !under_way)
        repeat->wait_ms = MAZE_REPEAT_DELAY_MS;
    return stepped;
}

void maze_key_repeat_release(MazeKeyRepeat *repeat, MazeDirection direction) {
    int kept = 0;
    for (int i = 0; i < repeat->count; i++) {
        if (repeat->held[i] != direction)
            repeat->held[kept++] = repeat->held[i];
    }
    repeat->count = kept;
}

/* Of two opposite arrows only the later counts, or the player would shuttle between them. */
static bool choose(const MazeKeyRepeat *repeat, const MazeWalk *walk, MazeDirection *direction) {
    unsigned exits = maze_walk_is_won(walk) ? 0 : maze_walk_exits(walk);
    for (int i = repeat->count - 1; i >= 0; i--) {
        *direction = repeat->held[i];
        if (exits & 1U << *direction)
            return true;
        exits &= ~(1U << maze_opposite(*direction));
    }
    return false;
}

int maze_key_repeat_due(const MazeKeyRepeat *repeat, const MazeWalk *walk) {
    MazeDirection direction;
    return choose(repeat, walk, &direction) ? repeat->wait_ms : -1;
}

int maze_key_repeat_advance(MazeKeyRepeat *repeat, MazeWalk *walk, int ms) {
    int steps = 0;
    MazeDirection direction;
    while (ms >= repeat->wait_ms && choose(repeat, walk, &direction)) {
        maze_walk_advance(walk, repeat->wait_ms);
        ms -= repeat->wait_ms;
        repeat->wait_ms = MAZE_REPEAT_MS;
        steps += maze_walk_step(walk, direction);
    }
    maze_walk_advance(walk, ms);
    repeat->wait_ms = MAX(0, repeat->wait_ms - ms);
    return steps;
}
