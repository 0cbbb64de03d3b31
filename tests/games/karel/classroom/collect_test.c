#include "games/karel/classroom/class_files.h"

#include "base/str.h"
#include "games/karel/archive/archive.h"

#include <unistd.h>
#include <utime.h>

static void canvas_files_find_their_students(void **state) {
    const char *zip =
        zip_of("submissions.zip", "ada_101_9001_line.py", LINE_HALF, "ada_101_9002_line-1.py",
               LINE_RIGHT, "ada_101_9003_spin_karel (1).py", TURN_RIGHT, "ada_101_9004_notes.pdf",
               "%PDF", "bo_LATE_102_9005_Line.java.txt", LINE_JAVA, "cy_103_9006_work.zip",
               zip_of("work.zip", "__MACOSX/w/._line.py", "x", "../../line.py", LINE_HALF,
                      "w\\turn.py", TURN_RIGHT),
               "di_104_text.html", "<p>", "josé_105_9007_scratch.py", LINE_RIGHT,
               "ed_106_9008_a.zip", "junk");
    const Outcome outcome = quadrille("karel", "class", two_problems(), zip, "--json");
    assert_string_equal(marks_in(outcome), "ada 10 5; bo 10 missing; cy 5 5; di missing missing; "
                                           "ed invalid invalid; josé missing missing");
    assert_string_equal(json_text_at(outcome.out, "students.1.late"), "true");
    assert_string_equal(json_text_at(outcome.out, "students.1.id"), "\"102\"");
    assert_string_equal(json_text_at(outcome.out, "students.1.out_of"), "15");
    assert_contains(json_text_at(outcome.out, "unplaced.0.reason"), "later ada_101_9002_line-1.py");
    assert_contains(json_text_at(outcome.out, "unplaced.1.file"), "notes.pdf");
    assert_contains(json_text_at(outcome.out, "unplaced.3.reason"), "not a zip");
    assert_contains(json_text_at(outcome.out, "unplaced.4.file"), "scratch.py");
    assert_string_equal(json_text_at(outcome.out, "unplaced.5"), "");
}

static void the_other_systems_do_too(void **state) {
    assert_string_equal(
        marks_of(two_problems(),
                 zip_of("moodle.zip", "Ann B_7_assignsubmission_file_/line.py", LINE_RIGHT,
                        "Cy D_8_assignsubmission_file/turn.py", TURN_RIGHT,
                        "Ed F_9_assignsubmission_file_line.py", LINE_HALF)),
        "Ann B 10 missing; Cy D missing 5; Ed F 5 missing");
    assert_string_equal(
        marks_of(two_problems(),
                 zip_of("gradebook.zip", "Week_1_ab1_attempt_2026-10-02-09-00-00_line.py",
                        LINE_HALF, "Week_1_ab1_attempt_2026-10-01-09-00-00_line.py", LINE_RIGHT,
                        "Week_1_ab1_attempt_2026-10-01-09-00-00.txt", "Name: Ann B (ab1)\n")),
        "Ann B 5 missing");
    assert_string_equal(
        marks_of(two_problems(),
                 zip_of("export.zip", "e/submission_1/line.py", LINE_RIGHT,
                        "e/submission_2/line.py", LINE_HALF, "e/submission_metadata.yml",
                        "---\nsubmission_1:\n  :submitters:\n  - :name: 'O''Hara'\n    :sid: '7'\n"
                        "  :results:\n    :name: test\nsubmission_2:\n  :submitters:\n"
                        "  - :name: Bo\n    :sid: \n    :email: b@example.org\n")),
        "Bo 5 missing; O'Hara 10 missing");
    assert_string_equal(
        marks_of(two_problems(), folder_of("hw-submissions", "hw-ann-b/01-line/main.py", LINE_RIGHT,
                                           "hw-ann-b/.git/turn.py", TURN_RIGHT,
                                           "hw-ann-c/src/turn.py", TURN_RIGHT)),
        "ann-b 10 missing; ann-c missing 5");
}

