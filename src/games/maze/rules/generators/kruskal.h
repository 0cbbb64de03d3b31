/* The state that Kruskal's algorithm shares with its pass over tiles. */
#pragma once

#include "games/maze/rules/generators/generator.h"

enum {
    KRUSKAL_ROUNDS = 4,
    KRUSKAL_LOOK_AHEAD = 32,
};

/* A wall is known by its number among MazeLinks. Its turn is a keyed permutation of that, which
 * takes no memory. */
typedef struct {
    uint32_t factors[KRUSKAL_ROUNDS];
    uint32_t inverses[KRUSKAL_ROUNDS];
    uint32_t addends[KRUSKAL_ROUNDS];
    unsigned bits; /* turns are below 1 << bits */
} WallOrder;

typedef struct {
    int32_t *sets; /* union-find: a square's parent + 1, or for a root minus its rank */
    uint32_t pieces;
    WallOrder order;
    uint32_t drawn; /* turns */
    /* A ring of the next walls, whose squares are being fetched from memory. */
    uint32_t coming[KRUSKAL_LOOK_AHEAD];
    uint32_t taken;

    /* Only when there is a pass over tiles. */
    uint8_t *left_open; /* a bit for each turn whose wall a tile could not decide */
    uint8_t *exposed;   /* a bit for the root of each set that has such a wall */
    uint64_t *tile_walls;
    bool in_tiles;
    GridPlace next_tile; /* its first cell */
} Kruskal;

/* The cell that keeps a wall's link, and its side there. */
static inline Square wall_owner(const Maze *maze, uint32_t wall) {
    return maze_is_square(maze) ? wall / 2 : wall / maze_links_per_cell(maze);
}

static inline MazeDirection wall_side(const Maze *maze, uint32_t wall) {
    return (MazeDirection)(wall - wall_owner(maze, wall) * maze_links_per_cell(maze));
}

/* Each round multiplies by an odd number, adds, and folds the high half of the bits into the low
 * half. All three can be undone modulo a power of two, so no two turns give the same wall. */
static inline uint32_t wall_at_turn(const WallOrder *order, uint32_t value) {
    for (int i = 0; i < KRUSKAL_ROUNDS; i++) {
        value = (value * order->factors[i] + order->addends[i]) & ((1U << order->bits) - 1);
        value ^= value >> ((order->bits + 1) / 2);
    }
    return value;
}

/* The same rounds backwards. Folding at least half of the bits is its own inverse. */
static inline uint32_t turn_of_wall(const WallOrder *order, uint32_t value) {
    for (int i = KRUSKAL_ROUNDS - 1; i >= 0; i--) {
        value ^= value >> ((order->bits + 1) / 2);
        value = (value - order->addends[i]) * order->inverses[i] & ((1U << order->bits) - 1);
    }
    return value;
}

/* Each square on the way is pointed at its grandparent, which keeps the trees shallow. */
static inline Square kruskal_root(int32_t *sets, Square square) {
    while (sets[square] > 0) {
        const Square parent = (Square)sets[square] - 1;
        if (sets[parent] > 0)
            sets[square] = sets[parent];
        square = parent;
    }
    return square;
}

/* Joins two different roots, and returns the one that stays a root. */
static inline Square kruskal_join(Kruskal *state, Square first, Square second) {
    int32_t *sets = state->sets;
    const Square taller = sets[first] <= sets[second] ? first : second;
    const Square shorter = first + second - taller;
    sets[taller] -= sets[taller] == sets[shorter];
    sets[shorter] = (int32_t)taller + 1;
    state->pieces--;
    return taller;
}

enum {
    KRUSKAL_TILE = 128,
    KRUSKAL_TILE_SQUARES = KRUSKAL_TILE * KRUSKAL_TILE,
};

bool kruskal_start_tiles(Kruskal *state, const Maze *maze, Error *error);

/* Decides what it can of the next tile's walls, and adds the number that it looked at to `looked`.
 * Returns whether there is another tile. */
bool kruskal_do_tile(MazeCarver *carver, uint64_t *looked);
