#include "games/maze/recipe_options.h"

#include "games/maze/stencils.h"

const char *const MAZE_ENDS_NAMES[2] = {"corners", "hardest"};

static int count_outlines(const Args *args) {
    return args_has(args, "--outline") + args_has(args, "--text") + args_has(args, "--mask");
}

static bool read_size(const Args *args, MazeRecipe *recipe, Error *error) {
    const bool in_rows = args_has(args, "--cols") || args_has(args, "--rows");
    const bool in_rings = args_has(args, "--rings");
    recipe->grid =
        (GridKind)args_choice(args, "--grid", in_rings ? GRID_CIRCLE : (int)recipe->grid);
    const bool round = recipe->grid == GRID_CIRCLE;
    if (round && in_rows)
        return error_set(error, "a circle takes --rings in place of --cols and --rows");
    if (!round && in_rings)
        return error_set(error, "--rings is for a circle: a %s maze takes --cols and --rows",
                         GRID_NAMES[recipe->grid]);
    if (args_has(args, "--difficulty")) {
        recipe->difficulty =
            (MazeDifficulty)(DIFFICULTY_EASY + args_choice(args, "--difficulty", 0));
        return !(in_rows || in_rings) ||
               error_set(error, "--difficulty chooses the size: give one or the other");
    }
    if (in_rows || in_rings)
        recipe->difficulty = DIFFICULTY_NONE;
    else if (recipe->difficulty == DIFFICULTY_NONE && count_outlines(args) > 0)
        recipe->difficulty = DIFFICULTY_MEDIUM;
    recipe->rows = (int)args_int(args, round ? "--rings" : "--rows", recipe->rows);
    recipe->cols = round ? recipe->rows : (int)args_int(args, "--cols", recipe->cols);
    return true;
}

static bool read_outline(const Args *args, MazeRecipe *recipe, MazeStencil *stencil, Error *error) {
    const char *word = args_text(args, "--text", NULL);
    const char *picture = args_text(args, "--mask", NULL);
    if (count_outlines(args) > 1)
        return error_set(error, "give only one of --outline, --text and --mask");
    recipe->outline = (MazeOutline)args_choice(args, "--outline", (int)recipe->outline);
    if (!word && !picture)
        return true;
    recipe->outline = word ? OUTLINE_WORD : OUTLINE_PICTURE;
    return word ? maze_stencil_of_word(word, stencil, error)
                : maze_stencil_of_picture(picture, stencil, error);
}

bool maze_recipe_from_args(const Args *args, MazeRecipe *recipe, MazeStencil *stencil,
                           Error *error) {
    *stencil = (MazeStencil){0};
    recipe->seed = args_seed(args, "--seed", recipe->seed);
    recipe->generator = (MazeGenerator)args_choice(args, "--generator", (int)recipe->generator);
    recipe->loops = (int)args_int(args, "--loops", recipe->loops);
    recipe->hardest_ends = args_choice(args, "--ends", recipe->hardest_ends);
    if (!read_size(args, recipe, error))
        return false;
    /* A generator that was only remembered gives way to the grid. */
    if (!args_has(args, "--generator") &&
        !maze_generator_fits(recipe->generator, recipe->grid, NULL))
        recipe->generator = GENERATOR_BACKTRACKER;
    return maze_generator_fits(recipe->generator, recipe->grid, error) &&
           read_outline(args, recipe, stencil, error);
}
