#include "games/maze/rules/walk.h"

#include "games/maze/rules/sight.h"

#include <string.h>

/* Steps. Other grids have more sides that lead nearer, and so more ways to try. */
enum { LONGEST_APPROACH = 10, LONGEST_GRID_APPROACH = 7 };

bool maze_walk_start(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, Error *error) {
    *walk = (MazeWalk){.maze = *maze, .origin = *origin, .player = maze->start};
    walk->guide.locks = origin->locks;
    /* With doors the same walls are another maze, whose ghost must not walk through them. */
    walk->fingerprint = maze_fingerprint(maze) + (uint64_t)origin->locks.count;
    *maze = (Maze){0};
    walk->trail = maze_links_new(&walk->maze, error);
    if (walk->trail.pairs)
        return true;
    maze_walk_free(walk);
    return false;
}

bool maze_walk_generate(MazeWalk *walk, const MazeRecipe *recipe, Error *error) {
    Maze maze;
    return grid_check_size(recipe->grid, recipe->cols, recipe->rows, MAZE_MAX_PLAYED_SQUARES,
                           error) &&
           maze_generate(&maze, recipe, error) &&
           maze_walk_start(walk, &maze, &(MazeOrigin){.generated = true, .recipe = *recipe}, error);
}

void maze_walk_free(MazeWalk *walk) {
    maze_free(&walk->maze);
    maze_route_free(&walk->steps);
    maze_guide_free(&walk->guide);
    ARRAY_FREE(&walk->times);
    free(walk->trail.pairs);
    free(walk->seen);
    *walk = (MazeWalk){0};
}

static void look(MazeWalk *walk, MazeDirection direction) {
    for (Square at = walk->player; maze_is_open(&walk->maze, at, direction);) {
        at = maze_neighbor(&walk->maze, at, direction);
        bits_set(walk->seen, at);
    }
}

static void look_along_rays(MazeWalk *walk) {
    SquareList cells = {0};
    maze_list_in_sight(&walk->maze, walk->player, &cells);
    for (size_t i = 0; i < cells.count; i++)
        bits_set(walk->seen, cells.items[i]);
    ARRAY_FREE(&cells);
}

static void look_around(MazeWalk *walk) {
    if (!maze_is_square(&walk->maze)) {
        look_along_rays(walk);
        return;
    }
    bits_set(walk->seen, walk->player);
    for (MazeDirection direction = MAZE_EAST; direction < MAZE_DIRECTIONS; direction++)
        look(walk, direction);
}

Square maze_walk_sight(const MazeWalk *walk, MazeDirection direction) {
    Square at = walk->player;
    while (maze_is_open(&walk->maze, at, direction))
        at = maze_neighbor(&walk->maze, at, direction);
    return at;
}

bool maze_walk_set_fog(MazeWalk *walk, bool fog, Error *error) {
    const Maze *maze = &walk->maze;
    if (fog == (walk->seen != NULL))
        return true;
    free(walk->seen);
    walk->always_in_fog = false;
    walk->seen = fog ? bits_new(maze_squares(maze), error) : NULL;
    if (!walk->seen)
        return !fog;
    for (Square square = 0; walk->steps.count > 0 && square < maze_squares(maze); square++) {
        if (maze_links_at(maze, walk->trail, square) != 0)
            bits_set(walk->seen, square);
    }
    look_around(walk);
    return true;
}

void maze_walk_restart(MazeWalk *walk) {
    /* A size's board is for mazes never seen before; a file has a board of its own, for as many
     * tries as one likes. A level of the journey is there to be played again. */
    const bool known = walk->origin.generated && walk->origin.journey == 0 &&
                       (walk->started || walk->aid != AID_NONE);
    memset(walk->trail.pairs, 0, maze_links_size(&walk->maze));
    walk->player = walk->maze.start;
    walk->keys = 0;
    walk->steps.count = 0;
    walk->times.count = 0;
    walk->guide.hint = 0;
    walk->clock_ms = 0;
    walk->guide.way_shown = false;
    walk->started = false;
    walk->offered = false;
    walk->aid = known ? AID_SECOND_TRY : AID_NONE;
    if (!walk->seen)
        return;
    memset(walk->seen, 0, bits_size(maze_squares(&walk->maze)));
    look_around(walk);
}

void maze_walk_note_aid(MazeWalk *walk, MazeAid aid) {
    walk->aid = MAX(walk->aid, aid);
}

/* Call once the steps have it: a key is held for as long as the step that picked it up stands. */
static void count_keys(MazeWalk *walk) {
    const MazeLocks *locks = &walk->origin.locks;
    for (int lock = 0; lock < locks->count; lock++) {
        if (maze_has_key(walk->keys, lock) && walk->key_steps[lock] > walk->steps.count) {
            walk->keys &= ~(1U << lock);
        } else if (!maze_has_key(walk->keys, lock) && locks->items[lock].key == walk->player) {
            walk->keys |= 1U << lock;
            walk->key_steps[lock] = walk->steps.count;
        }
    }
}

static void move(MazeWalk *walk, MazeDirection direction) {
    const MazeSpot from = maze_walk_spot(walk);
    bits_flip(walk->trail.pairs, maze_link(&walk->maze, walk->player, direction));
    walk->player = maze_neighbor(&walk->maze, walk->player, direction);
    count_keys(walk);
    maze_guide_follow(&walk->guide, &walk->maze, from, direction, maze_walk_spot(walk));
    if (maze_walk_is_won(walk))
        walk->guide.hint = 0;
    if (!walk->seen)
        return;
    if (!maze_is_square(&walk->maze)) {
        look_along_rays(walk);
        return;
    }
    /* What lies along the move was in sight before it. */
    bits_set(walk->seen, walk->player);
    look(walk, maze_turned(direction, 1));
    look(walk, maze_turned(direction, -1));
}

