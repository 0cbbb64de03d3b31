#include "games/maze/rules/walk.h"

#include "games/maze/rules/carver.h"

#include <string.h>

bool maze_walk_start(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, Error *error) {
    *walk = (MazeWalk){.maze = *maze, .origin = *origin, .player = maze->start};
    if (!origin->generated) walk->fingerprint = maze_fingerprint(maze);
    *maze = (Maze){0};
    walk->trail.pairs = pairs_new(maze_squares(&walk->maze), error);
    if (walk->trail.pairs) return true;
    maze_walk_free(walk);
    return false;
}

bool maze_walk_generate(MazeWalk *walk, int cols, int rows, uint64_t seed, Error *error) {
    Maze maze;
    return maze_check_size(cols, rows, MAZE_MAX_PLAYED_SQUARES, error) &&
           maze_generate(&maze, &(MazeRecipe){cols, rows, seed}, error) &&
           maze_walk_start(walk, &maze, &(MazeOrigin){.generated = true, .seed = seed}, error);
}

void maze_walk_free(MazeWalk *walk) {
    maze_free(&walk->maze);
    maze_route_free(&walk->steps);
    maze_guide_free(&walk->guide);
    free(walk->trail.pairs);
    *walk = (MazeWalk){0};
}

void maze_walk_restart(MazeWalk *walk) {
    /* A size's board is for mazes never seen before; a file has a board of its own, for as many tries as one likes. */
    const bool known = walk->origin.generated && (walk->started || walk->aid != AID_NONE);
    memset(walk->trail.pairs, 0, pairs_size(maze_squares(&walk->maze)));
    walk->player = walk->maze.start;
    walk->steps.count = 0;
    walk->guide.hint = 0;
    walk->clock_ms = 0;
    walk->guide.way_shown = walk->started = walk->offered = false;
    walk->aid = known ? AID_SECOND_TRY : AID_NONE;
}

static void note_aid(MazeWalk *walk, MazeAid aid) {
    if (walk->aid == AID_NONE) walk->aid = aid;
}

static void move(MazeWalk *walk, MazeDirection direction) {
    bits_flip(walk->trail.pairs, maze_link(&walk->maze, walk->player, direction));
    maze_guide_follow(&walk->guide, &walk->maze, walk->player, direction);
    walk->player = maze_neighbor(&walk->maze, walk->player, direction);
    if (maze_walk_is_won(walk)) walk->guide.hint = 0;
}

bool maze_walk_step(MazeWalk *walk, MazeDirection direction) {
    if (maze_walk_is_won(walk) || walk->steps.count == MAZE_MAX_STEPS) return false;
    if (!maze_is_open(&walk->maze, walk->player, direction)) return false;
    move(walk, direction);
    maze_route_push(&walk->steps, direction);
    walk->started = true;
    return true;
}

bool maze_walk_undo(MazeWalk *walk) {
    if (maze_walk_is_won(walk) || walk->steps.count == 0) return false;
    move(walk, maze_opposite(maze_route_pop(&walk->steps)));
    note_aid(walk, AID_UNDO);
    return true;
}

bool maze_walk_sees(const MazeWalk *walk, Square square, MazeDirection *direction) {
    const Maze *maze = &walk->maze;
    for (MazeDirection tried = MAZE_EAST; tried < MAZE_DIRECTIONS; tried++) {
        for (Square at = walk->player; maze_is_open(maze, at, tried);) {
            at = maze_neighbor(maze, at, tried);
            if (at != square) continue;
            *direction = tried;
            return true;
        }
    }
    return false;
}

void maze_walk_advance(MazeWalk *walk, int ms) {
    if (maze_walk_is_running(walk)) walk->clock_ms = MIN(walk->clock_ms + ms, MAZE_MAX_CLOCK_MS);
}

bool maze_walk_hint(MazeWalk *walk, Error *error) {
    if (!maze_guide_prepare(&walk->guide, &walk->maze, error)) return false;
    walk->guide.hint = MAZE_HINT_SQUARES;
    note_aid(walk, AID_HINT);
    return true;
}

bool maze_walk_show_way(MazeWalk *walk, bool shown, Error *error) {
    walk->guide.way_shown = false;
    if (!shown) return true;
    if (!maze_guide_prepare(&walk->guide, &walk->maze, error)) return false;
    maze_guide_show_way(&walk->guide, &walk->maze, walk->player);
    note_aid(walk, AID_WAY);
    return true;
}
