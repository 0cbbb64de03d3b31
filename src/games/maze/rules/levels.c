#include "games/maze/rules/levels.h"

enum {
    FIRST_COLS = 8,
    GROWTH = 4,
    ROWS_TO_EIGHT_COLS = 5,
    SEED_LIMIT = 1000000000,
};
enum {
    THREE_STARS_PERCENT = 90,
    TWO_STARS_PERCENT = 60,
    FOG_THREE_STARS_PERCENT = 60,
    FOG_TWO_STARS_PERCENT = 35,
};

/* Each level is about a quarter wider than the last, in the proportions of the first. */
MazeRecipe maze_level_recipe(MazeRecipe recipe, int level) {
    recipe.cols = FIRST_COLS;
    for (int i = 1; i < level; i++)
        recipe.cols += recipe.cols / GROWTH + 1;
    recipe.rows = recipe.cols * ROWS_TO_EIGHT_COLS / FIRST_COLS;
    if (recipe.grid == GRID_CIRCLE) {
        recipe.cols = recipe.cols / 2;
        recipe.rows = recipe.cols;
    }
    recipe.outline = OUTLINE_PLAIN;
    recipe.difficulty = DIFFICULTY_NONE;
    return recipe;
}

MazeOrigin maze_level_after(const MazeOrigin *origin, int stars_earned) {
    MazeOrigin next = *origin;
    Random random = random_seeded(origin->recipe.seed);
    next.recipe = maze_level_recipe(origin->recipe, ++next.level);
    next.recipe.seed = random_below(&random, SEED_LIMIT);
    next.stars += stars_earned;
    return next;
}

/* A level in fog cannot be planned, so it leaves room to explore. */
uint32_t maze_steps_for_stars(const MazeWalk *walk, uint32_t shortest, int stars) {
    const bool three = stars == MAZE_MOST_STARS;
    unsigned percent = three ? THREE_STARS_PERCENT : TWO_STARS_PERCENT;
    if (walk->origin.journey > 0 && walk->seen)
        percent = three ? FOG_THREE_STARS_PERCENT : FOG_TWO_STARS_PERCENT;
    return (uint32_t)((uint64_t)shortest * PERCENT / percent);
}

MazeRating maze_rate(const MazeWalk *walk, uint32_t shortest) {
    const int percent =
        walk->steps.count > 0 ? (int)((uint64_t)shortest * PERCENT / walk->steps.count) : PERCENT;
    int earned = MAZE_MOST_STARS;
    while (earned > 1 && walk->steps.count > maze_steps_for_stars(walk, shortest, earned))
        earned--;
    const int most = MAZE_MOST_STARS - (walk->aid != AID_NONE) - (walk->aid >= AID_HINT);
    return (MazeRating){.shortest = shortest, .percent = percent, .stars = MIN(earned, most)};
}
