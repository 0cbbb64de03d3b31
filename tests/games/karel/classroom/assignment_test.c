#include "games/karel/classroom/class_files.h"

#include "base/str.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/classroom/student/hand_in.h"
#include "games/karel/classroom/student/workspace.h"
#include "games/karel/lessons/check.h"

#define WIDE(avenues) "Dimension: (" #avenues ", 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n"

static void an_editor_builds_checks_and_saves(void **state) {
    Course draft = {0};
    Error error;
    Lesson *problem = karel_assignment_add(&draft, "Beeper line", &error);
    karel_problem_set_text(&problem->task, "Lay it.\nPoints: none for speed.");
    assert_false(karel_problem_check(problem, (Progress){0}).complete);
    karel_problem_add_world(problem, "10", WIDE(5), false, &error);
    assert_int_equal(karel_problem_add_world(problem, "2", WIDE(3), false, &error), 0);
    assert_int_equal(karel_problem_add_world(problem, "../x", WIDE(3), false, &error), -1);
    karel_problem_set_program(problem, problem->solution, LANGUAGE_PYTHON, LINE_RIGHT);
    karel_problem_set_program(problem, problem->starter, LANGUAGE_PYTHON, LINE_RIGHT);
    assert_contains(karel_problem_check(problem, (Progress){0}).verdict, "starter already passes");
    karel_problem_set_program(problem, problem->starter, LANGUAGE_PYTHON, LINE_STARTER);
    assert_true(karel_problem_check(problem, (Progress){0}).sound);
    problem->points = 2.5;
    karel_assignment_add_copy(&draft, problem, &error);
    const char *folder = scratch_path("made");
    assert_ok(karel_assignment_save(&draft, folder, &error), &error);

    scratch_file("made/01-beeper-line/handout.pdf", "kept");
    assert_int_equal(karel_problem_hide_world(&draft.items[0], 0, true, &error), 1);
    karel_assignment_move(&draft, 0, 1);
    assert_ok(karel_assignment_save(&draft, folder, &error), &error);
    karel_assignment_remove(&draft, 0);
    assert_ok(karel_assignment_save(&draft, folder, &error), &error);
    assert_false(karel_assignment_save(&draft, two_problems(), &error));
    karel_course_free(&draft);

    assert_ok(karel_assignment_open(&draft, folder, &error), &error);
    assert_int_equal(draft.count, 1);
    assert_int_equal(draft.items->world_count, 1);
    assert_string_equal(draft.items->hidden.items->name, "2");
    assert_string_equal(draft.items->task, "Lay it.\nPoints: none for speed.");
    assert_string_equal(draft.items->starter[LANGUAGE_PYTHON].name, "beeper_line.py");
    assert_true(draft.items->points == 2.5);
    assert_string_equal(file_text(scratch_path("made/02-beeper-line/handout.pdf")), "kept");
    karel_course_free(&draft);
}

static bool check_passes(const Lesson *lesson, const char *text) {
    KarelSource source;
    LessonCheck check = {0};
    assert_true(
        karel_source_compile(&source, LANGUAGE_PYTHON, &(CompileRequest){"a.py", text}, NULL));
    karel_check_start(&check, lesson, source.program, 0);
    while (!karel_check_advance(&check, 1000)) {
    }
    const bool passed = check.first_failure < 0;
    karel_check_stop(&check);
    karel_source_free(&source);
    return passed;
}

static void a_package_goes_to_a_student_and_back(void **state) {
    const char *zip = scratch_path("week1.zip");
    assert_int_equal(quadrille("karel", "pack", two_problems(), "-o", zip).status, 0);
    Course course = {0};
    Error error;
    assert_ok(karel_course_open(&course, zip, &error), &error);
    assert_false(karel_lesson_first_language(course.items->solution, NULL));
    assert_int_equal(course.items->hidden.count, 0);
    assert_true(check_passes(&course.items[0], LINE_HALF));
    assert_true(
        check_passes(&course.items[1], PYTHON("    for i in range(3):\n        turn_left()\n")));
    assert_false(check_passes(&course.items[1], LINE_STARTER));

    HandIn hand_in = {0};
    ARRAY_PUSH(&hand_in, (HandInItem){.problem = &course.items[0]});
    ARRAY_PUSH(&hand_in, (HandInItem){.problem = &course.items[1]});
    karel_hand_in_put(&hand_in.items[0], LANGUAGE_PYTHON, LINE_STARTER "\n");
    karel_hand_in_put(&hand_in.items[1], LANGUAGE_JAVA, "class");
    karel_hand_in_put(&hand_in.items[1], LANGUAGE_PYTHON, TURN_RIGHT);
    assert_true(karel_hand_in_review(&hand_in, (Progress){0}));
    assert_true(hand_in.items[0].is_starter);
    assert_int_equal(hand_in.items[1].trial.passed, 1);
    Buffer out = {0};
    assert_ok(karel_hand_in_pack(&hand_in, "Ann B", &out, &error), &error);
    file_write(scratch_file("in/week1 (3).zip", ""), out.chars, out.length, NULL);
    assert_string_equal(marks_of(two_problems(), folder_of("in", "bo/line.py", LINE_RIGHT)),
                        "Ann B missing 5; bo 10 missing");
    buffer_free(&out);
    karel_hand_in_free(&hand_in);
    karel_course_free(&course);
}

