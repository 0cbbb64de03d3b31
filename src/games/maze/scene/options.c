#include "games/maze/scene/options.h"

#include "games/maze/rules/difficulty.h"

enum { USUAL_SPEED = 6, USUAL_RINGS = 11, MOST_RINGS = 1100 };

const int MAZE_STEPS_PER_SECOND[MAZE_SPEEDS] = {1,   2,   5,    10,    20,    50,     100,
                                                200, 500, 2000, 10000, 50000, 250000, 1000000};

MazeOptions maze_options_read(const Settings *settings) {
    /* A size that was chosen before there were difficulties still holds. */
    const bool sized = settings_int(settings, "maze.cols", 1, MAZE_MAX_PLAYED_SQUARES, 0) > 0;
    MazeOptions options = {
        .outline = (MazeOutline)settings_choice(settings, "maze.outline", MAZE_OUTLINE_NAMES,
                                                OUTLINE_WORD, OUTLINE_PLAIN),
        .difficulty = (MazeDifficulty)settings_choice(settings, "maze.difficulty",
                                                      MAZE_DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                                                      sized ? DIFFICULTY_NONE : DIFFICULTY_EASY),
        .rings = settings_int(settings, "maze.rings", 1, MOST_RINGS, USUAL_RINGS),
        .hardest_ends = settings_bool(settings, "maze.hardest-ends", false),
        .size = maze_size_remembered(settings),
        .generator =
            (MazeGenerator)settings_choice(settings, "maze.generator", MAZE_GENERATOR_NAMES,
                                           GENERATOR_COUNT, GENERATOR_BACKTRACKER),
        .loops = settings_int(settings, "maze.loops", 0, PERCENT, 0),
        .fog = settings_bool(settings, "maze.fog", false),
        .ghost = settings_bool(settings, "maze.ghost", true),
        .minimap = settings_bool(settings, "maze.minimap", true),
        .with_solution = settings_bool(settings, "maze.with-solution", false),
        .solvers = {(MazeSolver)settings_choice(settings, "maze.solver", MAZE_SOLVER_NAMES,
                                                SOLVER_COUNT, SOLVER_BFS),
                    (MazeSolver)settings_choice(settings, "maze.rival", MAZE_SOLVER_NAMES,
                                                SOLVER_COUNT, SOLVER_DFS)},
        .speed = settings_int(settings, "maze.speed", 0, MAZE_SPEEDS - 1, USUAL_SPEED),
    };
    maze_options_set_grid(&options, (GridKind)settings_choice(settings, "maze.grid", GRID_NAMES,
                                                              GRID_KINDS, GRID_SQUARE));
    return options;
}

static void write_flag(Settings *settings, const char *key, bool before, bool value) {
    if (value != before)
        settings_set_bool(settings, key, value);
}

static void write_number(Settings *settings, const char *key, int before, int value) {
    if (value != before)
        settings_set_int(settings, key, value);
}

static void write_name(Settings *settings, const char *key, const char *const *names,
                       unsigned before, unsigned value) {
    if (value != before)
        settings_set_text(settings, key, names[value]);
}

void maze_options_write(Settings *settings, const MazeOptions *before, const MazeOptions *options) {
    write_name(settings, "maze.generator", MAZE_GENERATOR_NAMES, before->generator,
               options->generator);
    write_name(settings, "maze.solver", MAZE_SOLVER_NAMES, before->solvers[0], options->solvers[0]);
    write_name(settings, "maze.rival", MAZE_SOLVER_NAMES, before->solvers[1], options->solvers[1]);
    write_number(settings, "maze.loops", before->loops, options->loops);
    write_number(settings, "maze.speed", before->speed, options->speed);
    write_flag(settings, "maze.hardest-ends", before->hardest_ends, options->hardest_ends);
    write_flag(settings, "maze.fog", before->fog, options->fog);
    write_flag(settings, "maze.ghost", before->ghost, options->ghost);
    write_flag(settings, "maze.minimap", before->minimap, options->minimap);
    write_flag(settings, "maze.with-solution", before->with_solution, options->with_solution);
}

MazeRecipe maze_options_recipe(const MazeOptions *options, uint64_t seed) {
    const bool round = options->grid == GRID_CIRCLE;
    return (MazeRecipe){
        .cols = round ? options->rings : options->size.cols,
        .rows = round ? options->rings : options->size.rows,
        .seed = seed,
        .generator = options->generator,
        .loops = options->loops,
        .grid = options->grid,
        .outline = options->outline,
        .hardest_ends = options->hardest_ends,
        .difficulty = options->difficulty,
    };
}

void maze_options_take_size(MazeOptions *options, const MazeRecipe *recipe) {
    if (recipe->grid == GRID_CIRCLE)
        options->rings = recipe->rows;
    else
        options->size = maze_recipe_size(recipe);
}

void maze_options_set_grid(MazeOptions *options, GridKind grid) {
    options->grid = grid;
    if (!maze_generator_fits(options->generator, grid, NULL))
        options->generator = GENERATOR_BACKTRACKER;
}

void maze_options_remember_kind(Settings *settings, const MazeOptions *options) {
    settings_set_text(settings, "maze.grid", GRID_NAMES[options->grid]);
    settings_set_text(settings, "maze.outline", MAZE_OUTLINE_NAMES[options->outline]);
    settings_set_text(settings, "maze.difficulty", MAZE_DIFFICULTY_NAMES[options->difficulty]);
    if (options->difficulty != DIFFICULTY_NONE)
        return;
    if (options->grid == GRID_CIRCLE)
        settings_set_int(settings, "maze.rings", options->rings);
    else
        maze_size_remember(settings, options->size);
}
