#include "games/maze/scene/options.h"

enum { USUAL_SPEED = 6 };

const int MAZE_STEPS_PER_SECOND[MAZE_SPEEDS] = {1,   2,   5,    10,    20,    50,     100,
                                                200, 500, 2000, 10000, 50000, 250000, 1000000};

MazeOptions maze_options_read(const Settings *settings) {
    return (MazeOptions){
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
    write_flag(settings, "maze.fog", before->fog, options->fog);
    write_flag(settings, "maze.ghost", before->ghost, options->ghost);
    write_flag(settings, "maze.minimap", before->minimap, options->minimap);
    write_flag(settings, "maze.with-solution", before->with_solution, options->with_solution);
}

MazeRecipe maze_options_recipe(const MazeOptions *options, uint64_t seed) {
    return (MazeRecipe){.cols = options->size.cols,
                        .rows = options->size.rows,
                        .seed = seed,
                        .generator = options->generator,
                        .loops = options->loops};
}
