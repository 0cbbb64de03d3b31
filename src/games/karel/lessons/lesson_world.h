/* A lesson's world and its goals as one language reads them, ready to judge runs. Release it with
 * karel_lesson_world_free. */
#pragma once

#include "games/karel/goals/grade.h"
#include "games/karel/lessons/lesson.h"

typedef struct {
    World start;
    ARRAY(KarelGoal) goals; /* at least one; meeting any passes */
} ReadyWorld;

/* On failure `ready` is left empty. */
bool karel_lesson_world_read(const LessonWorld *world, WorldDialect dialect, ReadyWorld *ready,
                             Error *error);
void karel_lesson_world_free(ReadyWorld *ready);

/* The goal to judge a final world by: the one that it meets, or else differs least from. */
const KarelGoal *karel_nearest_goal(const ReadyWorld *ready, const World *end);

/* Whether a final world meets one of the world's goals after the first. */
bool karel_meets_other_goal(const LessonWorld *world, WorldDialect dialect, const World *end);
