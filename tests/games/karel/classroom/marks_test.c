#include "games/karel/classroom/class_files.h"

#include "base/str.h"
#include "games/karel/classroom/set/assignment.h"

static Course assignment;

static void mark(Classroom *room, const char *const *handins, size_t count,
                 const ClassNotes *notes) {
    const ClassRequest request = {
        .handins = handins, .handin_count = count, .notes = notes, .max_steps = 1000};
    Error error;
    assert_ok(karel_class_collect(room, &assignment, &request, (Progress){0}, &error), &error);
    assert_false(karel_class_row_is_marked(room, 0));
    assert_true(karel_class_mark(room, (Progress){0}));
    assert_true(karel_class_row_is_marked(room, 0));
}

static void a_cell_has_its_run_and_its_like(void **state) {
    const char *class = folder_of(
        "alike", "a/line.py", PYTHON("    go()\ndef go():\n    while True:\n        move()\n"),
        "b/line.py", PYTHON("    move()\n    move()\n    move()\n"), "c/line.py", LINE_HALF);
    Classroom room;
    mark(&room, &class, 1, NULL);
    const Cell *cell = karel_class_cell(&room, 0, 0);
    assert_int_equal(cell->alike, 1);
    assert_int_equal(karel_class_cell(&room, 2, 0)->alike, 0);
    assert_int_equal(karel_class_cell(&room, 2, 0)->first_failure, 1);
    CellRun run;
    karel_cell_open(&run, &room, cell);
    karel_cell_run(&run, &room, 0, cell->first_failure, (Progress){0});
    assert_int_equal(run.outcome, GRADE_CRASHED);
    assert_string_equal(run.reason, cell->reason);
    assert_string_equal(machine_call(run.machine, machine_depth(run.machine) - 1).function, "go");
    karel_cell_run_free(&run);
    karel_class_free(&room);
}

static void the_teachers_work_outlasts_late_work(void **state) {
    const char *handins[] = {
        folder_of("first", "bo_2_1_line.py", LINE_HALF, "cy_3_2_line.py", LINE_HALF, "huh.py",
                  TURN_RIGHT),
        folder_of("second", "ada_LATE_1_3_line.py", LINE_RIGHT, "cy_LATE_3_4_line.py", LINE_RIGHT)};
    ClassNotes notes = {0};
    Classroom room;
    Error error;
    mark(&room, handins, 1, &notes);
    karel_cell_comment(&room, &notes, 0, 0, "Use a loop");
    karel_cell_set_points(&room, &notes, 0, 0, 6.5);
    karel_cell_set_points(&room, &notes, 1, 0, 7);
    FileList unplaced = karel_class_unplaced(&room);
    assert_int_equal(unplaced.count, 1);
    karel_notes_place(&notes, &room.collection.files.items[unplaced.items[0]],
                      karel_class_student(&room, 0), NULL, "turn");
    ARRAY_FREE(&unplaced);
    assert_ok(karel_notes_write(&notes, scratch_path("a.marks"), &error), &error);
    karel_notes_free(&notes);
    karel_class_free(&room);

    assert_ok(karel_notes_read(scratch_path("a.marks"), &notes, &error), &error);
    mark(&room, handins, 2, &notes);
    assert_string_equal(karel_cell_score(&room, &notes, 1, 0).comment, "Use a loop");
    assert_false(karel_cell_score(&room, &notes, 1, 0).stale);
    assert_true(karel_student_points(&room, &notes, 1) == 11.5);
    assert_true(karel_cell_score(&room, &notes, 2, 0).stale);
    karel_cell_set_points(&room, &notes, 2, 0, -1);
    assert_true(karel_student_points(&room, &notes, 2) == 10);
    karel_notes_free(&notes);
    karel_class_free(&room);
}

static bool stop(void *context, double share) {
    return false;
}

static void marking_can_be_cancelled(void **state) {
    const char *class = folder_of("cancel", "a/line.py", LINE_RIGHT);
    const ClassRequest request = {.handins = &class, .handin_count = 1};
    Classroom room;
    assert_true(karel_class_collect(&room, &assignment, &request, (Progress){0}, NULL));
    assert_false(karel_class_mark(&room, (Progress){.callback = stop}));
    assert_false(karel_class_row_is_marked(&room, 0));
    karel_class_free(&room);
}

static void a_disguised_copy_is_found_and_the_usual_answer_is_not(void **state) {
    const char *class = folder_of(
        "copies", "a/line.py", LINE_RIGHT, "b/line.py", LINE_RIGHT, "c/line.py", LINE_RIGHT,
        "d/line.py", LINE_RIGHT, "e/line.py",
        PYTHON(
            "    while not front_is_blocked():\n        lay()\n        move()\n    lay()\n"
            "def lay():\n    if no_beepers_present():\n        put_beeper()\n        put_beeper()\n"
            "        pick_beeper()\n"),
        "f/line.py",
        "from karel.stanfordkarel import *\n\ndef drop():  # mine\n  if no_beepers_present():\n"
        "    put_beeper(); put_beeper()\n    pick_beeper()\n\ndef main():\n  \"\"\"Goes.\"\"\"\n"
        "  while not (front_is_blocked()):\n    drop()\n    move()\n  drop()\n");
    Classroom room;
    mark(&room, &class, 1, NULL);
    assert_int_equal(room.similar.count, 1);
    assert_int_equal(room.similar.items[0].students[0], 4);
    assert_true(room.similar.items[0].score == 1);
    SimilarPassages passages = karel_pair_passages(&room, room.similar.items);
    assert_int_equal(passages.count, 2);
    assert_int_equal(passages.items[0].sides[0].first_line, 2);
    assert_int_equal(passages.items[0].sides[1].first_line, 8);
    assert_int_equal(passages.items[1].sides[1].last_line, 6);
    ARRAY_FREE(&passages);
    karel_class_free(&room);
}