int maze_walk_door_ahead(const MazeWalk *walk) {
    const Maze *maze = &walk->maze;
    const unsigned barred = maze_walk_shut_doors(walk);
    if (barred == 0)
        return NO_LOCK;
    const Square door = maze_neighbor(maze, walk->player, maze_first_direction(barred));
    return maze_shut_door_at(&walk->origin.locks, (MazeSpot){.square = door, .keys = walk->keys});
}

bool maze_walk_step(MazeWalk *walk, MazeDirection direction) {
    if (maze_walk_is_won(walk) || walk->steps.count == MAZE_MAX_STEPS)
        return false;
    if (!maze_has_direction(maze_walk_exits(walk), direction))
        return false;
    maze_route_push(&walk->steps, &walk->maze, walk->player, direction);
    move(walk, direction);
    if (walk->times.count < MAZE_MAX_TIMED_STEPS)
        ARRAY_PUSH(&walk->times, (uint32_t)walk->clock_ms);
    walk->started = true;
    return true;
}

bool maze_walk_undo(MazeWalk *walk) {
    if (maze_walk_is_won(walk) || walk->steps.count == 0)
        return false;
    move(walk, maze_route_pop(&walk->steps));
    walk->times.count = MIN(walk->times.count, walk->steps.count);
    maze_walk_note_aid(walk, AID_UNDO);
    return true;
}

size_t maze_walk_run(MazeWalk *walk, MazeDirection direction) {
    const Square from = walk->player;
    size_t steps = 0;
    while (maze_walk_step(walk, direction)) {
        const unsigned exits = maze_links_at(&walk->maze, walk->maze.open, walk->player);
        const unsigned onward =
            exits & ~(1U << maze_route_back_at(&walk->steps, walk->steps.count - 1));
        steps++;
        if (maze_count_directions(onward) != 1 || walk->player == from)
            break;
        direction = maze_first_direction(onward);
    }
    return steps;
}

/* The first of the steps by which `from` approaches `to`, or NO_SIDE. */
static int first_approach(const MazeWalk *walk, Square from, Square to, int most_steps) {
    const Maze *maze = &walk->maze;
    if (most_steps == 0)
        return NO_SIDE;
    const MazeSpot spot = {.square = from, .keys = walk->keys};
    unsigned ways =
        maze_spot_exits(maze, &walk->origin.locks, spot) & maze_sides_towards(maze, from, to);
    for (; ways != 0; ways &= ways - 1) {
        const Square next = maze_neighbor(maze, from, maze_first_direction(ways));
        if (next == to || first_approach(walk, next, to, most_steps - 1) != NO_SIDE)
            return (int)maze_first_direction(ways);
    }
    return NO_SIDE;
}

/* The ray along which a square is in sight, or -1. */
static int sighted(const MazeWalk *walk, Square square) {
    for (int number = 0; number < MAZE_RAYS; number++) {
        for (MazeRay ray = maze_ray(&walk->maze, walk->player, number);
             maze_ray_next(&walk->maze, &ray);) {
            if (ray.cell == square)
                return number;
        }
    }
    return -1;
}

/* The first step towards a square that is a few bends away, or NO_SIDE. */
static int winding(const MazeWalk *walk, Square square) {
    if (walk->seen && !bits_get(walk->seen, square))
        return NO_SIDE;
    return first_approach(walk, walk->player, square,
                          maze_is_square(&walk->maze) ? LONGEST_APPROACH : LONGEST_GRID_APPROACH);
}

bool maze_walk_can_approach(const MazeWalk *walk, Square square) {
    return !maze_walk_is_won(walk) &&
           (sighted(walk, square) >= 0 || winding(walk, square) != NO_SIDE);
}

size_t maze_walk_approach(MazeWalk *walk, Square square) {
    const int straight = sighted(walk, square);
    MazeRay ray = maze_ray(&walk->maze, walk->player, straight);
    size_t steps = 0;
    for (; walk->player != square; steps++) {
        const bool along = straight >= 0 && maze_ray_next(&walk->maze, &ray);
        const int side = along ? (int)ray.side : winding(walk, square);
        if (side == NO_SIDE || !maze_walk_step(walk, (MazeDirection)side))
            break;
    }
    return steps;
}

void maze_walk_advance(MazeWalk *walk, int ms) {
    if (maze_walk_is_running(walk))
        walk->clock_ms = MIN(walk->clock_ms + ms, MAZE_MAX_CLOCK_MS);
}

bool maze_walk_hint(MazeWalk *walk, Error *error) {
    if (!maze_guide_prepare(&walk->guide, &walk->maze, error))
        return false;
    walk->guide.hint = MAZE_HINT_SQUARES;
    maze_walk_note_aid(walk, AID_HINT);
    return true;
}

bool maze_walk_show_way(MazeWalk *walk, bool shown, Error *error) {
    walk->guide.way_shown = false;
    if (!shown)
        return true;
    if (!maze_guide_prepare(&walk->guide, &walk->maze, error))
        return false;
    maze_guide_show_way(&walk->guide, &walk->maze, maze_walk_spot(walk));
    maze_walk_note_aid(walk, AID_WAY);
    return true;
}
