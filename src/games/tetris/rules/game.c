/* A brick's life: dealt, held, frozen and scored. */
#include "games/tetris/rules/game.h"

#include "games/tetris/rules/modes.h"
#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

/* The setup's bricks come first. Their string's end is no brick's letter. */
static const TetrisBrickVtable *deal(TetrisGame *game) {
    const TetrisBrickVtable *given = tetris_brick_kind(game->setup.bricks[game->given_dealt]);
    if (!given)
        return game->rules->deal(game);
    game->given_dealt++;
    return given;
}

static const TetrisBrickVtable *take_next(TetrisGame *game) {
    const TetrisBrickVtable *kind = game->queue[0];
    for (int i = 1; i < TETRIS_QUEUE_LENGTH; i++)
        game->queue[i - 1] = game->queue[i];
    game->queue[TETRIS_QUEUE_LENGTH - 1] = deal(game);
    return kind;
}

TetrisBrick tetris_game_spawn(const TetrisGame *game, const TetrisBrickVtable *kind) {
    return game->rules->spawn(&game->well, kind);
}

static void spawn_brick(TetrisGame *game, const TetrisBrickVtable *kind, bool swapped) {
    game->falling = tetris_game_spawn(game, kind);
    game->fall_state =
        (TetrisFallState){.began_ms = game->time_ms, .swapped = swapped, .kick = TETRIS_NO_KICK};
    if (tetris_well_fits(&game->well, &game->falling))
        game->rules->began(game);
    else
        tetris_move_end_game(game, false);
}

void tetris_game_start(TetrisGame *game, const TetrisSetup *setup) {
    const TetrisRuleSet *rules =
        setup->options.mode == TETRIS_CLASSIC ? &TETRIS_CLASSIC_RULES : &TETRIS_MODERN_RULES;
    *game = (TetrisGame){
        .setup = *setup,
        .rules = rules,
        .random = random_seeded(setup->seed),
        .well = setup->well,
        .controls.handling = setup->handling,
        .speed = rules->first_speed(&setup->options),
    };
    tetris_mode_begin(game);
    for (int i = 0; i < TETRIS_QUEUE_LENGTH; i++)
        game->queue[i] = deal(game);
    spawn_brick(game, take_next(game), false);
}

void tetris_move_hold(TetrisGame *game) {
    if (game->fall_state.swapped)
        return;
    const TetrisBrickVtable *kind = game->hold ? game->hold : take_next(game);
    game->hold = game->falling.vtable;
    game->events.happened |= TETRIS_HELD;
    spawn_brick(game, kind, true);
}

static void count_rows(TetrisGame *game, int rows) {
    const int split = game->rows_cleared / TETRIS_SPLIT_ROWS;
    game->rows_cleared += rows;
    if (split < TETRIS_SPLITS && game->rows_cleared / TETRIS_SPLIT_ROWS > split)
        game->split_ms[split] = game->time_ms;
}

/* A plain brick leaves the details of an earlier clear in place, if nobody has taken them yet. */
static void report(TetrisGame *game, const TetrisClear *clear, const TetrisPlacement *placement,
                   int64_t points) {
    TetrisEvents *events = &game->events;
    events->happened |= TETRIS_FROZE;
    events->frozen = game->falling;
    if (placement->rows == 0 && placement->spin == TETRIS_NO_SPIN)
        return;
    events->clear = *clear;
    events->placement = *placement;
    events->points = points;
}

void tetris_move_freeze(TetrisGame *game) {
    const TetrisSpin spin = tetris_game_spin(game);
    const TetrisClear clear = tetris_well_freeze(&game->well, &game->falling);
    const bool perfect_clear = clear.count > 0 && tetris_well_top(&game->well) == game->well.rows;
    const TetrisPlacement placement =
        tetris_placement_make(&game->chain, clear.count, spin, perfect_clear);
    const int64_t score_before = game->score;
    count_rows(game, clear.count);
    game->bricks_frozen++;
    game->rules->reward(game, &placement);
    report(game, &clear, &placement, game->score - score_before);

    if (tetris_mode_is_won(game))
        tetris_move_end_game(game, true);
    else if (game->rules->overflows(game) || !tetris_mode_after_brick(game, &placement))
        tetris_move_end_game(game, false);
    else
        spawn_brick(game, take_next(game), false);
}

void tetris_move_end_game(TetrisGame *game, bool won) {
    game->over = true;
    game->won = won;
    game->events.happened |= TETRIS_ENDED;
}

TetrisEvents tetris_game_take_events(TetrisGame *game) {
    const TetrisEvents events = game->events;
    game->events = (TetrisEvents){0};
    return events;
}
