#include "games/tetris/rules/setup.h"

const TetrisParam TETRIS_HANDLING_PARAMS[TETRIS_PARAM_COUNT] = {
    [TETRIS_REPEAT_DELAY] = {.id = "repeat_delay_ms", .max = 1000, .default_value = 167},
    [TETRIS_REPEAT_INTERVAL] = {.id = "repeat_interval_ms", .max = 1000, .default_value = 33},
    [TETRIS_SOFT_DROP] = {.id = "soft_drop", .max = 100, .default_value = 20},
    [TETRIS_EARLY_TURNS] = {.id = "early_turns", .max = 1, .default_value = 0},
};

void tetris_setup_init(TetrisSetup *setup, TetrisOptions options, uint64_t seed) {
    *setup = (TetrisSetup){.options = options, .seed = seed};
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        setup->handling.params[i] = TETRIS_HANDLING_PARAMS[i].default_value;
    tetris_well_init(&setup->well, options.rows, options.cols);
}

bool tetris_setup_is_given(const TetrisSetup *setup) {
    return setup->bricks[0] != '\0' || tetris_well_top(&setup->well) < setup->well.rows;
}
