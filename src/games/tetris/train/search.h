/* The long work that training waits for: dealing an exercise, or judging a position. A search is a
 * plain value with copies of all that it needs, so it can run on any thread. */
#pragma once

#include "games/tetris/train/training.h"

typedef struct {
    DrillKind kind;
    int bricks; /* to deal; 0 to judge the position */
    uint64_t revision;
    Random random;
    TrainPosition position;
    TrainWay way;
    PerfectClearVerdict verdict;
} TrainSearch;

/* False if training waits for nothing. */
bool train_search_begin(TrainSearch *search, const Training *training);
void train_search_run(TrainSearch *search, Progress progress);

/* For a search that ran to its end. If training has moved on since, nothing changes. */
void train_search_finish(const TrainSearch *search, Training *training);
