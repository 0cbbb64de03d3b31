/* Turns keys and the passing of time into moves. Everything that happens by itself has a moment at which it is due,
 * and the clock jumps from one such moment to the next: that is why the size of its steps cannot matter. */
#include "games/tetris/rules/moves.h"

/* How long a hard drop is refused after... */
enum {
    AFTER_DROP_MS = 40,    /* ...the last one: the key bounced on its way down */
    AFTER_RELEASE_MS = 15, /* ...its key came up: it bounced on its way up */
    AFTER_FREEZE_MS = 120, /* ...a brick froze by itself: the drop was meant for that brick */
};

static int32_t first_repeat(const TetrisGame *game) { return game->time_ms + game->setup.repeat.delay_ms; }

static void hold_off_drop(TetrisGame *game, int32_t ms) {
    game->controls.drop_ready = MAX(game->controls.drop_ready, game->time_ms + ms);
}

/* A Down key that is still held waits anew, so that it does not rush the next brick. */
static void greet_next_brick(TetrisGame *game, int32_t no_drop_ms) {
    game->controls.down_due = first_repeat(game);
    hold_off_drop(game, no_drop_ms);
}

static void press_sideways(TetrisGame *game, int direction) {
    game->controls.direction = direction;
    game->controls.shift_due = first_repeat(game);
    tetris_move_sideways(game, direction);
}

/* The opposite key takes over if it is still down. */
static void release_sideways(TetrisGame *game, int direction, TetrisKey opposite) {
    TetrisControls *controls = &game->controls;
    if (controls->direction != direction) return;
    controls->direction = controls->held[opposite] ? -direction : 0;
    controls->shift_due = first_repeat(game);
}

static void press_down(TetrisGame *game) {
    game->controls.down_due = first_repeat(game);
    tetris_move_down(game);
}

static void press_hard_drop(TetrisGame *game) {
    if (game->time_ms < game->controls.drop_ready) return;
    tetris_move_hard_drop(game);
    greet_next_brick(game, AFTER_DROP_MS);
}

static void press(TetrisGame *game, TetrisKey key) {
    switch (key) {
    case TETRIS_LEFT: press_sideways(game, -1); break;
    case TETRIS_RIGHT: press_sideways(game, 1); break;
    case TETRIS_DOWN: press_down(game); break;
    case TETRIS_TURN: tetris_move_turn(game, TETRIS_CLOCKWISE); break;
    case TETRIS_HARD_DROP: press_hard_drop(game); break;
    case TETRIS_SONIC_DROP: tetris_move_sonic_drop(game); break;
    case TETRIS_FASTER: tetris_move_faster(game); break;
    case TETRIS_KEY_COUNT: break;
    }
}

static void release(TetrisGame *game, TetrisKey key) {
    if (key == TETRIS_LEFT) release_sideways(game, -1, TETRIS_RIGHT);
    if (key == TETRIS_RIGHT) release_sideways(game, 1, TETRIS_LEFT);
    if (key == TETRIS_HARD_DROP) hold_off_drop(game, AFTER_RELEASE_MS);
}

bool tetris_game_input(TetrisGame *game, TetrisKey key, bool pressed) {
    if (game->over || game->controls.held[key] == pressed) return false;
    game->controls.held[key] = pressed;
    if (pressed) press(game, key);
    else release(game, key);
    return true;
}

static int32_t next_due(const TetrisGame *game, bool shifting, bool lowering) {
    int32_t due = MIN(game->fall_due, TETRIS_MAX_MS);
    if (shifting) due = MIN(due, game->controls.shift_due);
    if (lowering) due = MIN(due, game->controls.down_due);
    return due;
}

/* The player's repeats come before gravity, so a slide that is due as the brick would freeze still counts. */
static void do_what_is_due(TetrisGame *game) {
    TetrisControls *controls = &game->controls;
    if (controls->direction != 0 && controls->shift_due == game->time_ms) {
        controls->shift_due += game->setup.repeat.interval_ms;
        tetris_move_sideways(game, controls->direction);
    }
    if (controls->held[TETRIS_DOWN] && controls->down_due == game->time_ms) {
        controls->down_due += game->setup.repeat.interval_ms;
        tetris_move_down(game);
    }
    if (game->fall_due == game->time_ms && tetris_move_fall(game)) greet_next_brick(game, AFTER_FREEZE_MS);
    if (game->time_ms == TETRIS_MAX_MS) tetris_move_end_game(game);
}

void tetris_game_advance(TetrisGame *game, int32_t ms) {
    const int32_t until = game->time_ms + CLAMP(ms, 0, TETRIS_MAX_MS - game->time_ms);
    while (!game->over && game->time_ms < until) {
        const int32_t due = next_due(game, game->controls.direction != 0, game->controls.held[TETRIS_DOWN]);
        game->time_ms = MIN(due, until);
        do_what_is_due(game);
    }
}

int32_t tetris_game_next_change(const TetrisGame *game) {
    const TetrisControls *controls = &game->controls;
    const bool shifting = controls->direction != 0 && tetris_can_move(game, controls->direction, 0);
    const bool lowering = controls->held[TETRIS_DOWN] && tetris_can_move(game, 0, 1);
    return next_due(game, shifting, lowering) - game->time_ms;
}
