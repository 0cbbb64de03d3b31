/* Turns keys and the passing of time into moves. Everything that happens by itself has a moment at
 * which it is due, and the clock jumps from one such moment to the next: that is why the size of
 * its steps cannot matter. */
#include "games/tetris/rules/modes.h"
#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

/* How long a hard drop is refused after... */
enum {
    AFTER_DROP_MS = 40,    /* ...the last one: the key bounced on its way down */
    AFTER_RELEASE_MS = 15, /* ...its key came up: it bounced on its way up */
    AFTER_FREEZE_MS = 120, /* ...a brick froze by itself: the drop was meant for that brick */
};

static int param_of(const TetrisGame *game, TetrisParamId param) {
    return game->controls.handling.params[param];
}

int32_t tetris_first_repeat(const TetrisGame *game) {
    return game->time_ms + MAX(param_of(game, TETRIS_REPEAT_DELAY), 1);
}

/* Repeats fall on a fixed grid from the first. The clock skips those that could move nothing, so
 * `due` may lie several intervals back. */
bool tetris_take_repeat(const TetrisGame *game, int32_t *due) {
    const int32_t late = game->time_ms - *due;
    const int32_t interval = MAX(param_of(game, TETRIS_REPEAT_INTERVAL), 1);
    if (late < 0)
        return false;
    *due += (late / interval + 1) * interval;
    return late % interval == 0;
}

static void hold_off_drop(TetrisGame *game, int32_t ms) {
    game->controls.drop_ready = MAX(game->controls.drop_ready, game->time_ms + ms);
}

static void set_direction(TetrisGame *game, int direction) {
    game->controls.direction = direction;
    game->controls.sliding = false;
    game->controls.shift_due = tetris_first_repeat(game);
}

static void press_sideways(TetrisGame *game, int direction) {
    set_direction(game, direction);
    if (game->rules->sideways)
        game->rules->sideways(game, false);
    else
        tetris_move_sideways(game, direction, 1);
}

/* The opposite key takes over if it is still down. */
static void release_sideways(TetrisGame *game, int direction, TetrisKey opposite) {
    if (game->controls.direction == direction)
        set_direction(game, game->controls.held[opposite] ? -direction : 0);
}

static void press_hard_drop(TetrisGame *game) {
    if (game->time_ms < game->controls.drop_ready)
        return;
    tetris_move_down(game, TETRIS_HARD_DROPPED, TETRIS_ALL_THE_WAY);
    game->events.happened |= TETRIS_HARD_DROPPED;
    tetris_move_freeze(game);
    hold_off_drop(game, AFTER_DROP_MS);
}

static void press(TetrisGame *game, TetrisKey key) {
    switch (key) {
    case TETRIS_LEFT: press_sideways(game, -1); break;
    case TETRIS_RIGHT: press_sideways(game, 1); break;
    case TETRIS_DOWN: game->rules->down(game, true); break;
    case TETRIS_TURN: tetris_move_turn(game, TETRIS_CLOCKWISE); break;
    case TETRIS_TURN_BACK: tetris_move_turn(game, TETRIS_ANTICLOCKWISE); break;
    case TETRIS_TURN_HALF: tetris_move_turn(game, TETRIS_HALF_TURN); break;
    case TETRIS_HARD_DROP: press_hard_drop(game); break;
    case TETRIS_SONIC_DROP: tetris_move_down(game, TETRIS_SONIC_DROPPED, TETRIS_ALL_THE_WAY); break;
    case TETRIS_FASTER: tetris_move_faster(game); break;
    case TETRIS_HOLD: tetris_move_hold(game); break;
    case TETRIS_KEY_COUNT: break;
    }
}

static void release(TetrisGame *game, TetrisKey key) {
    if (key == TETRIS_LEFT)
        release_sideways(game, -1, TETRIS_RIGHT);
    if (key == TETRIS_RIGHT)
        release_sideways(game, 1, TETRIS_LEFT);
    if (key == TETRIS_DOWN)
        game->rules->down(game, false);
    if (key == TETRIS_HARD_DROP)
        hold_off_drop(game, AFTER_RELEASE_MS);
}

/* Keys that are set to act instantly do so after whatever has moved the brick. A slide can
 * open a way down and a drop a way sideways, so they take turns until neither moves it. */
