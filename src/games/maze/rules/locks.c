#include "games/maze/rules/locks.h"

#include "base/array.h"

typedef ARRAY(MazeSpot) SpotList;

int maze_key_at(const MazeLocks *locks, Square square) {
    for (int lock = 0; lock < locks->count; lock++) {
        if (locks->items[lock].key == square)
            return lock;
    }
    return NO_LOCK;
}

int maze_shut_door_at(const MazeLocks *locks, MazeSpot spot) {
    for (int lock = 0; lock < locks->count; lock++) {
        if (locks->items[lock].door == spot.square && !maze_has_key(spot.keys, lock))
            return lock;
    }
    return NO_LOCK;
}

unsigned maze_spot_exits(const Maze *maze, const MazeLocks *locks, MazeSpot spot) {
    unsigned exits = maze_links_at(maze, maze->open, spot.square);
    for (unsigned left = locks->count > 0 ? exits : 0; left != 0; left &= left - 1) {
        const MazeDirection side = maze_first_direction(left);
        const MazeSpot beyond = {.square = maze_neighbor(maze, spot.square, side),
                                 .keys = spot.keys};
        if (maze_shut_door_at(locks, beyond) != NO_LOCK)
            exits &= ~(1U << side);
    }
    return exits;
}

MazeSpot maze_spot_after(const Maze *maze, const MazeLocks *locks, MazeSpot spot,
                         MazeDirection side) {
    spot.square = maze_neighbor(maze, spot.square, side);
    const int lock = maze_key_at(locks, spot.square);
    if (lock != NO_LOCK)
        spot.keys |= 1U << lock;
    return spot;
}

static size_t index_of(const Maze *maze, MazeSpot spot) {
    return (size_t)spot.keys * maze_squares(maze) + spot.square;
}

uint32_t maze_spot_distance(const MazeSpotDistances *distances, const Maze *maze, MazeSpot spot) {
    return distances->moves[index_of(maze, spot)];
}

typedef struct {
    const Maze *maze;
    const MazeLocks *locks;
    uint32_t *moves;
    SpotList queue;
} Search;

/* Nobody stands in a shut door, or on a key without having it. */
static void reach(Search *search, MazeSpot spot, uint32_t moves) {
    uint32_t *known = &search->moves[index_of(search->maze, spot)];
    const int key = maze_key_at(search->locks, spot.square);
    if (*known != NO_DISTANCE || maze_shut_door_at(search->locks, spot) != NO_LOCK ||
        (key != NO_LOCK && !maze_has_key(spot.keys, key)))
        return;
    *known = moves;
    ARRAY_PUSH(&search->queue, spot);
}

/* Breadth first and backwards, from the finish with every set of keys. A walker on a key may have
 * come with it or without it, so such a spot has two forerunners on each side. */
bool maze_spots_measure(MazeSpotDistances *distances, const Maze *maze, const MazeLocks *locks,
                        Error *error) {
    const unsigned sets = 1U << locks->count;
    const size_t count = (size_t)sets * maze_squares(maze);
    Search search = {
        .maze = maze, .locks = locks, .moves = memory_try(count, sizeof(uint32_t), error)};
    if (!search.moves)
        return false;
    for (size_t i = 0; i < count; i++)
        search.moves[i] = NO_DISTANCE;
    for (unsigned keys = 0; keys < sets; keys++)
        reach(&search, (MazeSpot){.square = maze->finish, .keys = keys}, 0);
    for (size_t next = 0; next < search.queue.count; next++) {
        const MazeSpot spot = search.queue.items[next];
        const uint32_t moves = search.moves[index_of(maze, spot)] + 1;
        const int key = maze_key_at(locks, spot.square);
        const unsigned without = key == NO_LOCK ? spot.keys : spot.keys & ~(1U << key);
        for (unsigned left = maze_links_at(maze, maze->open, spot.square); left != 0;
             left &= left - 1) {
            const Square before = maze_neighbor(maze, spot.square, maze_first_direction(left));
            reach(&search, (MazeSpot){.square = before, .keys = spot.keys}, moves);
            reach(&search, (MazeSpot){.square = before, .keys = without}, moves);
        }
    }
    ARRAY_FREE(&search.queue);
    distances->moves = search.moves;
    return true;
}
