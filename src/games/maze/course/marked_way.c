#include "games/maze/course/marked_way.h"

#include "games/maze/rules/flood.h"

#include <string.h>

enum { MOST_SEARCH_STEPS = 20000000 };

typedef struct {
    Maze maze;      /* with a wall wherever a square is not on the way */
    uint32_t count; /* of the squares on it, with both ends */
    uint8_t *taken;
    SquareList path;
    ARRAY(uint8_t) untried; /* for each square of the path, the exits that are left */
} Judge;

static bool is_on_way(const Maze *maze, const uint8_t *marked, Square square) {
    return bits_get(marked, square) || square == maze->start || square == maze->finish;
}

static unsigned exits_of(const Judge *judge, Square square) {
    return maze_links_at(&judge->maze, judge->maze.open, square);
}

static unsigned free_exits(const Judge *judge, Square square) {
    unsigned exits = exits_of(judge, square);
    for (unsigned left = exits; left != 0; left &= left - 1) {
        const MazeDirection side = maze_first_direction(left);
        exits ^= bits_get(judge->taken, maze_neighbor(&judge->maze, square, side)) << side;
    }
    return exits;
}

static void wall_off_the_rest(Judge *judge, const uint8_t *marked) {
    Maze *maze = &judge->maze;
    for (Square square = 0; square < maze_squares(maze); square++) {
        if (is_on_way(maze, marked, square)) {
            judge->count++;
            continue;
        }
        for (unsigned exits = exits_of(judge, square); exits != 0; exits &= exits - 1)
            maze_build_wall(maze, square, maze_first_direction(exits));
    }
}

/* A mark behind a wall beside `square` that S does not lead to, or NO_SQUARE. */
static Square unreached_beside(const Maze *maze, const uint8_t *marked, const MazeFlood *flood,
                               Square square) {
    for (unsigned sides = maze_inner_sides(maze, square); sides != 0; sides &= sides - 1) {
        const Square beside = maze_neighbor(maze, square, maze_first_direction(sides));
        if (is_on_way(maze, marked, beside) && !maze_flood_reached(flood, beside))
            return beside;
    }
    return NO_SQUARE;
}

/* The faults that show without trying to put the marks in order. */
static WayJudgement find_plain_fault(const Judge *judge, const uint8_t *marked,
                                     const MazeFlood *flood) {
    const Maze *maze = &judge->maze;
    if (!maze_flood_reached(flood, maze->finish)) {
        const Square beyond = unreached_beside(maze, marked, flood, flood->last);
        return (WayJudgement){.verdict = beyond == NO_SQUARE ? WAY_BREAKS_OFF : WAY_CROSSES_WALL,
                              .at = flood->last,
                              .beyond = beyond};
    }
    for (Square square = 0; square < maze_squares(maze); square++) {
        if (!bits_get(marked, square))
            continue;
        if (!maze_flood_reached(flood, square))
            return (WayJudgement){.verdict = WAY_STRAY_MARK, .at = square};
        if (maze_count_directions(exits_of(judge, square)) < 2)
            return (WayJudgement){.verdict = WAY_DEAD_END, .at = square};
    }
    return (WayJudgement){.verdict = WAY_LEGAL};
}

/* Always takes the first free exit in one order of the directions. A depth-first search that tries
 * them in that order has made its way just so, however often the way touches itself. */
static bool follows_order(const Judge *judge, const MazeDirection order[MAZE_DIRECTIONS]) {
    const Maze *maze = &judge->maze;
    memset(judge->taken, 0, bits_size(maze_squares(maze)));
    Square square = maze->start;
    uint32_t count = 1;
    for (; square != maze->finish; count++) {
        bits_set(judge->taken, square);
        const unsigned exits = free_exits(judge, square);
        if (exits == 0)
            return false;
        int choice = 0;
        while (!maze_has_direction(exits, order[choice]))
            choice++;
        square = maze_neighbor(maze, square, order[choice]);
    }
    return count == judge->count;
}

/* Each number below 4 to the 4th is four directions, and 24 of those have each once. */
static bool follows_some_order(const Judge *judge) {
    for (unsigned code = 0; code <= UINT8_MAX; code++) {
        MazeDirection order[MAZE_DIRECTIONS];
        unsigned used = 0;
        for (int i = 0; i < MAZE_DIRECTIONS; i++) {
            order[i] = (MazeDirection)((code >> (2 * i)) % MAZE_DIRECTIONS);
            used |= 1U << order[i];
        }
        if (used == ALL_DIRECTIONS && follows_order(judge, order))
            return true;
    }
    return false;
}

