#include "games/tetris/rules/setup.h"

const char *const TETRIS_MODE_IDS[TETRIS_MODE_COUNT] = {"classic"};
const char *const TETRIS_MODE_TITLES[TETRIS_MODE_COUNT] = {"Classic"};
const char *const TETRIS_DIFFICULTY_IDS[TETRIS_DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const TETRIS_DIFFICULTY_TITLES[TETRIS_DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

static const TetrisRepeat DEFAULT_REPEAT = {.delay_ms = 167, .interval_ms = 33};

TetrisOptions tetris_default_options(void) {
    return (TetrisOptions){TETRIS_CLASSIC, TETRIS_EASY, TETRIS_DEFAULT_ROWS, TETRIS_DEFAULT_COLS};
}

void tetris_setup_init(TetrisSetup *setup, TetrisOptions options, uint64_t seed) {
    *setup =
        (TetrisSetup){.mode = options.mode, .difficulty = options.difficulty, .seed = seed, .repeat = DEFAULT_REPEAT};
    tetris_well_init(&setup->well, options.rows, options.cols);
}

TetrisOptions tetris_setup_options(const TetrisSetup *setup) {
    return (TetrisOptions){setup->mode, setup->difficulty, setup->well.rows, setup->well.cols};
}

bool tetris_setup_is_practice(const TetrisSetup *setup) {
    return setup->bricks[0] != '\0' || tetris_well_top(&setup->well) < setup->well.rows;
}
