#include "games/karel/lessons/check.h"

void karel_check_start(LessonCheck *check, const Lesson *lesson, const Program *program,
                       uint64_t seed) {
    karel_check_stop(check);
    *check = (LessonCheck){.lesson = lesson,
                           .program = program,
                           .seed = seed,
                           .first_failure = -1,
                           .max_steps = MACHINE_DEFAULT_MAX_STEPS};
}

static void release_world(LessonCheck *check) {
    machine_free(check->machine);
    check->machine = NULL;
    karel_lesson_world_free(&check->ready);
}

void karel_check_stop(LessonCheck *check) {
    release_world(check);
    *check = (LessonCheck){0};
}

static uint64_t current_seed(const LessonCheck *check) {
    return check->seed + (uint64_t)MAX(check->draws - 1, 0);
}

static void begin_draw(LessonCheck *check) {
    machine_free(check->machine);
    check->draws++;
    check->machine =
        machine_new(check->program, &check->ready.start, current_seed(check), check->max_steps);
}

static bool begin_world(LessonCheck *check) {
    const LessonWorld *world = &check->lesson->worlds[check->world];
    const WorldDialect dialect = language_dialect(language_of_program(check->program));
    if (!karel_lesson_world_read(world, dialect, &check->ready, NULL))
        return false;
    begin_draw(check);
    return true;
}

/* A program that has reached the limit once has failed, so the other worlds need not keep the
 * student waiting as long. */
static void end_world(LessonCheck *check, Grade outcome) {
    if (outcome == GRADE_PASSED) {
        check->met |= 1U << check->world;
    } else if (check->first_failure < 0) {
        check->first_failure = check->world;
        check->failing_seed = current_seed(check);
    }
    if (outcome == GRADE_LIMIT)
        check->max_steps = GRADING_MAX_STEPS;
    release_world(check);
    check->draws = 0;
    check->world++;
}

bool karel_check_advance(LessonCheck *check, int64_t steps) {
    if (check->world == check->lesson->world_count)
        return true;
    if (!check->machine && !begin_world(check)) {
        end_world(check, GRADE_INVALID);
    } else if (machine_run(check->machine, (MachineUntil){.budget = steps}) != STOP_ENDED) {
        machine_clear_output(check->machine);
    } else if (karel_grade_draws_again(check->machine, check->draws)) {
        begin_draw(check);
    } else {
        const KarelGoal *goal = karel_nearest_goal(&check->ready, machine_world(check->machine));
        end_world(check, karel_grade_run(check->machine, goal));
    }
    return check->world == check->lesson->world_count;
}