static void reports_keep_text_and_secrets(void **state) {
    const char *class = zip_of("text.zip", "ada_101_1_line.py", LINE_HALF "# <script>\n",
                               "=sum<i>_102_2_line.py", PYTHON("    move()\n"));
    const Outcome outcome =
        quadrille("karel", "class", two_problems(), class, "--csv", "-", "--feedback",
                  scratch_path("pages"), "--marks", (FIXTURES "/karel/version-1.marks"));
    assert_string_equal(outcome.out,
                        "\xEF\xBB\xBFname,id,late,line,turn,points,out_of,missing,comments\r\n"
                        "\"'=sum<i>\",102,,0,0,0,15,turn,\r\n"
                        "ada,101,,7.5,0,7.5,15,turn,A line: <b>Ask</b> first\r\n");
    const char *page = file_text(scratch_path("pages/ada_101.html"));
    assert_contains(page, "&lt;b&gt;Ask");
    assert_contains(page, "0 of 1 hidden");
    const char *const absent[] = {"<script", "secret", "(7, 1)", "sum&lt;", "the answer"};
    for (int i = 0; i < COUNT_OF(absent); i++)
        assert_null(strstr(page, absent[i]));
    assert_contains(file_text(scratch_path("pages/sum_i__102.html")), "In “short”");
    assert_int_equal(quadrille("karel", "class", two_problems(), class, "--csv", class).status, 2);
    assert_int_equal(quadrille("karel", "class", two_problems(), class, "--csv",
                               scratch_path("week1/01-line/lesson.txt"))
                         .status,
                     2);
}

static const char *gradebook(const char *roster, const char *column) {
    const char *class = folder_of("books", "a_1_5_line.py", LINE_HALF, "b_2_6_line.py", LINE_RIGHT);
    return quadrille("karel", "class", one_problem(), class, "--roster",
                     scratch_file("book.csv", roster), "--gradebook", "-",
                     column ? "--column" : NULL, column)
        .out;
}

static void gradebooks_go_back_filled_in(void **state) {
    assert_string_equal(
        gradebook("Student,ID,Section,W (55),Final Score\n    Points Possible,,,10.00,(read only)\n"
                  "\"A, X\",1,s,,0\nB,2,s,EX,0\nC,3,s,,0\nD,4,s,8,0\n",
                  NULL),
        "Student,ID,Section,W (55),Final Score\r\n    Points Possible,,,10.00,(read only)\r\n"
        "\"A, X\",1,s,5,0\r\nB,2,s,EX,0\r\nC,3,s,0,0\r\nD,4,s,8,0\r\n");
    const char *two =
        "Student;ID;Section;V (5);W (6);Final Score\n    Points Possible;;;1;5;\nA;1;s;1;;0\n";
    assert_contains(gradebook(two, "W"), "A;1;s;1;\"2,5\";0\r\n");
    assert_contains(gradebook(two, NULL),
                    "W (6);01-line;Final Score\r\n    Points Possible;;;1;5;10;\r\nA;1;s;1;;5;0");
    assert_contains(
        gradebook(
            "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
            "Participant 1,A,,100.00,-,Old\n",
            NULL),
        "Participant 1,A,50,100.00,-,Old\r\n");
}

static void gradescope_gets_one_students_results(void **state) {
    const Outcome outcome =
        quadrille("karel", "class", two_problems(),
                  folder_of("submission", "x/line.py", LINE_HALF, "y/turn.py", TURN_RIGHT),
                  "--gradescope", "-");
    assert_string_equal(json_text_at(outcome.out, "score"), "10");
    assert_string_equal(json_text_at(outcome.out, "tests.1.status"), "\"failed\"");
    assert_string_equal(json_text_at(outcome.out, "tests.1.visibility"), "\"after_published\"");
    assert_string_equal(json_text_at(outcome.out, "tests.1.output"), "\"\"");
    assert_string_equal(json_text_at(outcome.out, "tests.2.max_score"), "5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_has_its_run_and_its_like),
        cmocka_unit_test(the_teachers_work_outlasts_late_work),
        cmocka_unit_test(marking_can_be_cancelled),
        cmocka_unit_test(a_disguised_copy_is_found_and_the_usual_answer_is_not),
        cmocka_unit_test(reports_keep_text_and_secrets),
        cmocka_unit_test(gradebooks_go_back_filled_in),
        cmocka_unit_test(gradescope_gets_one_students_results),
    };
    if (!karel_assignment_open(&assignment, two_problems(), NULL))
        return 1;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    karel_course_free(&assignment);
    return failures;
}
