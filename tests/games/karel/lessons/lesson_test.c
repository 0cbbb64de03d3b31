#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/languages/source.h"
#include "games/karel/lessons/check.h"
#include "support/test.h"

static Course course;

static int load_course(void **state) {
    return !karel_course_load(&course, NULL);
}

static int free_course(void **state) {
    karel_course_free(&course);
    return 0;
}

/* It must compile without even a warning. */
static LessonCheck checked(const Lesson *lesson, const char *text, Language language) {
    KarelSource source;
    Error error;
    const CompileRequest request = {.name = lesson->starter[language].name, .text = text};
    assert_ok(karel_source_compile(&source, language, &request, &error), &error);
    if (source.diagnostics.count > 0)
        fail_msg("%s: %s", request.name, source.diagnostics.items[0].message);
    LessonCheck check = {0};
    karel_check_start(&check, lesson, source.program, 0);
    while (!karel_check_advance(&check, 100))
        continue;
    karel_source_free(&source);
    return check;
}

static void there_are_24_lessons_each_with_all_its_parts(void **state) {
    const char *const named[] = {"steeple-chase",   "beeper-line", "clean-up",
                                 "double-the-pile", "fence-post",  "checkerboard",
                                 "midpoint",        "maze",        "flood-fill"};
    assert_int_equal(course.count, 24);
    for (int i = 0; i < COUNT_OF(named); i++)
        assert_non_null(karel_course_find(&course, named[i]));
    for (size_t i = 0; i < course.count; i++) {
        const Lesson *lesson = &course.items[i];
        assert_ptr_equal(karel_course_find(&course, lesson->id), lesson);
        assert_true(lesson->chapter && lesson->idea && lesson->hint && lesson->world_count >= 3);
        assert_in_range(strlen(lesson->task), 20, 140);
    }
}

static void reeborgs_lessons_are_solved_by_their_solutions_alone(void **state) {
    Course second = {0};
    Error error;
    assert_ok(karel_course_load_reeborg(&second, &error), &error);
    assert_int_equal(second.count, 10);
    for (size_t i = 0; i < second.count; i++) {
        const Lesson *lesson = &second.items[i];
        assert_null(karel_course_find(&course, lesson->id));
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            if (checked(lesson, lesson->solution[language].text, language).first_failure >= 0)
                fail_msg("%s fails", lesson->solution[language].name);
            assert_int_equal(checked(lesson, lesson->starter[language].text, language).met, 0);
        }
    }
    /* Over the tops of the hurdles is not along the path. */
    const char *leap = "turn_left(); move()\nfor i in range(3): turn_left()\n"
                       "for i in range(10): move()\nfor i in range(3): turn_left()\nmove()";
    assert_int_equal(checked(karel_course_find(&second, "five-hurdles"), leap, LANGUAGE_PYTHON).met,
                     0);
    karel_course_free(&second);
}

static void each_lesson_is_solved_in_both_languages(void **state) {
    for (size_t i = 0; i < course.count; i++) {
        const Lesson *lesson = &course.items[i];
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            const LessonCheck check = checked(lesson, lesson->solution[language].text, language);
            if (check.first_failure >= 0)
                fail_msg("%s fails in world %d", lesson->solution[language].name,
                         check.first_failure);
            assert_int_equal(check.met, (1U << lesson->world_count) - 1);
        }
    }
}

static void each_starter_fails_and_in_the_same_worlds_in_both_languages(void **state) {
    for (size_t i = 0; i < course.count; i++) {
        const Lesson *lesson = &course.items[i];
        const LessonCheck java =
            checked(lesson, lesson->starter[LANGUAGE_JAVA].text, LANGUAGE_JAVA);
        if (java.first_failure < 0)
            fail_msg("the starter of %s passes", lesson->id);
        assert_int_equal(
            java.met, checked(lesson, lesson->starter[LANGUAGE_PYTHON].text, LANGUAGE_PYTHON).met);
    }
}

static void each_world_means_the_same_in_both_languages(void **state) {
    for (size_t i = 0; i < course.count; i++) {
        for (int world = 0; world < course.items[i].world_count; world++) {
            WorldFile files[LANGUAGE_COUNT];
            for (Language language = 0; language < LANGUAGE_COUNT; language++) {
                assert_true(karel_world_read(course.items[i].worlds[world].text,
                                             language_dialect(language), &files[language], NULL));
            }
            assert_true(world_equal(&files[LANGUAGE_JAVA].world, &files[LANGUAGE_PYTHON].world));
            for (Language language = 0; language < LANGUAGE_COUNT; language++)
                world_free(&files[language].world);
        }
    }
}

#define STREET(job) "while (frontIsClear()) { " job " move(); } "
#define BACK "turnAround(); while (frontIsClear()) move(); turnRight(); "

/* Each of these passes the lesson's first world. */
static void the_awkward_worlds_catch_the_usual_slips(void **state) {
    const char *const slips[][3] = {
        {"to-the-wall", "do move(); while (frontIsClear()); putBeeper();", "one wide"},
        {"move-the-pile",
         "for (int i = 0; i < 6; i++) pickBeeper(); move(); while (beepersInBag()) putBeeper();",
         "one"},
        {"beeper-line", "putBeeper(); do { move(); putBeeper(); } while (frontIsClear());",
         "one wide"},
        {"midpoint",
         "int n = 1; " STREET(
             "n++;") "turnAround(); for (int i = 0; i <= n / 2 - n % 2; i++) move(); putBeeper();",
         "eight wide"},
        {"checkerboard",
         "int n = 0; while (true) { " STREET(
             "if (n++ % 2 == 0) putBeeper();") "if (n % 2 == 0) putBeeper(); " BACK
                                               "if (frontIsBlocked()) break; move(); turnRight(); "
                                               "}",
         "odd by odd"},
    };
    for (int i = 0; i < COUNT_OF(slips); i++) {
        const Lesson *lesson = karel_course_find(&course, slips[i][0]);
        const char *text = keep_until_exit(
            string_printf("class A extends SuperKarel { public void run() { %s } }", slips[i][1]));
        const int failure = checked(lesson, text, LANGUAGE_JAVA).first_failure;
        assert_true(failure > 0);
        assert_string_equal(karel_lesson_world_label(lesson, failure).text, slips[i][2]);
    }
}

static void starters_comments_fit_the_smallest_window(void **state) {
    for (size_t i = 0; i < course.count * LANGUAGE_COUNT; i++) {
        const LessonProgram *starter =
            &course.items[i / LANGUAGE_COUNT].starter[i % LANGUAGE_COUNT];
        for (const char *line = starter->text; *line; line += strcspn(line, "\n") + 1) {
            const size_t length = strcspn(line, "\n");
            if (length > 42 && strcspn(line, "/#") < length)
                fail_msg("%s: %.*s", starter->name, (int)length, line);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_24_lessons_each_with_all_its_parts),
        cmocka_unit_test(reeborgs_lessons_are_solved_by_their_solutions_alone),
        cmocka_unit_test(each_lesson_is_solved_in_both_languages),
        cmocka_unit_test(each_starter_fails_and_in_the_same_worlds_in_both_languages),
        cmocka_unit_test(each_world_means_the_same_in_both_languages),
        cmocka_unit_test(the_awkward_worlds_catch_the_usual_slips),
        cmocka_unit_test(starters_comments_fit_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, load_course, free_course);
}
