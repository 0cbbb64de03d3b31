#include "games/tetris/rules/modes.h"

enum {
    MARATHON_ROWS = 150,
    GARBAGE_CAP = 8, /* rows that rise after one brick */
    ULTRA_MS = 120000,
};

int tetris_mode_rows_left(const TetrisGame *game) {
    const TetrisOptions *options = &game->setup.options;
    if (options->mode == TETRIS_DIG)
        return game->garbage.reserve + tetris_well_garbage_rows(&game->well);
    if (options->mode == TETRIS_SPRINT)
        return MAX(0, tetris_options_sprint_rows(options) - game->rows_cleared);
    if (options->mode == TETRIS_MARATHON && options->choices[TETRIS_LENGTH] == TETRIS_TO_THE_GOAL)
        return MAX(0, MARATHON_ROWS - game->rows_cleared);
    return TETRIS_NO_GOAL;
}

int tetris_mode_split_rows(const TetrisOptions *options) {
    return tetris_options_sprint_rows(options) / TETRIS_SPLITS;
}

int32_t tetris_mode_limit_ms(const TetrisGame *game) {
    return game->setup.options.mode == TETRIS_ULTRA ? ULTRA_MS : TETRIS_MAX_MS;
}

/* A practice position with garbage of its own is all that there is to dig. */
void tetris_mode_begin(TetrisGame *game) {
    const TetrisOptions *options = &game->setup.options;
    const bool deals_garbage =
        options->mode == TETRIS_DIG && tetris_well_garbage_rows(&game->well) == 0;
    const int reserve = deals_garbage ? tetris_options_garbage(options) : 0;
    game->garbage = tetris_garbage_make(game->setup.seed, reserve);
    tetris_garbage_refill(&game->garbage, &game->well);
}

bool tetris_mode_is_won(const TetrisGame *game) {
    return tetris_mode_rows_left(game) == 0;
}

/* An attack cancels what waits before any is sent, and a brick that clears holds the rest off. */
static bool trade_garbage(TetrisGame *game, const TetrisPlacement *placement) {
    tetris_garbage_attack(&game->garbage, tetris_placement_attack(placement));
    if (placement->rows > 0 || game->garbage.count == 0)
        return true;
    game->events.happened |= TETRIS_RAISED;
    const bool capped = game->setup.options.revision >= TETRIS_SECOND_REVISION;
    return tetris_garbage_rise(&game->garbage, &game->well, capped ? GARBAGE_CAP : INT32_MAX);
}

/* Nothing comes up in the middle of a combo, unless there is nothing left to dig. */
static void refill_dig(TetrisGame *game, const TetrisPlacement *placement) {
    const int reserve = game->garbage.reserve;
    if (placement->rows == 0 || tetris_well_garbage_rows(&game->well) == 0)
        tetris_garbage_refill(&game->garbage, &game->well);
    if (game->garbage.reserve < reserve)
        game->events.happened |= TETRIS_RAISED;
}

bool tetris_mode_after_brick(TetrisGame *game, const TetrisPlacement *placement) {
    const TetrisMode mode = game->setup.options.mode;
    if (mode == TETRIS_DIG)
        refill_dig(game, placement);
    return mode != TETRIS_VERSUS || trade_garbage(game, placement);
}
