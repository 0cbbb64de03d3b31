#include "games/tetris/rules/setup.h"

const TetrisKnob TETRIS_KNOBS[TETRIS_KNOB_COUNT] = {
    [TETRIS_REPEAT_DELAY] = {"repeat_delay_ms", 1000, 167},
    [TETRIS_REPEAT_INTERVAL] = {"repeat_interval_ms", 1000, 33},
    [TETRIS_SOFT_DROP] = {"soft_drop", 100, 20},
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
