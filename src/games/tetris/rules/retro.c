/* The Retro rule set: the NTSC NES game, which runs on frames. In each frame that game shifts,
 * turns, and then drops. Here a press shifts or turns the brick as it arrives, which comes to the
 * same as doing so first in the coming frame, and shows sooner. */
#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

enum {
    KEYS = (1 << TETRIS_LEFT) | (1 << TETRIS_RIGHT) | (1 << TETRIS_DOWN) | (1 << TETRIS_TURN) |
           (1 << TETRIS_TURN_BACK),

    /* 60.0988 frames a second. */
    RATE_FRAMES = 600988,
    RATE_MS = 10000000,

    FIRST_WAIT_FRAMES = 96,
    SHIFT_DUE = 16,
    SHIFT_AGAIN = 10,
    FIRST_SOFT_FRAMES = 3,
    SOFT_FRAMES = 2,

    SHORTEST_ENTRY_FRAMES = 10,
    LONGEST_ENTRY_FRAMES = 18,
    ENTRY_BAND_ROWS = 4,
    CLEAR_STEPS = 5,
    CLEAR_STEP_FRAMES = 4,

    ROWS_PER_LEVEL = 10,
    LEVEL_UP_PLATEAU = 100,
    LEVEL_UP_DISCOUNT = 50,
};

