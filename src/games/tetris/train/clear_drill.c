#include "games/tetris/train/clear_drill.h"

#include <string.h>

enum {
    DRILL_HEIGHT = 4,
    MOST_BRICKS_ABOVE = 7, /* in a higher clear, where more can take most of a second */
    MOST_LETTERS = PERFECT_CLEAR_MAX_BRICKS + 1,
};

static PerfectClearVerdict solve_at(const TrainPosition *position, int height, int most_bricks,
                                    Progress progress, TrainWay *way) {
    char letters[MOST_LETTERS + 1] = {position->bricks[0], position->hold};
    if (!letters[0])
        return PERFECT_CLEAR_IMPOSSIBLE;
    const size_t used = strlen(letters);
    const size_t queued = strlen(position->bricks + 1);
    memcpy(letters + used, position->bricks + 1, MIN(queued, MOST_LETTERS - used));

    PerfectClearSolver *solver = perfect_clear_create(&position->well, height, NULL);
    if (!solver)
        return PERFECT_CLEAR_IMPOSSIBLE;
    const int needed = perfect_clear_bricks_needed(solver);
    const PerfectClearHold hold = position->swapped ? HOLD_AFTER_FIRST : HOLD_ALLOWED;
    PerfectClearVerdict verdict = PERFECT_CLEAR_IMPOSSIBLE;
    if (needed > 0 && needed <= most_bricks && needed <= (int)strlen(letters))
        verdict = perfect_clear_solve(solver, letters, hold, progress, way);
    perfect_clear_destroy(solver);
    return verdict;
}

PerfectClearVerdict clear_drill_solve(const TrainPosition *position, Progress progress,
                                      TrainWay *way) {
    if (position->clear_height == 0)
        return PERFECT_CLEAR_IMPOSSIBLE;
    return solve_at(position, position->clear_height, TRAIN_OPENER_BRICKS, progress, way);
}

PerfectClearVerdict clear_drill_solve_any(const TrainPosition *position, Progress progress,
                                          TrainWay *way) {
    PerfectClearVerdict verdict = PERFECT_CLEAR_IMPOSSIBLE;
    const int stack = TRAIN_ROWS - tetris_well_top(&position->well);
    for (int height = MAX(stack, 1);
         height <= PERFECT_CLEAR_MAX_HEIGHT && verdict == PERFECT_CLEAR_IMPOSSIBLE; height++)
        verdict = solve_at(position, height,
                           height > DRILL_HEIGHT ? MOST_BRICKS_ABOVE : TRAIN_OPENER_BRICKS,
                           progress, way);
    return verdict;
}

/* A drill is the end of a real opener: the solver clears an empty well with two fresh bags, and its
 * first bricks are played for the player. */
bool clear_drill_deal(int bricks, Random *random, Progress progress, TrainPosition *position,
                      TrainWay *way) {
    while (!progress_is_cancelled(progress)) {
        *position = train_position_empty();
        position->clear_height = DRILL_HEIGHT;
        train_position_add_bags(position, random, TRAIN_OPENER_BRICKS + 1);
        position->bricks[TRAIN_OPENER_BRICKS + 1] = '\0';
        if (clear_drill_solve(position, progress, way) != PERFECT_CLEAR_FOUND)
            continue;
        while (way->count > bricks) {
            train_position_take(position, way->bricks[0].vtable->letter);
            train_position_place(position, &way->bricks[0]);
            train_way_drop_first(way);
        }
        /* Two rows may have cleared perfectly on the way, which would end the drill early. */
        TetrisWell well = position->well;
        int needed = 0;
        do
            tetris_well_freeze(&well, &way->bricks[needed++]);
        while (tetris_well_top(&well) < TRAIN_ROWS);
        if (needed == bricks)
            return true;
    }
    return false;
}
