/* Check: runs the program in every world of the lesson, a part of a frame at a time. A zeroed
 * LessonChecker is idle; karel_checker_stop releases what it holds. */
#pragma once

#include "engine/host.h"
#include "games/karel/lessons/check.h"
#include "games/karel/studio/studio.h"

typedef struct {
    LessonCheck run;
    KarelSource source; /* a compilation of its own, which typing cannot take away */
    uint64_t subject;   /* stands for the code and the lesson that it is about */
    uint32_t failed;    /* a bit for each world that they failed in */
} LessonChecker;

/* False if the program has errors. */
bool karel_checker_start(LessonChecker *check, KarelStudio *studio);
void karel_checker_stop(LessonChecker *check);

static inline bool karel_checker_is_running(const LessonChecker *check) {
    return check->run.lesson != NULL;
}

/* True when it has just finished. The studio then has the first world that failed, if any did, and
 * is set up for the same run again. An edit stops the check. */
bool karel_checker_advance(LessonChecker *check, KarelStudio *studio, Host *host);

/* A bit for each world that the code as it stands has failed in. */
uint32_t karel_checker_failures(const LessonChecker *check, const KarelStudio *studio);
