#include "games/maze/rules/stride.h"

bool maze_stride_press(MazeStride *stride, MazeWalk *walk, MazeDirection direction) {
    maze_stride_release(stride, direction);
    const bool under_way = maze_stride_due(stride, walk) >= 0;
    stride->held[stride->count++] = direction;
    const bool stepped = maze_walk_step(walk, direction);
    /* The delay keeps a tap to one step. A turn asked for early does not break the stride. */
    if (stepped || !under_way)
        stride->wait_ms = MAZE_STRIDE_DELAY_MS;
    return stepped;
}

void maze_stride_release(MazeStride *stride, MazeDirection direction) {
    int kept = 0;
    for (int i = 0; i < stride->count; i++) {
        if (stride->held[i] != direction)
            stride->held[kept++] = stride->held[i];
    }
    stride->count = kept;
}

/* Of two opposite arrows only the later counts, or the player would shuttle between them. */
static bool choose(const MazeStride *stride, const MazeWalk *walk, MazeDirection *direction) {
    unsigned exits =
        maze_walk_is_won(walk) ? 0 : maze_links_at(&walk->maze, walk->maze.open, walk->player);
    for (int i = stride->count - 1; i >= 0; i--) {
        *direction = stride->held[i];
        if (exits & 1U << *direction)
            return true;
        exits &= ~(1U << maze_opposite(*direction));
    }
    return false;
}

int maze_stride_due(const MazeStride *stride, const MazeWalk *walk) {
    MazeDirection direction;
    return choose(stride, walk, &direction) ? stride->wait_ms : -1;
}

int maze_stride_advance(MazeStride *stride, MazeWalk *walk, int ms) {
    int steps = 0;
    MazeDirection direction;
    while (ms >= stride->wait_ms && choose(stride, walk, &direction)) {
        maze_walk_advance(walk, stride->wait_ms);
        ms -= stride->wait_ms;
        stride->wait_ms = MAZE_STRIDE_MS;
        steps += maze_walk_step(walk, direction);
    }
    maze_walk_advance(walk, ms);
    stride->wait_ms = MAX(0, stride->wait_ms - ms);
    return steps;
}
