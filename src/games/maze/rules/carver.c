#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/rim.h"

enum {
    STAGE_PLACE_BRIDGES,
    STAGE_GENERATE,
    STAGE_JOIN,
    STAGE_SETTLE_BRIDGES,
    STAGE_BRAID,
    STAGE_ENDS,
    STAGE_COUNT
};
enum { STEPS_BETWEEN_REPORTS = 1 << 17 };

const char *const MAZE_GENERATOR_NAMES[GENERATOR_COUNT] = {
    "backtracker",   "wilson",   "kruskal",    "prim",        "eller",
    "hunt-and-kill", "division", "sidewinder", "binary-tree", "growing-tree",
};

static const MazeCarverVtable *const GENERATORS[GENERATOR_COUNT] = {
    &MAZE_BACKTRACKER,   &MAZE_WILSON,   &MAZE_KRUSKAL,    &MAZE_PRIM,        &MAZE_ELLER,
    &MAZE_HUNT_AND_KILL, &MAZE_DIVISION, &MAZE_SIDEWINDER, &MAZE_BINARY_TREE, &MAZE_GROWING_TREE,
};

const char *maze_generator_summary(MazeGenerator generator) {
    return GENERATORS[generator]->summary;
}

bool maze_generator_fits(MazeGenerator generator, GridKind grid, Error *error) {
    return grid == GRID_SQUARE || !GENERATORS[generator]->squares_only ||
           error_set(error,
                     "%s is for square cells only: a %s maze takes backtracker, wilson, kruskal, "
                     "prim, hunt-and-kill or growing-tree",
                     MAZE_GENERATOR_NAMES[generator], GRID_NAMES[grid]);
}

/* NULL for a stage that this maze has no need of. Solid squares can leave a generator's passages in
 * several pieces, which Kruskal's algorithm then joins. */
static const MazeCarverVtable *vtable_for(const MazeCarver *carver) {
    const Maze *maze = carver->maze;
    const MazeRecipe *recipe = &carver->recipe;
    switch (carver->stage) {
    case STAGE_PLACE_BRIDGES: return maze->grid.under ? &MAZE_PLACE_BRIDGES : NULL;
    case STAGE_GENERATE:
        if (recipe->generator == GENERATOR_BACKTRACKER && !maze_is_square(maze))
            return &MAZE_GRID_BACKTRACKER;
        return GENERATORS[recipe->generator];
    case STAGE_JOIN: return maze->solid ? &MAZE_KRUSKAL : NULL;
    case STAGE_SETTLE_BRIDGES: return maze->grid.under ? &MAZE_SETTLE_BRIDGES : NULL;
    case STAGE_BRAID: return recipe->loops > 0 ? &MAZE_BRAID : NULL;
    default: return recipe->hardest_ends ? &MAZE_FIND_HARDEST_ENDS : NULL;
    }
}

static void end_stage(MazeCarver *carver) {
    if (carver->state && carver->vtable->release)
        carver->vtable->release(carver->state);
    free(carver->state);
    carver->state = NULL;
}

static MazeCarving begin_stage(MazeCarver *carver, Error *error) {
    carver->trace.here = NO_SQUARE;
    for (; carver->stage < STAGE_COUNT; carver->stage++) {
        carver->vtable = vtable_for(carver);
        if (!carver->vtable)
            continue;
        carver->state = memory_new(1, carver->vtable->state_size);
        const bool started = !carver->vtable->start || carver->vtable->start(carver, error);
        return started ? CARVING : CARVING_FAILED;
    }
    return CARVED;
}

bool maze_carver_start(MazeCarver *carver, Maze *maze, const MazeRecipe *recipe, bool traced,
                       Error *error) {
    *carver = (MazeCarver){.maze = maze,
                           .recipe = *recipe,
                           .random = random_seeded(recipe->seed),
                           .status = CARVING_FAILED};
    /* Some generators begin at S, so a maze that is made again must have it where it first was. */
    if (recipe->hardest_ends)
        maze_place_usual_ends(maze);
    if (maze_generator_fits(recipe->generator, maze->grid.kind, error) &&
        maze_trace_start(&carver->trace, maze, traced, error))
        carver->status = begin_stage(carver, error);
    return carver->status != CARVING_FAILED;
}

void maze_carver_free(MazeCarver *carver) {
    end_stage(carver);
    maze_trace_free(&carver->trace);
}

static uint64_t run_stage(MazeCarver *carver, uint64_t steps) {
    const MazeCarverVtable *vtable = carver->vtable;
    if (vtable->run_untraced && !carver->trace.marks)
        return vtable->run_untraced(carver, steps);
    uint64_t taken = 0;
    while (taken < steps && vtable->step(carver))
        taken++;
    return taken;
}

MazeCarving maze_carver_run(MazeCarver *carver, uint64_t steps, Error *error) {
    while (carver->status == CARVING && steps > 0) {
        const uint64_t taken = run_stage(carver, steps);
        carver->trace.steps += taken;
        steps -= taken;
        if (steps == 0)
            break;
        end_stage(carver);
        carver->stage++;
        carver->status = begin_stage(carver, error);
    }
    return carver->status;
}

MazeWorkings maze_carver_workings(const MazeCarver *carver) {
    MazeWorkings workings = {.code = &GENERATORS[carver->recipe.generator]->code};
    if (carver->stage > STAGE_GENERATE)
        workings.line = maze_code_last_line(workings.code);
    if (carver->stage != STAGE_GENERATE)
        return workings;
    workings.line = carver->trace.line;
    if (carver->vtable->list)
        carver->vtable->list(carver, &workings);
    return workings;
}

bool maze_carver_finish(MazeCarver *carver, Progress progress, Error *error) {
    while (maze_carver_run(carver, STEPS_BETWEEN_REPORTS, error) == CARVING) {
        const double share = (double)carver->settled / maze_squares(carver->maze);
        if (!progress_report(progress, MIN(1.0, share)))
            break;
    }
    return carver->status == CARVED;
}

bool maze_lay_out(Maze *maze, const MazeRecipe *recipe, const MazeStencil *stencil, Error *error) {
    if (!maze_create_on(maze, recipe->grid, recipe->cols, recipe->rows, error))
        return false;
    if (maze_cut_out(maze, recipe->outline, stencil, error))
        return true;
    maze_free(maze);
    return false;
}

bool maze_generate(Maze *maze, const MazeRecipe *recipe, Error *error) {
    return maze_generate_in(maze, recipe, NULL, error);
}

bool maze_generate_in(Maze *maze, const MazeRecipe *recipe, const MazeStencil *stencil,
                      Error *error) {
    MazeCarver carver = {0};
    const bool made = maze_lay_out(maze, recipe, stencil, error) &&
                      maze_carver_start(&carver, maze, recipe, false, error) &&
                      maze_carver_run(&carver, UINT64_MAX, error) == CARVED;
    maze_carver_free(&carver);
    if (!made)
        maze_free(maze);
    return made;
}