static void follow_instant_keys(TetrisGame *game) {
    const TetrisControls *controls = &game->controls;
    const bool sinking = game->rules->soft_drops && controls->held[TETRIS_DOWN] &&
                         param_of(game, TETRIS_SOFT_DROP) == 0;
    bool moved = !game->over;
    while (moved) {
        const bool slid = controls->sliding &&
                          tetris_move_sideways(game, controls->direction, TETRIS_ALL_THE_WAY);
        const bool sank = sinking && tetris_move_down(game, TETRIS_LOWERED, TETRIS_ALL_THE_WAY);
        moved = slid || sank;
    }
}

bool tetris_game_has_key(const TetrisGame *game, TetrisKey key) {
    return game->rules->keys & (1U << key);
}

bool tetris_game_input(TetrisGame *game, TetrisKey key, bool pressed) {
    if (game->over || !tetris_game_has_key(game, key) || game->controls.held[key] == pressed)
        return false;
    game->controls.held[key] = pressed;
    if (pressed)
        press(game, key);
    else
        release(game, key);
    follow_instant_keys(game);
    return true;
}

bool tetris_game_press_early(TetrisGame *game, TetrisKey key) {
    TetrisControls *controls = &game->controls;
    if (game->over || (key != TETRIS_LEFT && key != TETRIS_RIGHT) || controls->held[key])
        return false;
    controls->held[key] = true;
    set_direction(game, key == TETRIS_LEFT ? -1 : 1);
    if (game->rules->sideways) {
        game->rules->sideways(game, true);
        return true;
    }
    const int interval = param_of(game, TETRIS_REPEAT_INTERVAL);
    controls->sliding = interval == 0;
    controls->shift_due = game->time_ms + interval;
    tetris_move_sideways(game, controls->direction, 1);
    follow_instant_keys(game);
    return true;
}

bool tetris_game_adjust(TetrisGame *game, TetrisParamId param, int value) {
    if (game->over || param_of(game, param) == value)
        return false;
    game->controls.handling.params[param] = value;
    set_direction(game, game->controls.direction);
    follow_instant_keys(game);
    return true;
}

static bool is_repeating(const TetrisGame *game) {
    return game->controls.direction != 0 && !game->controls.sliding && !game->rules->sideways;
}

/* Repeats that would only push against something are passed over. The start of a slide never is. */
int32_t tetris_game_next_change(const TetrisGame *game) {
    const TetrisControls *controls = &game->controls;
    const int32_t falls = game->rules->fall_due(game);
    const int32_t limit = tetris_mode_limit_ms(game);
    int32_t due = MIN(falls, limit);
    const bool slides = param_of(game, TETRIS_REPEAT_INTERVAL) == 0;
    if (is_repeating(game) && (slides || tetris_can_move(game, controls->direction, 0)))
        due = MIN(due, controls->shift_due);
    return MAX(due - game->time_ms, 1);
}

/* The player's repeats come before gravity, so a slide that is due as the brick would freeze still
 * counts. */
static void do_what_is_due(TetrisGame *game) {
    TetrisControls *controls = &game->controls;
    if (is_repeating(game) && tetris_take_repeat(game, &controls->shift_due)) {
        controls->sliding = param_of(game, TETRIS_REPEAT_INTERVAL) == 0;
        tetris_move_sideways(game, controls->direction, controls->sliding ? TETRIS_ALL_THE_WAY : 1);
    }
    if (game->rules->fall(game)) {
        tetris_move_freeze(game);
        hold_off_drop(game, AFTER_FREEZE_MS);
    }
    follow_instant_keys(game);
    if (!game->over && game->time_ms == tetris_mode_limit_ms(game))
        tetris_move_end_game(game, game->setup.options.mode == TETRIS_ULTRA);
}

void tetris_game_advance(TetrisGame *game, int32_t ms) {
    const int32_t until = game->time_ms + CLAMP(ms, 0, TETRIS_MAX_MS - game->time_ms);
    while (!game->over && game->time_ms < until) {
        const int32_t due = game->time_ms + tetris_game_next_change(game);
        game->time_ms = MIN(due, until);
        do_what_is_due(game);
    }
}
