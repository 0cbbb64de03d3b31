#include "games/maze/rules/difficulty.h"

#include "games/maze/rules/search.h"

#include <math.h>

enum {
    WRONG_TURN_MOVES = 3, /* what a wrong turn adds to the effort */
    MOST_TRIES = 96,
    SEED_LIMIT = 1000000000,
    MOST_GROWTH = 40,
};

/* After a miss the number of cells moves towards the range by at most this factor. */
static const double LARGEST_NUDGE = 1.25;

/* Effort is moves plus WRONG_TURN_MOVES for each wrong turn. */
typedef struct {
    int cells; /* to try first */
    uint32_t least_effort;
    uint32_t most_effort;
    uint32_t fewest_wrong_turns;
} Range;

static const Range RANGES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.cells = 70,
                         .least_effort = 30,
                         .most_effort = 55,
                         .fewest_wrong_turns = 3},
    [DIFFICULTY_MEDIUM] = {.cells = 260,
                           .least_effort = 90,
                           .most_effort = 150,
                           .fewest_wrong_turns = 6},
    [DIFFICULTY_HARD] = {.cells = 760,
                         .least_effort = 220,
                         .most_effort = 380,
                         .fewest_wrong_turns = 12},
    [DIFFICULTY_HUGE] = {.cells = 4000,
                         .least_effort = 650,
                         .most_effort = 1500,
                         .fewest_wrong_turns = 30},
};

/* The room that a column and a row of each grid take, in passage widths. */
static const MazePoint PITCH[GRID_KINDS] = {
    [GRID_SQUARE] = {1, 1},    [GRID_HEX] = {1, 0.866}, [GRID_TRIANGLE] = {0.75, 1.299},
    [GRID_CIRCLE] = {1.15, 1}, [GRID_WEAVE] = {1, 1},
};

const char *const MAZE_DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"none", "easy", "medium", "hard",
                                                             "huge"};

static uint32_t count_wrong_turns(const Maze *maze, const MazeRoute *way) {
    uint32_t count = 0;
    MazeCell cell = maze->start;
    for (size_t i = 0; i < way->count; i++) {
        const unsigned back = i > 0 ? 1U << maze_route_back_at(way, i - 1) : 0;
        const unsigned on_way = back | 1U << maze_route_at(way, i);
        for (unsigned off = maze_links_at(maze, maze->open, cell) & ~on_way; off != 0;
             off &= off - 1) {
            const MazeCell next = maze_neighbor(maze, cell, maze_first_direction(off));
            count += maze_count_directions(maze_links_at(maze, maze->open, next)) > 1;
        }
        cell = maze_neighbor(maze, cell, maze_route_at(way, i));
    }
    return count;
}

bool maze_measure(const Maze *maze, MazeMeasure *measure, Error *error) {
    MazeSearch search;
    const bool found =
        maze_solve(&search, maze, SOLVER_BFS, (Progress){0}, error) &&
        (search.outcome == SEARCH_FOUND || error_set(error, "This maze has no solution."));
    if (found) {
        *measure = (MazeMeasure){.moves = (uint32_t)search.way.count,
                                 .wrong_turns = count_wrong_turns(maze, &search.way)};
    }
    maze_search_free(&search);
    return found;
}

double maze_effort(MazeMeasure measure) {
    return MAX(1.0, measure.moves + (double)WRONG_TURN_MOVES * measure.wrong_turns);
}

/* The factor by which a measure is outside a range: 1 inside it. */
static double miss_of(MazeMeasure measure, const Range *range) {
    const double effort = maze_effort(measure);
    const double turns = (range->fewest_wrong_turns + 1.0) / (measure.wrong_turns + 1.0);
    return fmax(fmax(1, turns), fmax(range->least_effort / effort, effort / range->most_effort));
}

MazeDifficulty maze_difficulty_of(MazeMeasure measure) {
    for (int difficulty = DIFFICULTY_EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (miss_of(measure, &RANGES[difficulty]) <= 1)
            return (MazeDifficulty)difficulty;
    }
    return DIFFICULTY_NONE;
}

static void set_size(MazeRecipe *recipe, const MazeOutlineFigures *figures, double cells) {
    const MazePoint pitch = PITCH[recipe->grid];
    const double area = cells * pitch.x * pitch.y;
    const double height =
        fmax(figures->fewest_rows, sqrt(area / figures->filled / figures->aspect));
    const double width = height * figures->aspect;
    recipe->cols = MAX(2, (int)lround(width / pitch.x));
    recipe->rows = MAX(1, (int)lround(height / pitch.y));
    if (recipe->grid != GRID_CIRCLE)
        return;
    const double radius =
        recipe->outline == OUTLINE_PLAIN ? sqrt(2 * area / GRID_TURN) : height * figures->reach;
    recipe->rows = MAX(1, (int)lround(radius) - 1);
    recipe->cols = recipe->rows;
}

void maze_recipe_size_for(MazeRecipe *recipe, const MazeStencil *stencil, double cells) {
    const MazeOutlineFigures figures = maze_outline_figures(recipe->outline, stencil);
    set_size(recipe, &figures, cells);
}

bool maze_recipe_fit(MazeRecipe *recipe, const MazeStencil *stencil, Error *error) {
    return maze_recipe_fit_in(recipe, stencil, 0, NULL, error);
}

bool maze_recipe_fit_in(MazeRecipe *recipe, const MazeStencil *stencil, double aspect, MazeFit *fit,
                        Error *error) {
    const Range *range = &RANGES[recipe->difficulty];
    MazeOutlineFigures figures = maze_outline_figures(recipe->outline, stencil);
    if (aspect > 0 && recipe->outline == OUTLINE_PLAIN)
        figures.aspect = aspect;
    Random seeds = random_seeded(recipe->seed);
    MazeRecipe tried = *recipe;
    double cells = range->cells;
    double least_miss = INFINITY;
    for (int i = 0; i < MOST_TRIES && least_miss > 1; i++) {
        Maze maze;
        MazeMeasure measure = {0};
        set_size(&tried, &figures, cells);
        const bool measured =
            maze_generate_in(&maze, &tried, stencil, error) && maze_measure(&maze, &measure, error);
        const bool nearer = measured && miss_of(measure, range) < least_miss;
        if (nearer) {
            least_miss = miss_of(measure, range);
            *recipe = tried;
        }
        maze_free(nearer && fit ? &fit->maze : &maze);
        if (nearer && fit)
            *fit = (MazeFit){.measure = measure, .maze = maze};
        if (!measured)
            return false;
        const double nudge =
            sqrt((range->least_effort + range->most_effort) / 2.0 / maze_effort(measure));
        cells *= CLAMP(nudge, 1 / LARGEST_NUDGE, LARGEST_NUDGE);
        cells = CLAMP(cells, range->cells / 2.0, (double)range->cells * MOST_GROWTH);
        tried.seed = random_below(&seeds, SEED_LIMIT);
    }
    return true;
}