static void plain_folders_have_many_shapes(void **state) {
    assert_string_equal(
        marks_of(two_problems(), folder_of("a", "line/ada.py", LINE_RIGHT, "turn/ada.py",
                                           TURN_RIGHT, "line/bo.py", LINE_HALF)),
        "ada 10 5; bo 5 missing");
    const char *script =
        "function start() { putBall(); while (frontIsClear()) { move(); putBall(); } }";
    assert_string_equal(
        marks_of(two_problems(), folder_of("scripts", "line/ada.java", script, "line/bo.txt",
                                           script, "line/cy.js", script)),
        "ada 10 missing; bo 10 missing; cy 10 missing");
    zip_of("b/cy.zip", "Assignment1/line.py", LINE_RIGHT);
    assert_string_equal(
        marks_of(two_problems(),
                 folder_of("b", "ada_line.py", LINE_HALF, "ada_line (1).py", LINE_RIGHT,
                           "turn - Bo.py", TURN_RIGHT, "di.java", LINE_JAVA, "stray.py", LINE_RIGHT,
                           "ed/line.py", LINE_STARTER, "ed/Line.java", LINE_JAVA)),
        "ada 10 missing; Bo missing 5; cy 10 missing; di 10 missing; ed 10 missing");
    assert_string_equal(marks_of(two_problems(), folder_of("fay", "line.py", LINE_RIGHT),
                                 zip_of("gil.zip", "src/turn.py", TURN_RIGHT)),
                        "fay 10 missing; gil missing 5");
    assert_string_equal(
        marks_of(one_problem(), folder_of("c", "s-1.py", LINE_HALF, "s-2.py", LINE_RIGHT)),
        "s-1 5; s-2 10");
    assert_string_equal(marks_of(one_problem(), folder_of("d", "ada/mine.py", LINE_RIGHT)),
                        "ada 10");
}

static void a_saved_game_is_its_program(void **state) {
    const char *save =
        "{\"format\":\"quadrille\",\"version\":1,\"game\":\"karel\",\"progress\":\"\",\"state\":{"
        "\"lesson\":{\"id\":\"turn/Turn\"},\"program\":{\"name\":\"my_karel.py\",\"language\":"
        "\"python\",\"siblings\":[],\"text\":\"from karel.stanfordkarel import *\\ndef main():\\n"
        "    turn_left()\\n\"}}}";
    assert_string_equal(
        marks_of(two_problems(), folder_of("saves", "ada.quadrille", save, "bo.quadrille", "{")),
        "ada missing 5; bo invalid invalid");
}

static void students_are_compiled_apart(void **state) {
    assert_string_equal(marks_of(one_problem(), folder_of("peer", "ada.py", LINE_RIGHT, "bo.py",
                                                          "from ada import *\n")),
                        "ada 10; bo 0");
    const Outcome outcome = quadrille(
        "karel", "class", one_problem(),
        folder_of("renamed", "di_12_34_Line-1.java",
                  "import stanford.karel.*;\npublic class Line extends Base { public void run() {"
                  " putBeeper(); while (frontIsClear()) step(); } }",
                  "di_12_35_Base.java",
                  "import stanford.karel.*;\npublic class Base extends Karel { void step() {"
                  " move(); putBeeper(); } }"),
        "--json");
    assert_string_equal(marks_in(outcome), "di 10");
    assert_string_equal(json_text_at(outcome.out, "unplaced"), "[]");
}

