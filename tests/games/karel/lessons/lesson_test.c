#include "games/karel/studio/studio.h"
#include "support/test.h"

static int worlds_met(const Lesson *lesson, const LessonProgram *program) {
    KarelStudio studio = {0};
    Error error;
    assert_ok(karel_studio_open_lesson(&studio, lesson, &error), &error);
    assert_ok(karel_studio_open_program(&studio, scratch_path(program->name), program->text, &error), &error);
    assert_int_equal(studio.source.diagnostics.count, 0);
    int met = 0;
    for (int world = 0; world < lesson->world_count; world++) {
        assert_ok(karel_studio_pick_world(&studio, world, &error), &error);
        karel_studio_advance(&studio, (MachineUntil){0});
        met += karel_studio_verdict(&studio) == VERDICT_MET;
    }
    karel_studio_free(&studio);
    return met;
}

static void every_solution_meets_every_goal_and_no_starter_does(void **state) {
    LessonShelf shelf = {0};
    Error error;
    assert_ok(karel_shelf_load(&shelf, &error), &error);
    const char *const classics[] = {"steeple-chase", "beeper-line", "clean-up", "double-the-pile"};
    for (int i = 0; i < COUNT_OF(classics); i++) assert_non_null(karel_shelf_find(&shelf, classics[i]));
    for (size_t i = 0; i < shelf.count; i++) {
        const Lesson *lesson = &shelf.items[i];
        assert_true(lesson->world_count >= 3);
        assert_non_null(lesson->hint);
        assert_int_equal(worlds_met(lesson, &lesson->solution[LANGUAGE_JAVA]), lesson->world_count);
        assert_true(worlds_met(lesson, &lesson->starter[LANGUAGE_JAVA]) < lesson->world_count);
    }
    karel_shelf_free(&shelf);
}

static bool add(Lesson *lesson, const char *path, const char *text, Error *error) {
    return karel_lesson_add(lesson, path, text, strlen(text), error);
}

static void a_teachers_folder_is_read_and_what_it_lacks_is_named(void **state) {
    Lesson lesson = karel_lesson_begin("07-my-walk");
    Error error;
    assert_string_equal(lesson.id, "my-walk");
    assert_false(add(&lesson, "lesson.txt", "\nWalk", &error));
    assert_int_equal(error.line, 2);
    assert_false(karel_lesson_finish(&lesson, &error));
    assert_contains(error.message, "lesson.txt");
    assert_true(add(&lesson, "lesson.txt", "title: Walk\r\nTask: Go east.\r\n  Note: mind the wall.\r\n", &error));
    assert_string_equal(lesson.task, "Go east. Note: mind the wall.");
    assert_true(add(&lesson, "worlds/a.w", "Dimension: (2, 1)", &error));
    assert_false(karel_lesson_finish(&lesson, &error));
    assert_contains(error.message, "worlds/a_end.w");
    assert_true(add(&lesson, "worlds/a_end.w", "Dimension: (2, 1)", &error));
    assert_ok(karel_lesson_finish(&lesson, &error), &error);
    karel_lesson_free(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solution_meets_every_goal_and_no_starter_does),
        cmocka_unit_test(a_teachers_folder_is_read_and_what_it_lacks_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
