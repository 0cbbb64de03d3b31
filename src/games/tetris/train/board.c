#include "games/tetris/train/board.h"

#include <string.h>

static bool is_sinking(const TetrisGame *game) {
    return game->controls.held[TETRIS_DOWN] && !game->fall_state.resting;
}

static int32_t fall_due(const TetrisGame *game) {
    return is_sinking(game) ? TETRIS_MODERN_RULES.fall_due(game) : TETRIS_MAX_MS;
}

static bool fall(TetrisGame *game) {
    if (is_sinking(game))
        TETRIS_MODERN_RULES.fall(game);
    return false;
}

/* The level stays, and with it the soft drop's speed. */
static void reward(TetrisGame *game, const TetrisPlacement *placement) {
    game->score += tetris_placement_points(placement);
}

/* The new game's clock starts at 0. A turn that is down acts again, if it does so in play. */
static void carry_controls(TetrisGame *game, TetrisControls controls, int32_t time_ms) {
    controls.shift_due = MAX(controls.shift_due - time_ms, 1);
    controls.down_due = MAX(controls.down_due - time_ms, 1);
    controls.drop_ready = MAX(controls.drop_ready - time_ms, 0);
    game->controls = controls;
    game->rules->down(game, false);
    static const TetrisKey TURNS[] = {TETRIS_TURN, TETRIS_TURN_HALF, TETRIS_TURN_BACK};
    for (int i = 0; i < COUNT_OF(TURNS) && controls.handling.params[TETRIS_EARLY_TURNS]; i++)
        if (tetris_game_input(game, TURNS[i], false))
            tetris_game_input(game, TURNS[i], true);
    tetris_game_advance(game, 1); /* so that a key which acts instantly does */
}

void train_board_load(TrainBoard *board, const TrainPosition *position) {
    TetrisGame *game = &board->game;
    const bool was_loaded = game->rules != NULL;
    const TetrisControls controls = game->controls;
    const int32_t time_ms = game->time_ms;

    TetrisOptions options = tetris_default_options(TETRIS_MARATHON);
    options.choices[TETRIS_LENGTH] = TETRIS_ENDLESS;
    TetrisSetup setup;
    tetris_setup_init(&setup, options, 0);
    setup.well = position->well;
    memcpy(setup.bricks, position->bricks, sizeof setup.bricks);
    tetris_game_start(game, &setup);

    board->rules = *game->rules;
    board->rules.fall_due = fall_due;
    board->rules.fall = fall;
    board->rules.reward = reward;
    game->rules = &board->rules;
    game->hold = tetris_brick_kind(position->hold);
    game->fall_state.swapped = position->swapped;
    if (was_loaded)
        carry_controls(game, controls, time_ms);
    tetris_game_take_events(game);
}

bool train_board_shows(const TrainBoard *board, const TrainPosition *position) {
    const TetrisGame *game = &board->game;
    return !game->over && game->falling.vtable->letter == position->bricks[0] &&
           game->hold == tetris_brick_kind(position->hold) &&
           game->fall_state.swapped == position->swapped &&
           memcmp(game->well.cells, position->well.cells, sizeof game->well.cells) == 0;
}
