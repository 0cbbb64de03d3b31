#include "games/tetris/train_helpers.h"

Training *train_test_start(DrillKind kind, uint64_t seed) {
    static Training training;
    training_free(&training);
    training = (Training){0};
    training_start(&training, seed);
    training_choose(&training, kind);
    return &training;
}

void train_test_settle(Training *training) {
    TrainSearch search;
    while (train_search_begin(&search, training)) {
        train_search_run(&search, (Progress){0});
        train_search_finish(&search, training);
    }
}

static void follow(Training *training) {
    const TetrisEvents events = tetris_game_take_events(&training->board.game);
    training_follow(training, &events);
}

void train_test_wait(Training *training, int ms) {
    training_advance(training, ms);
    follow(training);
}

static void press_for(Training *training, TetrisKey key, int ms) {
    training_key(training, key, true);
    follow(training);
    train_test_wait(training, ms);
    training_key(training, key, false);
    follow(training);
    train_test_wait(training, 50);
}

void train_test_tap(Training *training, TetrisKey key) {
    press_for(training, key, 0);
}

void train_test_follow(Training *training) {
    assert_true(training->knows_presses);
    const FinesseWay way = training->presses;
    const TetrisBrick *falling = &training->board.game.falling;
    for (int i = 0; i < way.count; i++) {
        const FinessePress press = way.presses[i];
        if (press.key != TETRIS_DOWN)
            press_for(training, press.key, press.held ? 600 : 0);
        for (int taps = 0; press.key == TETRIS_DOWN && taps < TRAIN_ROWS; taps++)
            if (bit_place_of(falling, TRAIN_ROWS).y > press.line)
                train_test_tap(training, TETRIS_DOWN);
    }
    train_test_tap(training, TETRIS_HARD_DROP);
}
