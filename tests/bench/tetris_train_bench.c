/* Deals drills of every size, and judges every position that one brick dropped from above can
 * make of each step of their solutions. For each kind of drill it prints: its id, the number of
 * verdicts, the slowest verdict, the slowest deal, and the most that a hard drop costs the window's
 * own thread. Times are milliseconds of processor time. */
#include "games/tetris/bot/search.h"
#include "games/tetris/train/search.h"
#include "games/tetris/train/spin_search.h"

#include <stdio.h>
#include <time.h>

enum { DRILLS_OF_A_SIZE = 4, SANDBOX_GAMES = 8, SANDBOX_BRICKS = 10 };

typedef struct {
    int verdicts;
    double verdict_ms;
    double deal_ms;
    double drop_ms;
} Worst;

static void note(double *worst, clock_t start) {
    const double ms = (double)(clock() - start) * MS_PER_SECOND / CLOCKS_PER_SEC;
    *worst = MAX(*worst, ms);
}

static bool settle(Training *training, double *worst) {
    TrainSearch search;
    if (!train_search_begin(&search, training))
        return false;
    const clock_t start = clock();
    train_search_run(&search, (Progress){0});
    train_search_finish(&search, training);
    note(worst, start);
    return true;
}

static void place(Training *training, const TetrisBrick *brick, Worst *worst) {
    if (training->now.bricks[0] != brick->vtable->letter)
        training_follow(training, &(TetrisEvents){.happened = TETRIS_HELD});
    training->attempt.steering = 1;
    const clock_t start = clock();
    training_follow(training, &(TetrisEvents){.happened = TETRIS_FROZE, .frozen = *brick});
    note(&worst->drop_ms, start);
    worst->verdicts += settle(training, &worst->verdict_ms);
}

static void try_every_drop(Training *training, Worst *worst) {
    const BitBrick kind = spin_brick(tetris_brick_kind(training->now.bricks[0]));
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const BitShape *shape = &kind.shapes[facing];
        for (int x = 0; shape->canonical == facing && x + shape->width <= TRAIN_COLS; x++) {
            const BitPlace top = {.x = (uint8_t)x, .y = TRAIN_ROWS, .facing = (uint8_t)facing};
            const TetrisBrick above = bit_place_brick(&kind, top, TRAIN_ROWS);
            const TetrisBrick landed = tetris_well_landing(&training->now.well, &above);
            place(training, &landed, worst);
            training_undo(training);
        }
    }
}

static void print(DrillKind kind, const Worst *worst) {
    printf("%s %d %.2f %.2f %.2f\n", DRILLS[kind].id, worst->verdicts, worst->verdict_ms,
           worst->deal_ms, worst->drop_ms);
}

static void measure(Training *training, DrillKind kind) {
    Worst worst = {0};
    training_choose(training, kind);
    for (int bricks = DRILLS[kind].fewest_bricks; bricks <= DRILLS[kind].most_bricks; bricks++) {
        for (int i = 0; i < DRILLS_OF_A_SIZE; i++) {
            training_set_bricks(training, bricks);
            settle(training, &worst.deal_ms);
            const TrainWay way = training->way;
            for (int step = 0; step + 1 < way.count; step++) {
                try_every_drop(training, &worst);
                place(training, &way.bricks[step], &worst);
            }
        }
    }
    print(kind, &worst);
}

/* The sandbox asks at every height. The bot plays, so that the stacks are such as people build. */
static void measure_sandbox(Training *training) {
    Worst worst = {0};
    training_choose(training, DRILL_SANDBOX);
    for (int i = 0; i < SANDBOX_GAMES; i++) {
        training_next(training);
        settle(training, &worst.deal_ms);
        for (int step = 0; step < SANDBOX_BRICKS; step++) {
            try_every_drop(training, &worst);
            const TetrisBrick advice = bot_advise(&training->board.game);
            place(training, &advice, &worst);
        }
    }
    print(DRILL_SANDBOX, &worst);
}

int main(void) {
    static Training training;
    training_start(&training, 1);
    measure(&training, DRILL_PERFECT_CLEAR);
    measure(&training, DRILL_T_SPIN);
    measure_sandbox(&training);
    training_free(&training);
    return 0;
}
