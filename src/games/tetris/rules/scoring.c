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

TetrisPlacement tetris_placement_make(TetrisChain *chain, int rows, TetrisSpin spin,
                                      bool perfect_clear) {
    if (rows == 0) {
        chain->clears_in_a_row = 0;
        return (TetrisPlacement){.spin = spin};
    }
    const bool hard = rows == BRICK_SEGMENTS || spin != TETRIS_NO_SPIN;
    const TetrisPlacement placement = {.rows = rows,
                                       .spin = spin,
                                       .back_to_back = hard && chain->back_to_back,
                                       .perfect_clear = perfect_clear,
                                       .combo = chain->clears_in_a_row};
    *chain = (TetrisChain){.clears_in_a_row = chain->clears_in_a_row + 1, .back_to_back = hard};
    return placement;
}

int64_t tetris_placement_points(const TetrisPlacement *placement) {
    const int base = POINTS[placement->spin][placement->rows];
    const bool best = placement->back_to_back && placement->rows == BRICK_SEGMENTS;
    const int perfect_clear = !placement->perfect_clear ? 0
                              : best                    ? PERFECT_CLEAR_BACK_TO_BACK_POINTS
                                                        : PERFECT_CLEAR_POINTS[placement->rows];
    return base + (placement->back_to_back ? base / 2 : 0) + perfect_clear +
           (int64_t)COMBO_POINTS * placement->combo;
}

int tetris_placement_attack(const TetrisPlacement *placement) {
    const int base =
        placement->spin == TETRIS_FULL_SPIN ? 2 * placement->rows : PLAIN_ATTACK[placement->rows];
    return base + placement->back_to_back + (placement->perfect_clear ? PERFECT_CLEAR_ATTACK : 0) +
           COMBO_ATTACK[MIN(placement->combo, COUNT_OF(COMBO_ATTACK) - 1)];
}

Label tetris_placement_name(const TetrisPlacement *placement) {
    static const char *const PLAIN[BRICK_SEGMENTS + 1] = {"", "Single", "Double", "Triple",
                                                          "Four rows"};
    static const char *const SPUN[BRICK_SEGMENTS + 1] = {"", " single", " double", " triple", ""};
    if (placement->spin == TETRIS_NO_SPIN)
        return format_label("%s", PLAIN[placement->rows]);
    return format_label("%sT-spin%s", placement->spin == TETRIS_MINI_SPIN ? "Mini " : "",
                        SPUN[placement->rows]);
}
