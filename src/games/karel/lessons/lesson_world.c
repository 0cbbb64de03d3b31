#include "games/karel/lessons/lesson_world.h"

#include "games/karel/formats/world_read.h"
#include "games/karel/goals/nearest.h"

static bool add_goal(ReadyWorld *ready, const char *text, WorldDialect dialect, Error *error) {
    WorldFile file;
    if (!karel_world_read(text, dialect, &file, error))
        return false;
    const KarelGoal goal = {.world = file.world, .places_karel = file.places_karel};
    ARRAY_PUSH(&ready->goals, goal);
    return true;
}

bool karel_lesson_world_read(const LessonWorld *world, WorldDialect dialect, ReadyWorld *ready,
                             Error *error) {
    *ready = (ReadyWorld){0};
    WorldFile start;
    if (!karel_world_read(world->text, dialect, &start, error))
        return false;
    ready->start = start.world;
    if (!world->goal)
        ARRAY_PUSH(&ready->goals, karel_goal_built_in(&ready->start));
    bool read = !world->goal || add_goal(ready, world->goal, dialect, error);
    for (size_t i = 0; read && i < world->other_goals.count; i++)
        read = add_goal(ready, world->other_goals.items[i], dialect, error);
    if (!read)
        karel_lesson_world_free(ready);
    return read;
}

void karel_lesson_world_free(ReadyWorld *ready) {
    world_free(&ready->start);
    for (size_t i = 0; i < ready->goals.count; i++)
        world_free(&ready->goals.items[i].world);
    ARRAY_FREE(&ready->goals);
}

const KarelGoal *karel_nearest_goal(const ReadyWorld *ready, const World *end) {
    return karel_goal_nearest(ready->goals.items, ready->goals.count, end);
}

bool karel_meets_other_goal(const LessonWorld *world, WorldDialect dialect, const World *end) {
    ReadyWorld ready;
    if (world->other_goals.count == 0 || !karel_lesson_world_read(world, dialect, &ready, NULL))
        return false;
    const bool met = karel_goal_met(karel_nearest_goal(&ready, end), end);
    karel_lesson_world_free(&ready);
    return met;
}
