#include "games/tetris/train/search.h"

#include "games/tetris/train/clear_drill.h"
#include "games/tetris/train/spin_drill.h"

bool train_search_begin(TrainSearch *search, const Training *training) {
    if (training->verdict != VERDICT_AWAITED || training->editing)
        return false;
    const Drill *drill = &training->drills[training->kind];
    *search = (TrainSearch){
        .kind = training->kind,
        .bricks = drill->history.count == 0 ? drill->bricks : 0,
        .revision = training->revision,
        .random = training->random,
        .position = training->now,
    };
    return true;
}

void train_search_run(TrainSearch *search, Progress progress) {
    TrainPosition *position = &search->position;
    TrainWay *way = &search->way;
    const bool spins = search->kind == DRILL_T_SPIN;
    if (search->bricks > 0) {
        const bool dealt =
            spins ? spin_drill_deal(search->bricks, &search->random, progress, position, way)
                  : clear_drill_deal(search->bricks, &search->random, progress, position, way);
        search->verdict = dealt ? PERFECT_CLEAR_FOUND : PERFECT_CLEAR_STOPPED;
    } else if (spins) {
        search->verdict = spin_search(position, progress, way);
    } else if (search->kind == DRILL_PERFECT_CLEAR) {
        search->verdict = clear_drill_solve(position, progress, way);
    } else {
        search->verdict = clear_drill_solve_any(position, progress, way);
    }
}

void train_search_finish(const TrainSearch *search, Training *training) {
    static const Verdict VERDICTS[] = {
        [PERFECT_CLEAR_FOUND] = VERDICT_POSSIBLE,
        [PERFECT_CLEAR_IMPOSSIBLE] = VERDICT_IMPOSSIBLE,
        [PERFECT_CLEAR_STOPPED] = VERDICT_UNKNOWN,
    };
    if (search->revision != training->revision)
        return;
    if (search->bricks > 0) {
        training->random = search->random;
        training_push(training, &search->position);
    }
    training_set_way(training, VERDICTS[search->verdict], &search->way);
}
