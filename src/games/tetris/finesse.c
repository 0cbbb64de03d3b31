#include "games/tetris/finesse.h"

#include "games/tetris/bot/reach.h"
#include "games/tetris/rules/rule_set.h"

#include <stdlib.h>

/* A brick that falls through the whole well in less cannot be steered on its way. */
enum { REACTION_US = 200000 };

void finesse_begin(FinesseAttempt *attempt, const TetrisGame *game) {
    const TetrisBrick spawned = tetris_game_spawn(game, game->falling.vtable);
    bit_well_read(&attempt->bits, &game->well);
    attempt->start = bit_place_of(&spawned, game->well.rows);
    attempt->turning = game->rules->turning;
    attempt->steering = 0;
    attempt->instant_gravity = game->rules->row_us(game) * game->well.rows < REACTION_US;
}

void finesse_note_press(FinesseAttempt *attempt, TetrisKey key) {
    attempt->steering += key == TETRIS_LEFT || key == TETRIS_RIGHT || key == TETRIS_TURN ||
                         key == TETRIS_TURN_BACK || key == TETRIS_TURN_HALF;
}

/* The steps are linked from the last to the first. */
static void list_presses(const Reach *reach, int last, FinesseWay *way) {
    int index = 0;
    for (int step = last; step > 0; step = reach->steps[step].from)
        index++;
    way->count = MIN(index, FINESSE_MAX_PRESSES);
    way->steering = reach_steering_presses(reach, last);
    for (int step = last; step > 0; step = reach->steps[step].from) {
        const ReachStep *to = &reach->steps[step];
        const bool sideways = to->key == TETRIS_LEFT || to->key == TETRIS_RIGHT;
        const bool far = abs(to->at.x - reach->steps[to->from].at.x) > 1;
        if (--index < FINESSE_MAX_PRESSES)
            way->presses[index] = (FinessePress){
                .key = (TetrisKey)to->key, .held = sideways && far, .line = to->at.y};
    }
}

/* The easiest kind of way that leads there is the fair measure: from above, else after a sonic
 * drop, else with a tuck in mid-air. Under instant gravity it is taken to slide over the stack, if
 * that gets it there. */
bool finesse_shortest(const FinesseAttempt *attempt, const TetrisBrick *target, TetrisSpin spin,
                      FinesseWay *way) {
    static const unsigned WAYS[] = {REACH_INSTANT_GRAVITY, 0, REACH_DROPS, REACH_TUCKS};
    const BitBrick brick = bit_brick_make(target->vtable, attempt->turning);
    BitPlace place = bit_place_of(target, attempt->bits.rows);
    place.spin = (uint8_t)spin;
    for (int i = attempt->instant_gravity ? 0 : 1; i < COUNT_OF(WAYS); i++) {
        Reach reach;
        reach_explore(&reach, &attempt->bits, &brick, attempt->start, REACH_HOLDING | WAYS[i]);
        const int step = reach_find(&reach, &brick, place);
        if (step >= 0) {
            list_presses(&reach, step, way);
            return true;
        }
    }
    return false;
}

int finesse_wasted(const FinesseAttempt *attempt, const TetrisEvents *events, FinesseWay *way) {
    if (attempt->steering <= 0 ||
        !finesse_shortest(attempt, &events->frozen, events->placement.spin, way))
        return 0;
    return MAX(0, attempt->steering - way->steering);
}
