#include "base/random.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/lessons/lesson.h"
#include "games/karel/samples.h"

#define WALK "Title: Walk\nTask: Go east.\n"
#define START "Dimension: (2, 1)\nKarel: (1, 1) east\n"
#define GOAL "Dimension: (2, 1)\nKarel: (2, 1) east\n"

static void put(const char *folder, const char *file, const char *text) {
    scratch_file(keep_until_exit(string_printf("%s/%s", folder, file)), text);
}

static void put_lesson(const char *folder) {
    put(folder, "lesson.txt", WALK);
    put(folder, "worlds/a.w", START);
    put(folder, "worlds/a_end.w", GOAL);
}

static Course opened(const char *folder) {
    Course course = {0};
    Error error;
    assert_ok(karel_course_open(&course, scratch_path(folder), &error), &error);
    return course;
}

static void assert_refused(const char *folder, const char *part) {
    Course course = {0};
    Error error;
    char text[ERROR_TEXT_SIZE];
    assert_false(karel_course_open(&course, scratch_path(folder), &error));
    assert_contains(error_format(&error, text, sizeof text), part);
    karel_course_free(&course);
}

static void a_lesson_is_read_as_windows_writes_it(void **state) {
    put("07-my-walk", "Lesson.TXT",
        "\xEF\xBB\xBFtitle : Walk\r\n\r\nTASK:\r\nGo east.\r\n  Note: mind the wall.\r\n\r\nThen "
        "stop.\r\nHint:\r\n");
    put("07-my-walk", "Worlds/10-far.W", START);
    put("07-my-walk", "Worlds/10-Far_End.w", GOAL);
    put("07-my-walk", "Worlds/2-very_near.w", START);
    put("07-my-walk", "Worlds/2-very_near_end.w", GOAL);
    put("07-my-walk", "Starter/walk.py", "move()\r\n");
    put("07-my-walk", "Starter/walk.pyc", "\x01");
    Course course = opened("07-my-walk/");
    const Lesson *lesson = course.items;
    assert_int_equal(course.count, 1);
    assert_string_equal(lesson->id, "my-walk/Walk");
    assert_string_equal(lesson->task, "Go east. Note: mind the wall.\nThen stop.");
    assert_null(lesson->hint);
    assert_int_equal(lesson->world_count, 2);
    assert_string_equal(karel_lesson_world_label(lesson, 0).text, "very near");
    assert_string_equal(lesson->worlds[1].goal, GOAL);
    assert_string_equal(lesson->starter[LANGUAGE_PYTHON].text, "move()\n");
    assert_null(lesson->starter[LANGUAGE_JAVA].text);
    karel_course_free(&course);
}

static void a_course_is_its_lessons_in_counting_order(void **state) {
    put_lesson("course/10-last");
    put_lesson("course/9-first");
    put("course", "handouts/week1.txt", "Not a lesson");
    put("course", "README.txt", "Nor is this");
    Course course = opened("course");
    assert_int_equal(course.count, 2);
    assert_string_equal(course.items[0].id, "first/Walk");
    assert_contains(course.items[0].starter[LANGUAGE_JAVA].text, "public void run()");
    assert_contains(course.items[0].starter[LANGUAGE_PYTHON].text, "def main():");
    karel_course_free(&course);
    put_lesson("course/11-last");
    assert_refused("course", "11-last: another lesson has the same name and title");
}

static void a_solution_makes_a_missing_goal(void **state) {
    put("solved", "lesson.txt", WALK);
    put("solved", "worlds/a.w", START);
    assert_refused("solved", "lacks worlds/a_end.w");
    put("solved", "solution/Walk.java", karel_sample_text("Walk", "move(); putBeeper();"));
    Course course = opened("solved");
    assert_contains(course.items[0].worlds[0].goal, "Beeper: (2, 1) 1\nKarel: (2, 1) east\n");
    karel_course_free(&course);
    put("solved", "solution/Walk.java", karel_sample_text("Walk", "while (true) {}"));
    assert_refused("solved",
                   "solved/solution/Walk.java:4:1: the solution fails in the world \"a\"");
    put("solved", "solution/Walk.java", karel_sample_text("Walk", "mvoe();"));
    assert_refused("solved", "solved/solution/Walk.java:4:1: ");
}

