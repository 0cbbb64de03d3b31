/* Steering the falling brick. */
#include "games/tetris/rules/moves.h"

#include "games/tetris/rules/rule_set.h"

bool tetris_can_move(const TetrisGame *game, int cols, int rows) {
    const TetrisBrick moved = tetris_brick_moved(game->falling, cols, rows);
    return tetris_well_fits(&game->well, &moved);
}

static bool shift(TetrisGame *game, TetrisCell step, unsigned how, int most) {
    int cells = 0;
    while (cells < most && tetris_can_move(game, (cells + 1) * step.col, (cells + 1) * step.row))
        cells++;
    if (cells == 0)
        return false;
    game->falling = tetris_brick_moved(game->falling, cells * step.col, cells * step.row);
    game->fall_state.kick = TETRIS_NO_KICK;
    game->events.happened |= how;
    game->rules->moved(game, how, cells * step.row);
    return true;
}

bool tetris_move_sideways(TetrisGame *game, int direction, int most) {
    return shift(game, (TetrisCell){direction, 0}, TETRIS_MOVED, most);
}

bool tetris_move_down(TetrisGame *game, unsigned how, int most) {
    return shift(game, (TetrisCell){0, 1}, how, most);
}

/* The turned brick is tried at each of its kicks in order, and stays at the first that fits. Which
 * one that was is kept, since it can decide what kind of spin this is. */
void tetris_move_turn(TetrisGame *game, TetrisTurn turn) {
    if (game->entering)
        return;
    const TetrisBrick *brick = &game->falling;
    const TetrisTurning turning = game->rules->turning;
    const TetrisBrick turned = tetris_brick_turned_by(*brick, turning, turn);
    const TetrisKicks tries = tetris_brick_kicks_by(brick->vtable, turning, brick->facing, turn);
    for (int i = 0; i < tries.count; i++) {
        const TetrisBrick kicked =
            tetris_brick_moved(turned, tries.kicks[i].right, -tries.kicks[i].up);
        if (!tetris_well_fits(&game->well, &kicked))
            continue;
        game->falling = kicked;
        game->fall_state.kick = i;
        game->events.happened |= TETRIS_TURNED;
        game->rules->moved(game, TETRIS_TURNED, 0);
        return;
    }
}

void tetris_move_faster(TetrisGame *game) {
    if (game->speed == TETRIS_MAX_SPEED)
        return;
    game->speed++;
    const int64_t due = (int64_t)game->time_ms * TETRIS_US_PER_MS + game->rules->row_us(game);
    game->fall_state.fall_due_us = MIN(game->fall_state.fall_due_us, due);
    game->events.happened |= TETRIS_SPED_UP;
}

TetrisBrick tetris_game_ghost(const TetrisGame *game) {
    return tetris_well_landing(&game->well, &game->falling);
}

/* Only a brick whose last change of position was a turn can spin. Walls and the floor count as
 * filled corners; the brick's subtype judges the rest. */
TetrisSpin tetris_game_spin(const TetrisGame *game) {
    const TetrisBrick *brick = &game->falling;
    if (!tetris_turning_is_srs(game->rules->turning) || game->fall_state.kick == TETRIS_NO_KICK)
        return TETRIS_NO_SPIN;
    unsigned corners = 0;
    for (int i = 0; i < BRICK_FACINGS; i++) {
        const TetrisCell corner = {brick->center.col + TETRIS_CORNERS[i].col,
                                   brick->center.row + TETRIS_CORNERS[i].row};
        if (!tetris_well_is_free(&game->well, corner))
            corners |= 1U << i;
    }
    return brick->vtable->spin(brick->facing, corners, game->fall_state.kick);
}
