#include "games/tetris/rules/setup.h"

const TetrisKnob TETRIS_KNOBS[TETRIS_KNOB_COUNT] = {
    [TETRIS_REPEAT_DELAY] = {.id = "repeat_delay_ms", .most = 1000, .usual = 167},
    [TETRIS_REPEAT_INTERVAL] = {.id = "repeat_interval_ms", .most = 1000, .usual = 33},
    [TETRIS_SOFT_DROP] = {.id = "soft_drop", .most = 100, .usual = 20},
};

void tetris_setup_init(TetrisSetup *setup, TetrisOptions options, uint64_t seed) {
    *setup = (TetrisSetup){.options = options, .seed = seed};
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++)
        setup->handling.knobs[i] = TETRIS_KNOBS[i].usual;
    tetris_well_init(&setup->well, options.rows, options.cols);
}

bool tetris_setup_is_given(const TetrisSetup *setup) {
    return setup->bricks[0] != '\0' || tetris_well_top(&setup->well) < setup->well.rows;
}
