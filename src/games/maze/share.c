#include "games/maze/share.h"

#include "engine/share.h"
#include "games/maze/rules/journey.h"
#include "games/maze/rules/levels.h"

enum {
    SHARED_SEED,
    SHARED_COLS,
    SHARED_ROWS,
    SHARED_GENERATOR,
    SHARED_LOOPS,
    SHARED_FOG,
    SHARED_LEVEL,
    SHARED_DIFFICULTY,
    SHARED_GRID,
    SHARED_OUTLINE,
    SHARED_HARDEST_ENDS,
    SHARED_COUNT
};

/* Values of 0 at the end are left out, which keeps the usual code short. Any recipe has at least
 * three, so one value alone is a level of the journey. */
Share maze_share_write(const MazeOrigin *origin, bool fog) {
    const MazeRecipe *recipe = &origin->recipe;
    if (origin->journey > 0)
        return (Share){.values = {(uint64_t)origin->journey}, .count = 1};
    if (maze_outline_has_stencil(recipe->outline))
        return (Share){0};
    Share share = {
        .values[SHARED_SEED] = recipe->seed,
        .values[SHARED_COLS] = (uint64_t)recipe->cols,
        .values[SHARED_ROWS] = (uint64_t)recipe->rows,
        .values[SHARED_GENERATOR] = recipe->generator,
        .values[SHARED_LOOPS] = (uint64_t)recipe->loops,
        .values[SHARED_FOG] = fog,
        .values[SHARED_LEVEL] = (uint64_t)origin->level,
        .values[SHARED_DIFFICULTY] = recipe->difficulty,
        .values[SHARED_GRID] = recipe->grid,
        .values[SHARED_OUTLINE] = recipe->outline,
        .values[SHARED_HARDEST_ENDS] = recipe->hardest_ends,
        .count = SHARED_COUNT,
    };
    while (share.values[share.count - 1] == 0)
        share.count--;
    return share;
}

Label maze_share_code(const MazeRecipe *recipe) {
    const Share share =
        maze_share_write(&(MazeOrigin){.generated = true, .recipe = *recipe}, false);
    return share_write("maze", &share);
}

bool maze_share_read(const Share *share, MazeOrigin *origin, bool *fog, Error *error) {
    static const uint64_t MOST[SHARED_COUNT] = {
        [SHARED_SEED] = UINT64_MAX,
        [SHARED_COLS] = MAZE_MAX_PLAYED_SQUARES,
        [SHARED_ROWS] = MAZE_MAX_PLAYED_SQUARES,
        [SHARED_GENERATOR] = GENERATOR_COUNT - 1,
        [SHARED_LOOPS] = PERCENT,
        [SHARED_FOG] = 1,
        [SHARED_LEVEL] = MAZE_LAST_LEVEL,
        [SHARED_DIFFICULTY] = DIFFICULTY_COUNT - 1,
        [SHARED_GRID] = GRID_KINDS - 1,
        [SHARED_OUTLINE] = OUTLINE_WORD - 1,
        [SHARED_HARDEST_ENDS] = 1,
    };
    if (share->count == 1 && share->values[0] >= 1 && share->values[0] <= JOURNEY_LEVELS) {
        *origin = journey_origin((int)share->values[0]);
        *fog = journey_level(origin->journey)->fog;
        return true;
    }
    uint64_t values[SHARED_COUNT] = {0};
    bool valid = share->count > SHARED_ROWS && share->count <= SHARED_COUNT;
    for (int i = 0; valid && i < share->count; i++) {
        values[i] = share->values[i];
        valid = values[i] <= MOST[i];
    }
    if (!valid)
        return error_set(error, "this code does not describe a maze that this Quadrille can make");
    const MazeRecipe recipe = {
        .cols = (int)values[SHARED_COLS],
        .rows = (int)values[SHARED_ROWS],
        .seed = values[SHARED_SEED],
        .generator = (MazeGenerator)values[SHARED_GENERATOR],
        .loops = (int)values[SHARED_LOOPS],
        .grid = (GridKind)values[SHARED_GRID],
        .outline = (MazeOutline)values[SHARED_OUTLINE],
        .hardest_ends = values[SHARED_HARDEST_ENDS],
        .difficulty = (MazeDifficulty)values[SHARED_DIFFICULTY],
    };
    *origin = (MazeOrigin){.generated = true, .recipe = recipe, .level = (int)values[SHARED_LEVEL]};
    *fog = values[SHARED_FOG];
    return true;
}
