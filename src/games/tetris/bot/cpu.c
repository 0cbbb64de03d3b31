#include "games/tetris/bot/cpu.h"

#include "games/tetris/rules/rule_set.h"

/* Steering takes about this many taps. */
enum { USUAL_TAPS = 3 };

typedef struct {
    int think_ms; /* before a brick's first key */
    int tap_ms;   /* between keys */
    BotStyle style;
} Strength;

static const Strength STRENGTHS[TETRIS_STRENGTHS] = {
    {.think_ms = 1100, .tap_ms = 380, .style = {.depth = 1, .beam = 1, .noise = 13000}},
    {.think_ms = 750,
     .tap_ms = 220,
     .style = {.depth = 1, .beam = 1, .attacks = true, .noise = 700}},
    {.think_ms = 450,
     .tap_ms = 140,
     .style = {.depth = 2, .beam = 6, .attacks = true, .noise = 300}},
    {.think_ms = 280,
     .tap_ms = 85,
     .style = {.depth = 3, .beam = 10, .holds = true, .attacks = true}},
    {.think_ms = 150,
     .tap_ms = 50,
     .style = {.depth = 5, .beam = BOT_WIDEST_BEAM, .holds = true, .attacks = true}},
};

/* Turns come at fixed times from the brick's appearance. After a hold there is no more to think
 * about. */
static int32_t ms_since_first_turn(const TetrisGame *game, int strength) {
    const int wait =
        game->fall_state.swapped ? STRENGTHS[strength].tap_ms : STRENGTHS[strength].think_ms;
    return game->time_ms - game->fall_state.began_ms - wait;
}

int32_t tetris_cpu_next_turn(const TetrisGame *game, int strength) {
    const int32_t since = ms_since_first_turn(game, strength);
    const int32_t tap_ms = STRENGTHS[strength].tap_ms;
    return since < 0 ? -since : tap_ms - since % tap_ms;
}

/* A brick that would land before it has been steered is played along the top of the stack. */
static unsigned reach_flags(const TetrisGame *game, int strength) {
    const int64_t steering_ms =
        STRENGTHS[strength].think_ms + USUAL_TAPS * STRENGTHS[strength].tap_ms;
    const int64_t rows_fallen = steering_ms * TETRIS_US_PER_MS / game->rules->row_us(game);
    const int free_rows = MAX(tetris_well_top(&game->well), BRICK_SEGMENTS);
    return rows_fallen > free_rows ? REACH_INSTANT_GRAVITY : REACH_DROPS;
}

static BotChoice planned_choice(TetrisCpu *cpu, const TetrisGame *game, int strength,
                                unsigned flags) {
    const bool same_brick =
        cpu->brick == game->bricks_frozen && cpu->swapped == game->fall_state.swapped;
    if (!cpu->planned || !same_brick) {
        const TetrisBrick spawned = tetris_game_spawn(game, game->falling.vtable);
        const BitPlace start = bit_place_of(&spawned, game->well.rows);
        *cpu = (TetrisCpu){.planned = true,
                           .swapped = game->fall_state.swapped,
                           .brick = game->bricks_frozen,
                           .choice = bot_choose(game, &STRENGTHS[strength].style, start, flags)};
    }
    return cpu->choice;
}

/* The place is chosen once for each brick, but the way there is found anew for each key, since
 * gravity moves the brick in between. */
static TetrisKey choose_key(TetrisCpu *cpu, const TetrisGame *game, int strength, unsigned flags) {
    const BotChoice choice = planned_choice(cpu, game, strength, flags);
    if (choice.hold)
        return TETRIS_HOLD;
    BitWell bits;
    Reach reach;
    const BitBrick brick = bit_brick_make(game->falling.vtable, game->rules->turning);
    bit_well_read(&bits, &game->well);
    const BitPlace now = bot_falling_place(game);
    reach_explore(&reach, &bits, &brick, now, flags);
    int step = reach_find(&reach, &brick, choice.place);
    if (step < 0) { /* gravity has taken the brick past the way there */
        const BotStyle hasty = {
            .depth = 1, .beam = 1, .attacks = STRENGTHS[strength].style.attacks};
        step = reach_find(&reach, &brick, bot_choose(game, &hasty, now, flags).place);
    }
    return reach_first_key(&reach, MAX(step, 0));
}

static void tap(TetrisRecord *record, int player, TetrisKey key) {
    tetris_record_input(record, player, key, true);
    tetris_record_input(record, player, key, false);
}

void tetris_cpu_act(TetrisCpu *cpu, TetrisRecord *record, int player, int strength) {
    const TetrisGame *game = &record->match.games[player];
    const int32_t since = ms_since_first_turn(game, strength);
    if (game->over || since < 0 || since % STRENGTHS[strength].tap_ms != 0)
        return;
    const unsigned flags = reach_flags(game, strength);
    if ((flags & REACH_INSTANT_GRAVITY) && !game->fall_state.resting)
        tap(record, player, TETRIS_SONIC_DROP);
    tap(record, player, choose_key(cpu, game, strength, flags));
}

void tetris_cpu_advance(TetrisCpu *cpu, TetrisRecord *record, int player, int strength,
                        int32_t ms) {
    TetrisMatch *match = &record->match;
    const TetrisGame *game = &match->games[player];
    while (ms > 0 && !tetris_match_is_over(match)) {
        const int32_t turn = tetris_cpu_next_turn(game, strength);
        const int32_t change = tetris_match_next_change(match);
        const int32_t step = MIN(ms, MIN(turn, change));
        tetris_match_advance(match, step);
        ms -= step;
        tetris_cpu_act(cpu, record, player, strength);
    }
}