static void any_courses_zip_becomes_a_folder(void **state) {
    const char *zip = zip_of("Assignment1.zip", "A1/line.py", LINE_STARTER, "A1/worlds/line.w",
                             WIDE(3), "../out.py", "", "/abs.py", "", "__MACOSX/A1/._line.py", "");
    for (int time = 0; time < 2; time++) {
        Workspace workspace;
        Error error;
        assert_ok(karel_workspace_open(zip, scratch_path("work"), &workspace, &error), &error);
        assert_string_equal(keep_until_exit(workspace.folder), scratch_path("work/Assignment1"));
        assert_int_equal(workspace.content, ZIP_OF_PROGRAMS);
        assert_int_equal(workspace.resumed, time);
        assert_string_equal(file_text(scratch_path("work/Assignment1/line.py")),
                            time ? "mine" : LINE_STARTER);
        scratch_file("work/Assignment1/line.py", "mine");
    }
    assert_false(file_exists(scratch_path("work/out.py")));
}

static const char *lesson_with(const char *entries) {
    return folder_of("line", "lesson.txt",
                     keep_until_exit(string_printf("Title: T\nTask: Do.\n%s", entries)),
                     "worlds/a.w", WIDE(3), "solution/line.py", LINE_RIGHT);
}

static void rules_cost_only_what_the_teacher_says(void **state) {
    const char *class = folder_of("styles", "a/Line.java",
                                  "import stanford.karel.*;\npublic class Line extends Karel {\n// "
                                  "Lays.\npublic void run() {\n"
                                  "putBeeper();\nfor (int i = 0; i < 2; i++) { step(); }\n}\nvoid "
                                  "step() {\nmove();\nputBeeper();\n}}",
                                  "b/line.py",
                                  PYTHON("    n = 2\n    put_beeper()\n    for i in range(n):\n    "
                                         "    move()\n        put_beeper()\n    turn_left()\n"));
    const char *lesson = lesson_with("End: anywhere\nRules: no-variables costs 1.5, comments, "
                                     "max-function-lines 2, min-functions 2 costs 2\n");
    const Outcome outcome = quadrille("karel", "class", lesson, class, "--json");
    assert_string_equal(marks_in(outcome), "a 10; b 6.5");
    assert_string_equal(json_text_at(outcome.out, "students.0.problems.0.rules"), "[]");
    assert_string_equal(json_text_at(outcome.out, "students.1.problems.0.rules.0.line"), "3");
    assert_contains(json_text_at(outcome.out, "students.1.problems.0.rules.1.message"),
                    "has 6 lines");
    assert_string_equal(json_text_at(outcome.out, "students.1.problems.0.rules.3.rule"),
                        "\"comments\"");
    assert_int_equal(quadrille("karel", "grade", lesson, class).status, 0);
}

static void grade_takes_any_of_a_worlds_goals(void **state) {
    two_problems();
    const char *worlds = scratch_path("week1/02-turn");
    const char *south =
        scratch_file("south.py", PYTHON("    for i in range(3):\n        turn_left()\n"));
    assert_int_equal(quadrille("karel", "grade", worlds, south).status, 0);
    assert_int_equal(
        quadrille("karel", "grade", worlds, scratch_file("east.py", LINE_STARTER)).status, 1);
}

static void a_reeborg_world_keeps_its_own_goal_in_a_package(void **state) {
    const char *lesson =
        folder_of("home", "lesson.txt", "Title: Home\nTask: Go.\n", "worlds/a.json",
                  "{\"rows\":1,\"cols\":3,\"robots\":[{\"x\":1,\"y\":1,\"orientation\":0}],"
                  "\"goal\":{\"position\":{\"x\":2,\"y\":1}}}");
    const char *zip = scratch_path("home.zip");
    assert_int_equal(quadrille("karel", "pack", lesson, "-o", zip).status, 0);
    const char *class = folder_of("goers", "a/home.py", "move()\n", "b/home.py", "turn_left()\n",
                                  "c/home.js", "move();\n");
    assert_string_equal(marks_of(zip, class), "a 10; b 0; c 10");
}

static void an_older_lessons_words_stay_text(void **state) {
    const char *lesson = lesson_with("Rules: be kind\n");
    Course course = {0};
    assert_true(karel_course_open(&course, lesson, NULL));
    assert_string_equal(course.items->task, "Do. Rules: be kind");
    karel_course_free(&course);
    assert_contains(quadrille("karel", "class", lesson, lesson).err,
                    "line/lesson.txt:3:1: \"be\" is not a rule");
}

static void an_autograder_holds_the_portable_build(void **state) {
    const char *zip = scratch_path("auto.zip");
    assert_contains(quadrille("karel", "pack", two_problems(), "-o", zip, "--for", "gradescope",
                              "--portable", scratch_file("text", "no"))
                        .err,
                    "neither");
    assert_int_equal(quadrille("karel", "pack", two_problems(), "-o", zip, "--for", "gradescope",
                               "--portable", scratch_file("program", "\177ELF"))
                         .status,
                     0);
    assert_string_equal(marks_of(zip, folder_of("ada", "line.py", LINE_HALF)), "ada 5 missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_editor_builds_checks_and_saves),
        cmocka_unit_test(a_package_goes_to_a_student_and_back),
        cmocka_unit_test(any_courses_zip_becomes_a_folder),
        cmocka_unit_test(rules_cost_only_what_the_teacher_says),
        cmocka_unit_test(grade_takes_any_of_a_worlds_goals),
        cmocka_unit_test(a_reeborg_world_keeps_its_own_goal_in_a_package),
        cmocka_unit_test(an_older_lessons_words_stay_text),
        cmocka_unit_test(an_autograder_holds_the_portable_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