static void a_fault_is_named_with_its_file_and_line(void **state) {
    const char *const cases[][3] = {
        {"lesson.txt", "\nWalk", "lesson.txt:2:1: expected \"Title:\""},
        {"lesson.txt", "Title:\nTask: Go.", "with a Title and a Task"},
        {"lesson.txt", WALK "Task: Go west.", "lesson.txt:3:1: there is already a Task"},
        {"lesson.txt", "Title: Walk\n\nGo east.", "lesson.txt:3:1: the title is too long"},
        {"worlds/a.w", START "Beeper: (3, 1)", "worlds/a.w:3:9: the beeper at (3, 1) is outside"},
        {"worlds/a_end.w", "Dimension: (3, 1)",
         "worlds/a_end.w: this goal is 3 x 1, but its world is 2 x 1"},
        {"worlds/b_end.w", GOAL, "lacks worlds/b.w"},
        {"starter/Two.java", "", "starter/Two.java: there can be only one Java program here"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Label folder = format_label("faulty%d", i);
        put_lesson(folder.text);
        put(folder.text, "starter/One.java", "");
        put(folder.text, cases[i][0], cases[i][1]);
        assert_refused(folder.text, cases[i][2]);
    }
    put_lesson("crowded");
    for (int i = 0; i < LESSON_MAX_WORLDS; i++)
        put("crowded", format_label("worlds/%d.w", i).text, START);
    assert_refused("crowded", "at most 12 worlds");
    assert_refused("crowded/worlds", "there is no lesson.txt");
    assert_refused("nowhere", "nowhere: ");
}

static void code_in_a_text_is_spelt_for_the_reader(void **state) {
    const char *text = "Use `frontIsClear()` and `paintCorner(DARK_GRAY)` in McDonald`s.";
    assert_string_equal(keep_until_exit(karel_lesson_wording(text, LANGUAGE_JAVA)),
                        "Use frontIsClear() and paintCorner(DARK_GRAY) in McDonald`s.");
    assert_string_equal(keep_until_exit(karel_lesson_wording(text, LANGUAGE_PYTHON)),
                        "Use front_is_clear() and paint_corner(DARK_GRAY) in McDonald`s.");
}

static void any_description_is_read_or_refused_with_a_line(void **state) {
    const char *const pieces[] = {"Title:", "Task: ", "hint :", "\n", "\r\n",     ":",
                                  " ",      "`",      "aB",     "é",  "\xC2\xA0", "%n"};
    Random random = random_seeded(1);
    for (int round = 0; round < 2000; round++) {
        Buffer text = {0};
        buffer_add(&text, "Task:");
        for (int i = 0; i < 12; i++)
            buffer_add(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        Lesson lesson = karel_lesson_begin("any");
        Error error;
        if (!karel_lesson_add(&lesson, LESSON_FILE, text.chars, text.length, &error))
            assert_true(error.line > 0);
        char *worded = karel_lesson_wording(lesson.task ? lesson.task : "", LANGUAGE_PYTHON);
        assert_true(utf8_valid(worded, strlen(worded)));
        free(worded);
        karel_lesson_free(&lesson);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_is_read_as_windows_writes_it),
        cmocka_unit_test(a_course_is_its_lessons_in_counting_order),
        cmocka_unit_test(a_solution_makes_a_missing_goal),
        cmocka_unit_test(a_fault_is_named_with_its_file_and_line),
        cmocka_unit_test(any_description_is_read_or_refused_with_a_line),
        cmocka_unit_test(code_in_a_text_is_spelt_for_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
