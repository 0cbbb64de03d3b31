#include "games/tetris/rules/scoring.h"

enum {
    COMBO_POINTS = 50,
    PERFECT_CLEAR_BACK_TO_BACK_POINTS = 3200,
    PERFECT_CLEAR_ATTACK = 10,
};

/* By the number of rows. A spin can clear no more than its line here lists. */
static const int POINTS[TETRIS_SPIN_KINDS][BRICK_SEGMENTS + 1] = {
    [TETRIS_NO_SPIN] = {0, 100, 300, 500, 800},
    [TETRIS_MINI_SPIN] = {100, 200, 400},
    [TETRIS_FULL_SPIN] = {400, 800, 1200, 1600},
};
static const int PERFECT_CLEAR_POINTS[BRICK_SEGMENTS + 1] = {0, 800, 1200, 1800, 2000};
static const int PLAIN_ATTACK[BRICK_SEGMENTS + 1] = {0, 0, 1, 2, 4};
static const int COMBO_ATTACK[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

/* A brick that clears nothing ends a combo. Only an easy clear ends a back-to-back run. */
TetrisPlacement tetris_placement_make(TetrisChain *chain, int rows, TetrisSpin spin,
                                      bool perfect_clear) {
    if (rows == 0) {
        chain->clears_in_a_row = 0;
        return (TetrisPlacement){.spin = spin};
    }
    const bool difficult = rows == BRICK_SEGMENTS || spin != TETRIS_NO_SPIN;
    const TetrisPlacement placement = {.rows = rows,
                                       .spin = spin,
                                       .back_to_back = difficult && chain->back_to_back,
                                       .perfect_clear = perfect_clear,
                                       .combo = chain->clears_in_a_row};
    *chain =
        (TetrisChain){.clears_in_a_row = chain->clears_in_a_row + 1, .back_to_back = difficult};
    return placement;
}

static int perfect_clear_points(const TetrisPlacement *placement) {
    if (!placement->perfect_clear)
        return 0;
    if (placement->back_to_back && placement->rows == BRICK_SEGMENTS)
        return PERFECT_CLEAR_BACK_TO_BACK_POINTS;
    return PERFECT_CLEAR_POINTS[placement->rows];
}

int64_t tetris_placement_points(const TetrisPlacement *placement) {
    int64_t points = POINTS[placement->spin][placement->rows];
    if (placement->back_to_back)
        points += points / 2;
    return points + perfect_clear_points(placement) + (int64_t)COMBO_POINTS * placement->combo;
}

int tetris_placement_attack(const TetrisPlacement *placement) {
    const int rows = placement->rows;
    int attack = placement->spin == TETRIS_FULL_SPIN ? 2 * rows : PLAIN_ATTACK[rows];
    if (placement->back_to_back)
        attack++;
    if (placement->perfect_clear)
        attack += PERFECT_CLEAR_ATTACK;
    return attack + COMBO_ATTACK[MIN(placement->combo, COUNT_OF(COMBO_ATTACK) - 1)];
}

Label tetris_placement_name(const TetrisPlacement *placement) {
    static const char *const PLAIN[BRICK_SEGMENTS + 1] = {"", "Single", "Double", "Triple",
                                                          "Tetris"};
    static const char *const SPUN[BRICK_SEGMENTS + 1] = {"", " single", " double", " triple", ""};
    if (placement->spin == TETRIS_NO_SPIN)
        return format_label("%s", PLAIN[placement->rows]);
    const char *size = placement->spin == TETRIS_MINI_SPIN ? "Mini " : "";
    return format_label("%sT-spin%s", size, SPUN[placement->rows]);
}
