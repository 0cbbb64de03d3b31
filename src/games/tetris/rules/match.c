#include "games/tetris/rules/match.h"

#include "games/tetris/rules/moves.h"

static void pass_garbage(TetrisGame *from, TetrisGame *to) {
    if (from->garbage.outgoing == 0)
        return;
    tetris_garbage_receive(&to->garbage, from->garbage.outgoing, to->time_ms);
    from->garbage.outgoing = 0;
    to->events.happened |= TETRIS_ATTACKED;
}

/* Two wells that overflow in the same millisecond draw. */
static void exchange(TetrisMatch *match) {
    if (match->players == 1)
        return;
    TetrisGame *first = &match->games[0];
    TetrisGame *second = &match->games[1];
    pass_garbage(first, second);
    pass_garbage(second, first);
    if (first->over != second->over)
        tetris_move_end_game(first->over ? second : first, true);
}

void tetris_match_start(TetrisMatch *match, const TetrisSetup *setup) {
    const TetrisSetup kept = *setup; /* it may lie in the game that is about to be overwritten */
    match->players = kept.options.mode == TETRIS_VERSUS ? 2 : 1;
    for (int i = 0; i < TETRIS_MAX_PLAYERS; i++)
        tetris_game_start(&match->games[i], &kept);
}

static bool apply(TetrisGame *game, TetrisInput input) {
    if (input.what >= TETRIS_KEY_COUNT)
        return tetris_game_adjust(game, (TetrisParamId)(input.what - TETRIS_KEY_COUNT),
                                  input.value);
    if (input.value == TETRIS_PRESSED_EARLY)
        return tetris_game_press_early(game, (TetrisKey)input.what);
    return tetris_game_input(game, (TetrisKey)input.what, input.value);
}

bool tetris_match_input(TetrisMatch *match, TetrisInput input) {
    if (input.player >= match->players)
        return false;
    const bool changed = apply(&match->games[input.player], input);
    exchange(match);
    return changed;
}

int32_t tetris_match_next_change(const TetrisMatch *match) {
    const int32_t first = tetris_game_next_change(&match->games[0]);
    const int32_t second = match->players > 1 ? tetris_game_next_change(&match->games[1]) : first;
    return MIN(first, second);
}

/* Both wells stop at every change in either, so garbage crosses in the millisecond it is sent. */
void tetris_match_advance(TetrisMatch *match, int32_t ms) {
    while (ms > 0 && !tetris_match_is_over(match)) {
        const int32_t next = tetris_match_next_change(match);
        const int32_t step = MIN(ms, next);
        for (int i = 0; i < match->players; i++)
            tetris_game_advance(&match->games[i], step);
        exchange(match);
        ms -= step;
    }
}

void tetris_match_forget_events(TetrisMatch *match) {
    for (int i = 0; i < match->players; i++)
        tetris_game_take_events(&match->games[i]);
}
