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

static bool is_down_early(const TetrisGame *game, TetrisKey key) {
    return game->controls.held[key] && game->controls.handling.params[TETRIS_EARLY_TURNS] &&
           tetris_mode_is_modern(game->setup.options.mode);
}

/* Initial rotation: the brick appears already turned, if it fits so. */
static void turn_early(TetrisGame *game) {
    static const TetrisKey KEYS[] = {
        [TETRIS_CLOCKWISE] = TETRIS_TURN,
        [TETRIS_HALF_TURN] = TETRIS_TURN_HALF,
        [TETRIS_ANTICLOCKWISE] = TETRIS_TURN_BACK,
    };
    for (int turn = TETRIS_CLOCKWISE; turn <= TETRIS_ANTICLOCKWISE; turn++) {
        if (!is_down_early(game, KEYS[turn]))
            continue;
        const TetrisBrick turned =
            tetris_brick_turned_by(game->falling, game->rules->turning, (TetrisTurn)turn);
        if (tetris_well_fits(&game->well, &turned))
            game->falling = turned;
        return;
    }
}

static void spawn_brick(TetrisGame *game, const TetrisBrickVtable *kind, bool swapped) {
    game->falling = tetris_game_spawn(game, kind);
    game->fall_state =
        (TetrisFallState){.began_ms = game->time_ms, .swapped = swapped, .kick = TETRIS_NO_KICK};
    turn_early(game);
    if (game->rules->entry_delay || tetris_well_fits(&game->well, &game->falling))
        game->rules->began(game);
    else
        tetris_move_end_game(game, false);
}

static const TetrisRuleSet *rules_for(const TetrisOptions *options) {
    if (options->mode == TETRIS_CLASSIC)
        return &TETRIS_CLASSIC_RULES;
    if (options->mode == TETRIS_RETRO)
        return &TETRIS_RETRO_RULES;
    return options->revision == TETRIS_FIRST_REVISION ? &TETRIS_FIRST_MODERN_RULES
                                                      : &TETRIS_MODERN_RULES;
}

void tetris_game_start(TetrisGame *game, const TetrisSetup *setup) {
    const TetrisRuleSet *rules = rules_for(&setup->options);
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

static void swap_with_hold(TetrisGame *game, const TetrisBrickVtable *kind) {
    const TetrisBrickVtable *other = game->hold ? game->hold : take_next(game);
    game->hold = kind;
    game->events.happened |= TETRIS_HELD;
    spawn_brick(game, other, true);
}

void tetris_move_hold(TetrisGame *game) {
    if (!game->fall_state.swapped)
        swap_with_hold(game, game->falling.vtable);
}

static void count_rows(TetrisGame *game, int rows) {
    const int split_rows = tetris_mode_split_rows(&game->setup.options);
    const int split = game->rows_cleared / split_rows;
    game->rows_cleared += rows;
    if (split < TETRIS_SPLITS && game->rows_cleared / split_rows > split)
        game->split_ms[split] = game->time_ms;
}

static void tally_brick(TetrisGame *game, const TetrisPlacement *placement) {
    TetrisTally *tally = &game->tally;
    tally->attack += tetris_placement_attack(placement);
    tally->tetrises += placement->rows == BRICK_SEGMENTS;
    if (placement->rows > 0)
        tally->back_to_back = placement->back_to_back ? tally->back_to_back + 1 : 0;
    tally->drought = game->falling.vtable == &TETRIS_LONG_BRICK ? 0 : tally->drought + 1;
    tally->longest_drought = MAX(tally->longest_drought, tally->drought);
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
    if (!tetris_well_fits(&game->well, &game->falling)) {
        tetris_move_end_game(game, false);
        return;
    }
    const TetrisSpin spin = tetris_game_spin(game);
    const TetrisClear clear = tetris_well_freeze(&game->well, &game->falling);
    const bool perfect_clear = clear.count > 0 && tetris_well_top(&game->well) == game->well.rows;
    const TetrisPlacement placement =
        tetris_placement_make(&game->chain, clear.count, spin, perfect_clear);
    const int64_t score_before = game->score;
    count_rows(game, clear.count);
    game->bricks_frozen++;
    tally_brick(game, &placement);
    game->rules->reward(game, &placement);
    report(game, &clear, &placement, game->score - score_before);

    if (tetris_mode_is_won(game))
        tetris_move_end_game(game, true);
    else if (game->rules->overflows(game) || !tetris_mode_after_brick(game, &placement))
        tetris_move_end_game(game, false);
    else if (is_down_early(game, TETRIS_HOLD))
        swap_with_hold(game, take_next(game));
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
