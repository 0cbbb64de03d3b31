/* A brick's life: dealt, moved, frozen and scored. */
#include "games/tetris/rules/game.h"

#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

static const TetrisRuleSet *const RULE_SETS[TETRIS_MODE_COUNT] = {[TETRIS_CLASSIC] = &TETRIS_CLASSIC_RULES};

static void restart_fall(TetrisGame *game) { game->fall_due = game->time_ms + game->rules->row_ms(game); }

static const TetrisBrickVtable *deal(TetrisGame *game) {
    const TetrisBrickVtable *given = tetris_brick_kind(game->setup.bricks[game->given_dealt]);
    if (!given) return game->rules->deal(game);
    game->given_dealt++;
    return given;
}

static void spawn_next(TetrisGame *game) {
    game->falling = game->rules->spawn(game, game->queue[0]);
    for (int i = 1; i < TETRIS_QUEUE_LENGTH; i++) game->queue[i - 1] = game->queue[i];
    game->queue[TETRIS_QUEUE_LENGTH - 1] = deal(game);
    restart_fall(game);
    if (!tetris_well_fits(&game->well, &game->falling)) tetris_move_end_game(game);
}

static void freeze(TetrisGame *game) {
    const TetrisClear clear = tetris_well_freeze(&game->well, &game->falling);
    game->score += game->rules->points(game, &clear);
    game->rows_cleared += clear.count;
    game->bricks_frozen++;
    game->events.happened |= TETRIS_FROZE;
    if (clear.count > 0) game->events.clear = clear;
    if (game->rules->overflows(game)) tetris_move_end_game(game);
    else spawn_next(game);
}

void tetris_game_start(TetrisGame *game, const TetrisSetup *setup) {
    const TetrisRuleSet *rules = RULE_SETS[setup->mode];
    *game = (TetrisGame){
        .setup = *setup,
        .rules = rules,
        .random = random_seeded(setup->seed),
        .well = setup->well,
        .speed = rules->first_speed(setup),
    };
    for (int i = 0; i < TETRIS_QUEUE_LENGTH; i++) game->queue[i] = deal(game);
    spawn_next(game);
}

TetrisBrick tetris_game_ghost(const TetrisGame *game) { return tetris_well_landing(&game->well, &game->falling); }

TetrisEvents tetris_game_take_events(TetrisGame *game) {
    const TetrisEvents events = game->events;
    game->events = (TetrisEvents){0};
    return events;
}

bool tetris_can_move(const TetrisGame *game, int cols, int rows) {
    const TetrisBrick moved = tetris_brick_moved(game->falling, cols, rows);
    return tetris_well_fits(&game->well, &moved);
}

void tetris_move_sideways(TetrisGame *game, int direction) {
    if (!tetris_can_move(game, direction, 0)) return;
    game->falling = tetris_brick_moved(game->falling, direction, 0);
    game->events.happened |= TETRIS_MOVED;
}

/* Each way down restarts the wait for gravity, so a brick that lands always has a whole step in which to slide. */
static bool descend(TetrisGame *game, TetrisBrick lower, unsigned event) {
    if (!tetris_can_move(game, 0, 1)) return false;
    game->falling = lower;
    game->events.happened |= event;
    restart_fall(game);
    return true;
}

void tetris_move_down(TetrisGame *game) { descend(game, tetris_brick_moved(game->falling, 0, 1), TETRIS_LOWERED); }

void tetris_move_sonic_drop(TetrisGame *game) { descend(game, tetris_game_ghost(game), TETRIS_SONIC_DROPPED); }

bool tetris_move_fall(TetrisGame *game) {
    if (descend(game, tetris_brick_moved(game->falling, 0, 1), 0)) return false;
    freeze(game);
    return true;
}

void tetris_move_hard_drop(TetrisGame *game) {
    game->falling = tetris_game_ghost(game);
    game->events.happened |= TETRIS_HARD_DROPPED;
    freeze(game);
}

void tetris_move_turn(TetrisGame *game, TetrisTurn turn) {
    TetrisBrick turned;
    if (!game->rules->turn(game, turn, &turned)) return;
    game->falling = turned;
    game->events.happened |= TETRIS_TURNED;
}

void tetris_move_faster(TetrisGame *game) {
    if (game->speed == TETRIS_MAX_SPEED) return;
    game->speed++;
    game->fall_due = MIN(game->fall_due, game->time_ms + game->rules->row_ms(game));
    game->events.happened |= TETRIS_SPED_UP;
}

void tetris_move_end_game(TetrisGame *game) {
    game->over = true;
    game->events.happened |= TETRIS_ENDED;
}
