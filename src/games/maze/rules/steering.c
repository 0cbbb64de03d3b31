#include "games/maze/rules/steering.h"

#include <math.h>

/* A passage more than 70 degrees off is not meant. So a held arrow never turns back. */
static const double LEAST_COSINE = 0.34;

int maze_steered_side(const MazeWalk *walk, MazeDirection arrow, MazeDirection other) {
    const Maze *maze = &walk->maze;
    const Grid grid = maze_grid(maze);
    const MazePoint sum = {maze_dx(arrow) + maze_dx(other), maze_dy(arrow) + maze_dy(other)};
    const double length = hypot(sum.x, sum.y);
    const size_t steps = walk->steps.count;
    const unsigned behind = steps > 0 ? 1U << maze_route_back_at(&walk->steps, steps - 1) : 0;
    return grid_side_towards(&grid, walk->player, maze_walk_exits(walk),
                             (MazePoint){sum.x / length, sum.y / length}, LEAST_COSINE, behind);
}

bool maze_steers_at_door(const MazeWalk *walk, MazeDirection arrow) {
    const Grid grid = maze_grid(&walk->maze);
    return grid_side_towards(&grid, walk->player, maze_walk_shut_doors(walk),
                             (MazePoint){maze_dx(arrow), maze_dy(arrow)}, LEAST_COSINE,
                             0) != NO_SIDE;
}

static bool at_right_angles(MazeDirection arrow, MazeDirection other) {
    return (arrow ^ other) & 1U;
}

/* By the latest arrow, with the latest that is at right angles to it. */
static int held_side(const MazeSteering *steering, const MazeWalk *walk) {
    const MazeKeyRepeat *keys = &steering->keys;
    if (keys->count == 0 || maze_walk_is_won(walk))
        return NO_SIDE;
    const MazeDirection latest = keys->held[keys->count - 1];
    MazeDirection other = latest;
    for (int i = 0; i < keys->count; i++)
        other = at_right_angles(keys->held[i], latest) ? keys->held[i] : other;
    return maze_steered_side(walk, latest, other);
}

static bool second_arrow_matters(const MazeWalk *walk, MazeDirection arrow) {
    const int alone = maze_steered_side(walk, arrow, arrow);
    for (int turn = -1; turn <= 1; turn += 2) {
        const int together = maze_steered_side(walk, arrow, maze_turned(arrow, turn));
        if (together != NO_SIDE && together != alone)
            return true;
    }
    return false;
}

static size_t take_press(MazeSteering *steering, MazeWalk *walk) {
    const int side = held_side(steering, walk);
    steering->waiting = false;
    steering->bumped = side == NO_SIDE;
    steering->keys.wait_ms = MAZE_REPEAT_DELAY_MS;
    if (side == NO_SIDE)
        return 0;
    return steering->running ? maze_walk_run(walk, (MazeDirection)side)
                             : maze_walk_step(walk, (MazeDirection)side);
}

size_t maze_steering_press(MazeSteering *steering, MazeWalk *walk, MazeDirection arrow, bool run) {
    MazeKeyRepeat *keys = &steering->keys;
    const bool joins = keys->count > 0 && at_right_angles(keys->held[keys->count - 1], arrow);
    const size_t earlier = steering->waiting && !joins ? take_press(steering, walk) : 0;
    const bool already_taken = joins && !steering->waiting && steering->chord_ms > 0;
    maze_key_repeat_release(keys, arrow);
    keys->held[keys->count++] = arrow;
    steering->running = run;
    steering->bumped = false;
    steering->chord_ms = joins ? 0 : MAZE_CHORD_MS;
    if (already_taken)
        return 0;
    if (joins || !second_arrow_matters(walk, arrow))
        return earlier + take_press(steering, walk);
    steering->waiting = true;
    keys->wait_ms = MAZE_CHORD_MS;
    return earlier;
}

/* Two arrows are not let go at the same instant either, so the one that is left waits. */
size_t maze_steering_release(MazeSteering *steering, MazeWalk *walk, MazeDirection arrow) {
    const size_t steps = steering->waiting ? take_press(steering, walk) : 0;
    maze_key_repeat_release(&steering->keys, arrow);
    steering->keys.wait_ms = MAX(steering->keys.wait_ms, MAZE_CHORD_MS);
    return steps;
}

int maze_steering_due(const MazeSteering *steering, const MazeWalk *walk) {
    const bool repeats = !steering->running && held_side(steering, walk) != NO_SIDE;
    return steering->waiting || repeats ? steering->keys.wait_ms : -1;
}

size_t maze_steering_advance(MazeSteering *steering, MazeWalk *walk, int ms) {
    MazeKeyRepeat *keys = &steering->keys;
    size_t steps = 0;
    steering->chord_ms = MAX(0, steering->chord_ms - ms);
    while (ms >= keys->wait_ms && maze_steering_due(steering, walk) >= 0) {
        const bool repeated = !steering->waiting;
        maze_walk_advance(walk, keys->wait_ms);
        ms -= keys->wait_ms;
        steps += take_press(steering, walk);
        if (repeated)
            keys->wait_ms = MAZE_REPEAT_MS;
    }
    maze_walk_advance(walk, ms);
    keys->wait_ms = MAX(0, keys->wait_ms - ms);
    return steps;
}