static void a_bad_hand_in_fails_alone(void **state) {
    char *huge = keep_until_exit(memory_new(2 * MIB, 1));
    memset(huge, '#', 2 * MIB - 1);
    const char *deep =
        zip_of("1.zip", "2.zip", zip_of("2.zip", "3.zip", zip_of("3.zip", "line.py", LINE_RIGHT)));
    const Outcome outcome =
        quadrille("karel", "class", one_problem(),
                  zip_of("bad.zip", "a/line.py", huge, "b/line.py",
                         PYTHON("    while True:\n        turn_left()\n"), "c/1.zip", deep,
                         "d/2.zip", scratch_path("2.zip"), "e/line.py", "def ("),
                  "--json", "--max-steps", "1000");
    assert_string_equal(marks_in(outcome), "a invalid; b 0; c invalid; d 10; e invalid");
    assert_contains(json_text_at(outcome.out, "students.0.problems.0.reason"), "1 MB");
    assert_contains(json_text_at(outcome.out, "students.2.problems.0.reason"), "past the limit");

    const char *links = folder_of("links", "ada/line.py", LINE_RIGHT, "bo/notes", "");
    assert_int_equal(symlink("../ada/line.py", scratch_path("links/bo/line.py")), 0);
    assert_string_equal(marks_of(one_problem(), links), "ada 10; bo invalid");
}

static void a_false_size_is_caught_and_a_huge_one_refused(void **state) {
    const char *path = zip_of("size.zip", "ada/line.py", LINE_RIGHT, "bo/line.py", LINE_RIGHT);
    size_t length;
    char *bytes = keep_until_exit(file_read(path, MIB, &length, NULL));
    char *entry = bytes;
    while (memcmp(entry, "PK\1\2", 4) != 0)
        entry++;
    entry[24] = 9;
    file_write(path, bytes, length, NULL);
    assert_string_equal(marks_of(one_problem(), path), "ada invalid; bo 10");
    entry[27] = 0x41;
    file_write(path, bytes, length, NULL);
    const Outcome outcome = quadrille("karel", "class", one_problem(), path);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "1 GB");
}

static void a_roster_adds_and_names_students(void **state) {
    const char *class = folder_of("r", "lovelaceada_101_1_line.py", LINE_RIGHT, "jose b/line.py",
                                  LINE_HALF, "cy9/line.py", LINE_RIGHT);
    const char *roster =
        scratch_file("roster.csv", "Week 1\n\nName;ID;Email\n\"Lovelace, Ada\";101;\n"
                                   "B, José;102;\nCy;103;cy9@example.org\nDi;104;\n;;\n");
    assert_string_equal(marks_of(one_problem(), class, "--roster", roster),
                        "B, José 5; Cy 10; Di missing; Lovelace, Ada 10");
    assert_string_equal(
        marks_of(one_problem(), class, "--roster", scratch_file("list.txt", "Cy9\nDi\n")),
        "Cy9 10; Di missing; jose b 5; lovelaceada 10");
    assert_string_equal(
        marks_of(one_problem(), class, "--roster",
                 scratch_file("sums.csv", "Name,ID,Quiz\nJose\xcc\x81 B,102,3\nTotal,,3\n")),
        "cy9 10; José B 5; lovelaceada 10");
    assert_contains(quadrille("karel", "class", one_problem(), class, "--roster",
                              scratch_file("odd.csv", "a,b,c\n1,2,3\n"))
                        .err,
                    "no column is headed");
}

static void canvas_test_student_counts_only_with_work(void **state) {
    const char *roster = scratch_file(
        "canvas.csv", "Student,ID,Section,Week (5)\n\"A, Ann\",1,A,\n\"Student, Test\",9,A,\n");
    const char *class = zip_of("real.zip", "aann_1_1_line.py", LINE_RIGHT);
    const char *filled = scratch_path("filled.csv");
    assert_string_equal(marks_of(one_problem(), class, "--roster", roster, "--gradebook", filled),
                        "A, Ann 10");
    size_t length;
    assert_contains(keep_until_exit(file_read(filled, MIB, &length, NULL)),
                    "1,A,10\r\n\"Student, Test\",9,A,\r\n");
    assert_string_equal(marks_of(one_problem(), class,
                                 zip_of("tried.zip", "studenttest_9_2_line.py", LINE_HALF),
                                 "--roster", roster),
                        "A, Ann 10; Student, Test 5");
}