/* A neighbour that would be left without a way both in and out must come next. */
static unsigned exits_worth_trying(const Judge *judge, Square square) {
    const Maze *maze = &judge->maze;
    const unsigned exits = square == maze->finish ? 0 : free_exits(judge, square);
    unsigned forced = 0;
    for (unsigned left = exits; left != 0; left &= left - 1) {
        const MazeDirection side = maze_first_direction(left);
        const Square next = maze_neighbor(maze, square, side);
        if (maze_count_directions(free_exits(judge, next)) < (next == maze->finish ? 1U : 2U))
            forced |= 1U << side;
    }
    return forced == 0 ? exits : maze_count_directions(forced) == 1 ? forced : 0;
}

static void enter(Judge *judge, Square square) {
    bits_set(judge->taken, square);
    ARRAY_PUSH(&judge->path, square);
    ARRAY_PUSH(&judge->untried, (uint8_t)exits_worth_trying(judge, square));
}

/* On a chessboard's colours a walk alternates, which fixes how many of each it has. */
static bool has_fitting_colors(const Judge *judge, const uint8_t *marked) {
    const Maze *maze = &judge->maze;
    int64_t balance = 0;
    int ends = 0;
    for (Square square = 0; square < maze_squares(maze); square++) {
        const int color = (maze_col(maze, square) + maze_row(maze, square)) % 2 ? 1 : -1;
        balance += is_on_way(maze, marked, square) ? color : 0;
        ends += color * ((square == maze->start) + (square == maze->finish));
    }
    return 2 * balance == ends;
}

/* This is a Hamiltonian path, for which no quick method is known: hence the limit. */
static WayVerdict search_orders(Judge *judge) {
    const Maze *maze = &judge->maze;
    memset(judge->taken, 0, bits_size(maze_squares(maze)));
    enter(judge, maze->start);
    for (int64_t left = MOST_SEARCH_STEPS + (int64_t)judge->count; judge->path.count > 0; left--) {
        const Square square = ARRAY_LAST(&judge->path);
        uint8_t *exits = &ARRAY_LAST(&judge->untried);
        if (square == maze->finish && judge->path.count == judge->count)
            return WAY_LEGAL;
        if (left == 0)
            return WAY_UNDECIDED;
        if (*exits == 0) {
            bits_clear(judge->taken, square);
            judge->path.count--;
            judge->untried.count--;
            continue;
        }
        const MazeDirection side = maze_first_direction(*exits);
        *exits &= (uint8_t)(*exits - 1);
        enter(judge, maze_neighbor(maze, square, side));
    }
    return WAY_TANGLED;
}

static Square first_fork(const Judge *judge) {
    const Maze *maze = &judge->maze;
    memset(judge->taken, 0, bits_size(maze_squares(maze)));
    for (Square square = maze->start;;) {
        bits_set(judge->taken, square);
        const unsigned exits = free_exits(judge, square);
        if (square == maze->finish || maze_count_directions(exits) != 1)
            return square;
        square = maze_neighbor(maze, square, maze_first_direction(exits));
    }
}

static WayJudgement judge_marks(Judge *judge, const uint8_t *marked, const MazeFlood *flood) {
    const WayJudgement plain = find_plain_fault(judge, marked, flood);
    if (plain.verdict != WAY_LEGAL || follows_some_order(judge))
        return plain;
    const WayVerdict verdict =
        has_fitting_colors(judge, marked) ? search_orders(judge) : WAY_TANGLED;
    return (WayJudgement){.verdict = verdict, .at = first_fork(judge)};
}

bool maze_judge_way(const Maze *maze, const uint8_t *marked, WayJudgement *judgement,
                    Error *error) {
    Judge judge = {.taken = bits_new(maze_squares(maze), error)};
    MazeFlood flood = {0};
    bool ready = judge.taken && maze_copy(&judge.maze, maze, error);
    if (ready)
        wall_off_the_rest(&judge, marked);
    ready = ready && maze_flood_start(&flood, &judge.maze, maze->start, NO_SQUARE, error);
    if (ready) {
        maze_flood_run(&flood, &judge.maze, UINT64_MAX);
        *judgement = judge_marks(&judge, marked, &flood);
    }
    maze_flood_free(&flood);
    maze_free(&judge.maze);
    free(judge.taken);
    ARRAY_FREE(&judge.path);
    ARRAY_FREE(&judge.untried);
    return ready;
}