/* By level; the last holds from there on. */
static const int ROW_FRAMES[] = {48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                 4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
static const int ROW_POINTS[BRICK_SEGMENTS + 1] = {0, 40, 100, 300, 1200};

/* The NES's order, and its numbers for the bricks, which bias the second draw. */
static const struct {
    const TetrisBrickVtable *kind;
    uint32_t id;
} DEAL[BRICK_KINDS] = {
    {.kind = &TETRIS_STACK_BRICK, .id = 2}, {.kind = &TETRIS_JAY_BRICK, .id = 7},
    {.kind = &TETRIS_ZEE_BRICK, .id = 8},   {.kind = &TETRIS_SQUARE_BRICK, .id = 10},
    {.kind = &TETRIS_ESS_BRICK, .id = 11},  {.kind = &TETRIS_EL_BRICK, .id = 14},
    {.kind = &TETRIS_LONG_BRICK, .id = 18},
};

/* A frame is played at the first whole millisecond that is not before it. */
static int32_t frame_ms(int32_t frame) {
    return (int32_t)(((int64_t)frame * RATE_MS + RATE_FRAMES - 1) / RATE_FRAMES);
}

static int first_speed(const TetrisOptions *options) {
    return options->choices[TETRIS_RETRO_LEVEL];
}

static int row_frames(const TetrisGame *game) {
    return ROW_FRAMES[MIN(game->speed, COUNT_OF(ROW_FRAMES) - 1)];
}

static int32_t row_us(const TetrisGame *game) {
    return frame_ms(row_frames(game) * TETRIS_US_PER_MS);
}

/* One draw of eight. If it is the eighth, or the last brick again, a second draw stands. */
static const TetrisBrickVtable *deal(TetrisGame *game) {
    const TetrisBrickVtable *last = game->retro.last_dealt;
    uint32_t drawn = random_below(&game->random, BRICK_KINDS + 1);
    if (drawn == BRICK_KINDS || DEAL[drawn].kind == last) {
        drawn = random_below(&game->random, BRICK_KINDS + 1);
        for (int i = 0; i < BRICK_KINDS; i++)
            drawn += DEAL[i].kind == last ? DEAL[i].id : 0;
    }
    game->retro.last_dealt = DEAL[drawn % BRICK_KINDS].kind;
    return game->retro.last_dealt;
}

static TetrisBrick spawn(const TetrisWell *well, const TetrisBrickVtable *kind) {
    return tetris_brick_moved(tetris_brick_as_dealt(kind, TETRIS_TURNING_RETRO), well->cols / 2, 0);
}

static void stop_soft_drop(TetrisRetroState *retro) {
    retro->soft_dropping = false;
    retro->soft_steps = 0;
}

static void began(TetrisGame *game) {
    const bool is_first = game->bricks_frozen == 0;
    stop_soft_drop(&game->retro);
    game->retro.wait_frame = is_first ? FIRST_WAIT_FRAMES : 0;
    game->retro.fall_frame = game->retro.entry_frame;
    game->entering = !is_first;
}

static void moved(TetrisGame *game, unsigned how, int rows) {
    (void)how;
    if (rows > 0)
        game->retro.fall_frame = game->retro.frame;
}

/* A blocked shift leaves the counter full, so the brick goes on as soon as there is a way. */
static void shift(TetrisGame *game, int count_after) {
    const bool shifted = tetris_move_sideways(game, game->controls.direction, 1);
    game->retro.shift_count = shifted ? count_after : SHIFT_DUE;
}

/* A press during the entry delay leaves the counter as it is, which is how players keep a charge.
 */
static void sideways(TetrisGame *game, bool early) {
    stop_soft_drop(&game->retro);
    if (early)
        game->retro.shift_count = SHIFT_DUE;
    if (game->entering || game->controls.held[TETRIS_DOWN])
        return;
    game->retro.shift_pressed = true;
    shift(game, early ? SHIFT_AGAIN : 0);
}

static void down(TetrisGame *game, bool pressed) {
    TetrisRetroState *retro = &game->retro;
    stop_soft_drop(retro);
    if (!pressed || game->entering)
        return;
    retro->wait_frame = 0;
    retro->soft_dropping = game->controls.direction == 0;
    retro->soft_frames = FIRST_SOFT_FRAMES;
}

static int32_t gravity_frame(const TetrisGame *game) {
    return MAX(game->retro.fall_frame + row_frames(game), game->retro.wait_frame + 1);
}

/* Frames in which nothing can happen are played later, in one go. */
static int32_t fall_due(const TetrisGame *game) {
    const TetrisRetroState *retro = &game->retro;
    if (game->entering)
        return frame_ms(retro->entry_frame);
    const bool counting = game->controls.direction != 0 || retro->soft_dropping;
    return frame_ms(counting ? retro->frame + 1 : MAX(gravity_frame(game), retro->frame + 1));
}

static void repeat_shift(TetrisGame *game) {
    TetrisRetroState *retro = &game->retro;
    const bool held = game->controls.direction != 0 && !game->controls.held[TETRIS_DOWN];
    if (held && !retro->shift_pressed && ++retro->shift_count >= SHIFT_DUE)
        shift(game, SHIFT_AGAIN);
    retro->shift_pressed = false;
}

/* True if a step down has failed. */
static bool play_frame(TetrisGame *game) {
    TetrisRetroState *retro = &game->retro;
    retro->frame++;
    if (game->entering) {
        game->entering = retro->frame < retro->entry_frame;
        return false;
    }
    repeat_shift(game);
    if (retro->soft_dropping && --retro->soft_frames == 0) {
        retro->soft_frames = SOFT_FRAMES;
        retro->soft_steps++;
        return !tetris_move_down(game, TETRIS_LOWERED, 1);
    }
    return retro->frame >= gravity_frame(game) && !tetris_move_down(game, TETRIS_FELL, 1);
}

static bool fall(TetrisGame *game) {
    while (frame_ms(game->retro.frame + 1) <= game->time_ms) {
        if (play_frame(game))
            return true;
    }
    return false;
}

static int level_reached(const TetrisGame *game) {
    const int start = first_speed(&game->setup.options);
    const int rows = ROWS_PER_LEVEL * start;
    const int first_up =
        MIN(rows + ROWS_PER_LEVEL, MAX(LEVEL_UP_PLATEAU, rows - LEVEL_UP_DISCOUNT));
    if (game->rows_cleared < first_up)
        return start;
    return start + 1 + (game->rows_cleared - first_up) / ROWS_PER_LEVEL;
}

/* Two frames more for each band of four rows above the bottom two. A clear is wiped in five steps,
 * on frames whose number is a multiple of four, and so takes 17 to 20 frames. */
static int entry_frames(const TetrisGame *game, int rows_cleared) {
    const int height = game->well.rows - 1 - tetris_brick_bounds(&game->falling).bottom;
    const int bands = (height + 2) / ENTRY_BAND_ROWS;
    const int entry = MIN(SHORTEST_ENTRY_FRAMES + 2 * bands, LONGEST_ENTRY_FRAMES);
    const int wipe = CLEAR_STEPS * CLEAR_STEP_FRAMES - game->retro.frame % CLEAR_STEP_FRAMES;
    return rows_cleared > 0 ? entry + wipe : entry;
}

/* A clear is paid at the level that it leads to. */
static void reward(TetrisGame *game, const TetrisPlacement *placement) {
    const int level = level_reached(game);
    if (level > game->speed)
        game->events.happened |= TETRIS_SPED_UP;
    game->speed = level;
    game->score += (int64_t)ROW_POINTS[placement->rows] * (level + 1);
    game->score += MAX(game->retro.soft_steps - 1, 0);
    game->retro.entry_frame = game->retro.frame + entry_frames(game, placement->rows);
}

/* Cells may freeze above the rim. */
static bool overflows(const TetrisGame *game) {
    (void)game;
    return false;
}

const TetrisRuleSet TETRIS_RETRO_RULES = {
    .previews = 1,
    .keys = KEYS,
    .turning = TETRIS_TURNING_RETRO,
    .entry_delay = true,
    .first_speed = first_speed,
    .row_us = row_us,
    .deal = deal,
    .spawn = spawn,
    .began = began,
    .moved = moved,
    .down = down,
    .sideways = sideways,
    .fall_due = fall_due,
    .fall = fall,
    .reward = reward,
    .overflows = overflows,
};
