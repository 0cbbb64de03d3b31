/* Runs a program in each of a lesson's worlds, a little at a time. A LessonCheck owns its machine
 * and world, and borrows the lesson and the program. A zeroed one is idle; karel_check_stop makes
 * it so again. */
#pragma once

#include "games/karel/lessons/lesson_world.h"

typedef struct {
    const Lesson *lesson; /* NULL while idle */
    const Program *program;
    uint64_t seed;
    int world;             /* the one being run; the lesson's count of worlds at the end */
    uint32_t met;          /* a bit for each world that has passed */
    int first_failure;     /* or -1 */
    int draws;             /* of this world so far; a random one is drawn from many seeds */
    uint64_t failing_seed; /* of that failure */
    int64_t max_steps;
    Machine *machine;
    ReadyWorld ready;
} LessonCheck;

void karel_check_start(LessonCheck *check, const Lesson *lesson, const Program *program,
                       uint64_t seed);

/* Runs about that many steps, or to the end of a world. True once every world is done. */
bool karel_check_advance(LessonCheck *check, int64_t steps);

void karel_check_stop(LessonCheck *check);
