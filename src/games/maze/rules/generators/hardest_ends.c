/* The stage that moves S and F to the two rim cells that are furthest apart by path.
 *
 * Each flood from a rim cell finds the rim cell furthest from it. In a maze without loops, a second
 * flood from there gives the answer. With loops, a flood also bounds every other rim cell: none has
 * a partner further away than its distance to the origin plus the origin's own furthest. Floods go
 * on until no bound is above the best pair. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/flood.h"
#include "games/maze/rules/rim.h"

/* Past this many flooded cells the best pair so far is taken. */
enum { MOST_FLOODED = 200000000 };

typedef struct {
    MazeCell cell;
    uint32_t distance; /* from the last origin, or UINT32_MAX */
    /* on the distance to its furthest partner */
    uint32_t most;
    uint32_t least;
    bool flooded;
} RimCell;

typedef struct {
    ARRAY(RimCell) rim; /* in order of their cells */
    uint8_t *on_rim;
} Hardest;

static int by_cell(const void *key, const void *item) {
    const MazeCell a = *(const MazeCell *)key;
    const MazeCell b = ((const RimCell *)item)->cell;
    return (a > b) - (a < b);
}

/* Returns the furthest rim cell, or NULL for lack of memory. */
static RimCell *flood_from(Hardest *state, const Maze *maze, RimCell *origin, Error *error) {
    MazeFlood flood;
    RimCell *furthest = origin;
    if (!maze_flood_start(&flood, maze, origin->cell, NO_SQUARE, error))
        return NULL;
    for (size_t i = 0; i < state->rim.count; i++)
        state->rim.items[i].distance = UINT32_MAX;
    for (bool over = false; !over;) {
        over = maze_flood_run(&flood, maze, 1);
        if (!bits_get(state->on_rim, flood.last))
            continue;
        furthest =
            bsearch(&flood.last, state->rim.items, state->rim.count, sizeof *origin, by_cell);
        furthest->distance = flood.last_distance;
    }
    maze_flood_free(&flood);
    origin->flooded = true;
    return furthest;
}

/* Tightens the bounds, and returns the next origin or NULL. Cells far out raise the best pair, and
 * central ones lower the bounds, so they take turns. */
static RimCell *narrow(Hardest *state, uint32_t reach, uint32_t best, bool central) {
    RimCell *highest = NULL;
    RimCell *lowest = NULL;
    for (RimCell *at = state->rim.items; at < state->rim.items + state->rim.count; at++) {
        if (at->flooded || at->distance == UINT32_MAX)
            continue;
        at->most = MIN(at->most, at->distance + reach);
        at->least = MAX(at->least, MAX(at->distance, reach - at->distance));
        if (at->most > best && (!highest || at->most > highest->most))
            highest = at;
        if (!lowest || at->least < lowest->least)
            lowest = at;
    }
    return highest && central ? lowest : highest;
}

static bool start(MazeCarver *carver, Error *error) {
    Hardest *state = carver->state;
    Maze *maze = carver->maze;
    state->on_rim = bits_new(maze_squares(maze), error);
    if (!state->on_rim)
        return false;
    const Grid grid = maze_grid(maze);
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        if (maze_rim_sides(maze, &grid, cell) == 0)
            continue;
        bits_set(state->on_rim, cell);
        ARRAY_PUSH(&state->rim, (RimCell){.cell = cell, .most = UINT32_MAX});
    }
    const uint32_t floods =
        carver->recipe.loops > 0 ? MOST_FLOODED / MAX(1U, maze_squares(maze)) : 2;
    uint32_t best = 0;
    RimCell *origin = state->rim.items;
    for (uint32_t i = 0; origin && i < floods; i++) {
        const RimCell *furthest = flood_from(state, maze, origin, error);
        if (!furthest)
            return false;
        if (furthest->distance > best) {
            best = furthest->distance;
            maze->start = MIN(origin->cell, furthest->cell);
            maze->finish = MAX(origin->cell, furthest->cell);
        }
        origin = narrow(state, furthest->distance, best, i % 2 == 1);
    }
    return true;
}

static bool step(MazeCarver *carver) {
    (void)carver;
    return false;
}

static void release(void *state) {
    Hardest *hardest = state;
    ARRAY_FREE(&hardest->rim);
    free(hardest->on_rim);
}

const MazeCarverVtable MAZE_FIND_HARDEST_ENDS = {
    .state_size = sizeof(Hardest),
    .start = start,
    .step = step,
    .release = release,
};