static void github_roster_has_students_without_an_account(void **state) {
    assert_string_equal(
        marks_of(
            one_problem(),
            folder_of("gh-submissions", "gh-ann1/line.py", LINE_RIGHT, "gh-b2/line.py", LINE_HALF),
            "--roster",
            scratch_file("classroom_roster.csv",
                         "identifier,github_username,github_id,name\nAnn A,ann1,7,xX\n"
                         "1002,b2,8,Bo B\nCy C,,,\n")),
        "Ann A 10; Bo B 5; Cy C missing");
}

static void blackboard_accounts_may_have_underscores(void **state) {
    assert_string_equal(
        marks_of(one_problem(),
                 zip_of("kims.zip", "Week_1_j_kim_attempt_2026-10-01-09-00-00_line.py", LINE_RIGHT,
                        "Week_1_j_kim_attempt_2026-10-01-09-00-00.txt", "Name: J Kim (j_kim)\n",
                        "Week_1_s_kim_attempt_2026-10-02-09-00-00_line.py", LINE_HALF,
                        "Week_1_s_kim_attempt_2026-10-02-09-00-00.txt", "Name: S Kim (s_kim)\n")),
        "J Kim 10; S Kim 5");
}

static void gradescope_names_may_have_escapes(void **state) {
    assert_string_equal(marks_of(one_problem(), zip_of("escapes.zip", "e/submission_1/line.py",
                                                       LINE_RIGHT, "e/submission_metadata.yml",
                                                       "submission_1:\n  :submitters:\n  - :name: "
                                                       "\"Zo\\xEB \\u0141\\uD800\\U00020BB7\"\n")),
                        "Zoë Ł�𠮷 10");
}

static void a_nameless_file_among_named_ones_is_unplaced(void **state) {
    const Outcome outcome =
        quadrille("karel", "class", two_problems(),
                  folder_of("drive", "line - Ann.py", LINE_RIGHT, "line - Bo.py", LINE_HALF,
                            "line(1).py", LINE_RIGHT),
                  "--json");
    assert_string_equal(marks_in(outcome), "Ann 10 missing; Bo 5 missing");
    assert_contains(json_text_at(outcome.out, "unplaced.0.file"), "line(1).py");
}

static void of_files_dated_alike_the_last_version_counts(void **state) {
    const char *class = folder_of("versions", "ann/line_v10.py", LINE_RIGHT, "ann/line_v2.py",
                                  LINE_HALF, "bo/line.py", LINE_HALF);
    const struct utimbuf date = {.modtime = 1700000000};
    assert_int_equal(utime(scratch_path("versions/ann/line_v10.py"), &date), 0);
    assert_int_equal(utime(scratch_path("versions/ann/line_v2.py"), &date), 0);
    assert_string_equal(marks_of(one_problem(), class), "ann 10; bo 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas_files_find_their_students),
        cmocka_unit_test(the_other_systems_do_too),
        cmocka_unit_test(plain_folders_have_many_shapes),
        cmocka_unit_test(a_saved_game_is_its_program),
        cmocka_unit_test(students_are_compiled_apart),
        cmocka_unit_test(a_bad_hand_in_fails_alone),
        cmocka_unit_test(a_false_size_is_caught_and_a_huge_one_refused),
        cmocka_unit_test(a_roster_adds_and_names_students),
        cmocka_unit_test(canvas_test_student_counts_only_with_work),
        cmocka_unit_test(github_roster_has_students_without_an_account),
        cmocka_unit_test(blackboard_accounts_may_have_underscores),
        cmocka_unit_test(gradescope_names_may_have_escapes),
        cmocka_unit_test(a_nameless_file_among_named_ones_is_unplaced),
        cmocka_unit_test(of_files_dated_alike_the_last_version_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
