#include "games/tetris/rules/feat.h"

enum {
    COMBO_POINTS = 50,
    EMPTIED_BACK_TO_BACK_POINTS = 3200,
    EMPTIED_ATTACK = 10,
};

/* By the number of rows. A spin can clear no more than its line here lists. */
static const int POINTS[TETRIS_SPIN_KINDS][BRICK_SEGMENTS + 1] = {
    [TETRIS_NO_SPIN] = {0, 100, 300, 500, 800},
    [TETRIS_MINI_SPIN] = {100, 200, 400},
    [TETRIS_FULL_SPIN] = {400, 800, 1200, 1600},
};
static const int EMPTIED_POINTS[BRICK_SEGMENTS + 1] = {0, 800, 1200, 1800, 2000};
static const int PLAIN_ATTACK[BRICK_SEGMENTS + 1] = {0, 0, 1, 2, 4};
static const int COMBO_ATTACK[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

TetrisFeat tetris_feat_make(TetrisChain *chain, int rows, TetrisSpin spin, bool emptied) {
    if (rows == 0) {
        chain->clears_in_a_row = 0;
        return (TetrisFeat){.spin = spin};
    }
    const bool hard = rows == BRICK_SEGMENTS || spin != TETRIS_NO_SPIN;
    const TetrisFeat feat = {.rows = rows,
                             .spin = spin,
                             .back_to_back = hard && chain->back_to_back,
                             .emptied = emptied,
                             .combo = chain->clears_in_a_row};
    *chain = (TetrisChain){.clears_in_a_row = chain->clears_in_a_row + 1, .back_to_back = hard};
    return feat;
}

int64_t tetris_feat_points(const TetrisFeat *feat) {
    const int base = POINTS[feat->spin][feat->rows];
    const bool best = feat->back_to_back && feat->rows == BRICK_SEGMENTS;
    const int emptied = !feat->emptied ? 0
                        : best         ? EMPTIED_BACK_TO_BACK_POINTS
                                       : EMPTIED_POINTS[feat->rows];
    return base + (feat->back_to_back ? base / 2 : 0) + emptied +
           (int64_t)COMBO_POINTS * feat->combo;
}

int tetris_feat_attack(const TetrisFeat *feat) {
    const int base = feat->spin == TETRIS_FULL_SPIN ? 2 * feat->rows : PLAIN_ATTACK[feat->rows];
    return base + feat->back_to_back + (feat->emptied ? EMPTIED_ATTACK : 0) +
           COMBO_ATTACK[MIN(feat->combo, COUNT_OF(COMBO_ATTACK) - 1)];
}

Label tetris_feat_name(const TetrisFeat *feat) {
    static const char *const PLAIN[BRICK_SEGMENTS + 1] = {"", "Single", "Double", "Triple",
                                                          "Four rows"};
    static const char *const SPUN[BRICK_SEGMENTS + 1] = {"", " single", " double", " triple", ""};
    if (feat->spin == TETRIS_NO_SPIN)
        return format_label("%s", PLAIN[feat->rows]);
    return format_label("%sT-spin%s", feat->spin == TETRIS_MINI_SPIN ? "Mini " : "",
                        SPUN[feat->rows]);
}
