#include "games/tetris/rules/record.h"

void tetris_record_start(TetrisRecord *record, const TetrisSetup *setup) {
    tetris_match_start(&record->match, setup);
    record->inputs.count = 0;
    record->assisted = false;
}

void tetris_record_copy(TetrisRecord *record, const TetrisRecord *source) {
    record->match = source->match;
    record->assisted = source->assisted;
    record->inputs.count = 0;
    for (size_t i = 0; i < source->inputs.count; i++)
        ARRAY_PUSH(&record->inputs, source->inputs.items[i]);
}

void tetris_record_free(TetrisRecord *record) {
    ARRAY_FREE(&record->inputs);
}

bool tetris_record_is_practice(const TetrisRecord *record) {
    return record->assisted || tetris_setup_is_given(tetris_match_setup(&record->match));
}

bool tetris_record_apply(TetrisRecord *record, TetrisInput input) {
    input.time_ms = tetris_match_time(&record->match);
    if (!tetris_match_input(&record->match, input))
        return false;
    ARRAY_PUSH(&record->inputs, input);
    return true;
}

bool tetris_record_input(TetrisRecord *record, int player, TetrisKey key, bool pressed) {
    const TetrisInput input = {.player = (uint8_t)player, .what = (uint8_t)key, .value = pressed};
    return tetris_record_apply(record, input);
}

void tetris_record_adjust(TetrisRecord *record, const TetrisHandling *handling) {
    for (int player = 0; player < record->match.players; player++) {
        for (int param = 0; param < TETRIS_PARAM_COUNT; param++) {
            const TetrisInput input = {.player = (uint8_t)player,
                                       .what = (uint8_t)(TETRIS_KEY_COUNT + param),
                                       .value = (uint16_t)handling->params[param]};
            tetris_record_apply(record, input);
        }
    }
}

void tetris_record_release_all(TetrisRecord *record) {
    for (int player = 0; player < record->match.players; player++)
        for (int key = 0; key < TETRIS_KEY_COUNT; key++)
            tetris_record_input(record, player, (TetrisKey)key, false);
}
