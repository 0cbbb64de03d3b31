#include "base/file.h"
#include "base/format.h"
#include "base/str.h"
#include "games/karel/samples.h"
#include "support/command.h"

#define assert_json(outcome, path, value) \
    assert_string_equal(json_text_at((outcome).out, (path)), (value))

#define LINE "while (frontIsClear()) { putBeeper(); move(); }"
#define WHOLE_LINE LINE " putBeeper();"
#define START(width) "Dimension: (" #width ", 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n"

/* A beeper line one corner wide, and one three wide. */
static const char *worlds(void) {
    scratch_file("line/10-wide.w", START(3));
    scratch_file(
        "line/10-WIDE_END.w",
        "Dimension: (3, 1)\nBeeper: (1, 1)\nBeeper: (2, 1)\nBeeper: (3, 1)\nKarel: (3, 1)");
    scratch_file("line/2-narrow.w", START(1));
    scratch_file("line/2-narrow_end.w", "Dimension: (1, 1)\nBeeper: (1, 1)\nKarel: (1, 1) east");
    scratch_file("line/notes.txt", "not a world");
    return scratch_path("line");
}

static const char *named(const char *file, const char *body) {
    return scratch_file(file, karel_sample_text("Work", body));
}
static const char *good(void) {
    return named("good.java", WHOLE_LINE);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void each_submission_is_judged_in_each_world(void **state) {
    const Outcome run =
        quadrille("karel", "grade", worlds(), good(), named("one.java", "putBeeper();"), "--json");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.err, "");
    assert_contains(json_text_at(run.out, "submissions.0.file"), "good.java");
    assert_json(run, "submissions.0.passed", "2");
    assert_json(run, "submissions.0.worlds.1",
                "{\"world\":\"10-wide\",\"passed\":true,\"reason\":\"\",\"outcome\":\"passed\","
                "\"actions\":5}");
    assert_json(run, "submissions.1.passed", "1");
    assert_json(run, "submissions.1.total", "2");
    assert_json(run, "submissions.1.worlds.1.reason",
                "\"Karel is at (1, 1) facing east, but should be at (3, 1) facing east; (2, 1) has "
                "no beepers, but "
                "should have 1 beeper; (3, 1) has no beepers, but should have 1 beeper\"");
    assert_int_equal(quadrille("karel", "grade", worlds(), good()).status, 0);
}

static void the_table_gives_outcomes_and_then_reasons(void **state) {
    const Outcome run = quadrille_with_input(karel_sample_text("Work", "putBeeper(); move();"),
                                             "karel", "grade", worlds(), "-", "--end-anywhere");
    assert_string_equal(
        run.out,
        "Submission  Passed  2-narrow  10-wide\n"
        "-           0/2     crashed   missed\n"
        "\n"
        "-\n"
        "  2-narrow: line 4: Karel is blocked by a wall at (1, 1), facing east\n"
        "  10-wide: (2, 1) has no beepers, but should have 1 beeper; (3, 1) has no beepers, "
        "but should have 1 beeper\n"
        "\n"
        "0 of 1 submission passed both worlds.\n");
}

static void a_bad_submission_fails_alone(void **state) {
    Error error;
    assert_ok(file_write(scratch_path("binary.java"), "\xCA\xFE\0\0\1", 5, &error), &error);
    const char *const cases[][3] = {
        {named("broken.java", "move()"), "\"invalid\"", "line 4: "},
        {scratch_path("missing.java"), "\"invalid\"", "such file"},
        {scratch_path("binary.java"), "\"invalid\"", "text"},
        {named("endless.java", "while (true) turnLeft();"), "\"limit\"",
         "1,000,000 steps; --max-steps"},
        {named("idle.java", "for (;;) {}"), "\"limit\"", "loop on line 4"},
        {named("deep.java", "run();"), "\"crashed\"", "100,000 deep"},
        {named("hungry.java", "int[] all = new int[2000000000];"), "\"crashed\"", "256 MB"},
        {named("loud.java", "while (true) System.out.println(\"{\");"), "\"limit\"", "steps"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome run = quadrille("karel", "grade", worlds(), cases[i][0], good(), "--json");
        assert_int_equal(run.status, 1);
        assert_json(run, "submissions.0.passed", "0");
        assert_json(run, "submissions.0.worlds.1.outcome", cases[i][1]);
        assert_contains(json_text_at(run.out, "submissions.0.worlds.1.reason"), cases[i][2]);
        assert_json(run, "submissions.1.passed", "2");
    }
}

static void the_step_limit_can_be_changed(void **state) {
    const char *slow = named("slow.java", "for (int i = 0; i < 1200000; i++) {}" WHOLE_LINE);
    assert_int_equal(quadrille("karel", "grade", worlds(), slow).status, 1);
    assert_int_equal(quadrille("karel", "grade", worlds(), slow, "--max-steps", "0").status, 0);
    assert_int_equal(quadrille("karel", "grade", worlds(), good(), "--max-steps", "3").status, 1);
}

static void a_solution_makes_the_goals_that_are_missing(void **state) {
    scratch_file("bare/a.w", START(4));
    const char *bare = scratch_path("bare");
    const char *turned = named("turned.java", WHOLE_LINE " turnLeft();");
    Outcome run = quadrille("karel", "grade", bare, good());
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--solution");
    run = quadrille("karel", "grade", bare, good(), turned, named("short.java", LINE), "--solution",
                    good(), "--json");
    assert_json(run, "submissions.0.passed", "1");
    assert_json(run, "submissions.1.passed", "0");
    assert_json(run, "submissions.2.worlds.0.reason",
                "\"(4, 1) has no beepers, but should have 1 beeper\"");
    assert_int_equal(
        quadrille("karel", "grade", bare, turned, "--solution", good(), "--end-anywhere").status,
        0);

    run = quadrille("karel", "grade", worlds(), good(), "--solution", turned);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "2-narrow_end.w: warning: this file is used as the goal, but the "
                             "solution does not meet it");
    run = quadrille("karel", "grade", bare, good(), "--solution",
                    named("wrong.java", "pickBeeper();"));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "wrong.java:4:1: the solution fails in the world \"a\"");
    assert_int_equal(
        quadrille("karel", "grade", bare, good(), "--solution", named("typo.java", "mvoe();"))
            .status,
        2);
}

static void trouble_with_the_worlds_is_named(void **state) {
    scratch_file("odd/a.w", START(1));
    scratch_file("odd/a_end.w", "Dimension: (1, 1)\nBeeper: (1, 1)");
    scratch_file("odd/b.w", START(2));
    scratch_file("odd/c_end.w", START(2));
    Outcome run = quadrille("karel", "grade", scratch_path("odd"), good(), "--json");
    assert_json(run, "submissions.0.total", "1");
    assert_contains(run.err, "b.w: warning: left out, since there is no b_end.w");
    assert_contains(run.err, "c_end.w: warning: left out, since there is no c.w");
    const char *const goals[][2] = {
        {START(3), "b_end.w: this goal is 3 x 1, but its world is 2 x 1"},
        {"Dimension: (2, 1)\nBeper: (1, 1)", "b_end.w:2:1: "}};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        scratch_file("odd/b_end.w", goals[i][0]);
        run = quadrille("karel", "grade", scratch_path("odd"), good());
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, goals[i][1]);
    }
    assert_int_equal(quadrille("karel", "grade", scratch_path("nowhere"), good()).status, 2);
    assert_contains(quadrille("karel", "grade", good(), worlds()).err,
                    "name the folder of worlds first");
}

static void folders_stand_for_their_programs_and_worlds(void **state) {
    named("class/ada/Line.java", WHOLE_LINE);
    named("class/bo/Line.java", LINE);
    scratch_file("class/bo/README.txt", "Hello");
    scratch_file("lesson/worlds/a.w", START(1));
    scratch_file("lesson/worlds/a_end.w", "Dimension: (1, 1)\nBeeper: (1, 1)");
    const Outcome run = quadrille("karel", "grade", scratch_path("lesson"), scratch_path("class"),
                                  worlds(), "--json");
    assert_contains(json_text_at(run.out, "submissions.0.file"), "ada/Line.java");
    assert_json(run, "submissions.0.passed", "1");
    assert_json(run, "submissions.1.passed", "0");
    assert_contains(json_text_at(run.out, "submissions.2.worlds.0.reason"), "this is a folder");
    assert_json(run, "submissions.3", "");
}

static void names_stay_text_in_every_report(void **state) {
    scratch_file("names/=2+2,&.w", START(1));
    scratch_file("names/=2+2,&_end.w", "Dimension: (1, 1)\nBeeper: (1, 1)");
    const char *names = scratch_path("names");
    const char *bold = named("<b>%s\x1B.java", "int a = 1 <i> 2;");
    const char *csv = quadrille("karel", "grade", names, "=1+1.py", good(), "--csv", "-").out;
    assert_true(string_starts_with(
        csv, "file,passed,total,\"'=2+2,&\",first_failure\r\n\"'=1+1.py\",0,1,0,"));
    assert_contains(csv, "good.java,1,1,1,\r\n");
    const char *html = quadrille("karel", "grade", names, bold, "--html", "-").out;
    assert_contains(html, "&lt;b&gt;%s\xEF\xBF\xBD.java");
    assert_contains(html, "=2+2,&amp;");
    assert_contains(html, "1 &lt;i&gt; 2");
    assert_null(strstr(html, "<i>"));
    assert_contains(quadrille("karel", "grade", names, bold).out, "<b>%s?.java");
}

static void a_csv_for_excel_is_marked_and_can_be_written_again(void **state) {
    const char *program = scratch_file("excel/José.java", file_text(good()));
    const char *sheet = scratch_path("excel/marks.csv");
    const char *plain = quadrille("karel", "grade", worlds(), program, "--csv", "-").out;
    assert_true(string_starts_with(plain, "file,"));
    for (int i = 0; i < 2; i++) {
        const Outcome run =
            quadrille("karel", "grade", worlds(), scratch_path("excel"), "--csv", sheet, "--excel");
        assert_int_equal(run.status, 0);
    }
    const char *marked =
        quadrille("karel", "grade", worlds(), program, "--csv", "-", "--excel").out;
    assert_memory_equal(marked, "\xEF\xBB\xBF", 3);
    assert_string_equal(marked + 3, plain);
    assert_contains(marked, "José.java");
    assert_contains(quadrille("karel", "grade", worlds(), program, "--excel").err, "needs --csv");
}

static void the_page_pictures_each_failure_and_needs_no_other_file(void **state) {
    const char *page = scratch_path("report.html");
    const char *sheet = scratch_path("marks.csv");
    const Outcome run =
        quadrille("karel", "grade", worlds(), good(), named("short.java", LINE),
                  named("crash.java", "putBeeper(); move();"), "--html", page, "--csv", sheet);
    assert_contains(run.out, "1 of 3 submissions passed both worlds.");
    assert_int_equal(occurrences(file_text(sheet), "\r\n"), 4);
    const char *html = file_text(page);
    assert_int_equal(occurrences(html, "<svg class='world'"), 2 * (4 + 2));
    assert_contains(html,
                    "<path class='wrong' d='M0 0M41.5 1.5h17v17h-17z'/>"); /* the third corner */
    assert_int_equal(occurrences(html, "robot broken"), 1);
    assert_contains(html, "putBeeper(); move();");
    assert_int_equal(occurrences(html, "href="), occurrences(html, "href='#"));
    assert_int_equal(occurrences(html, "src=") + occurrences(html, "<script"), 0);
}

static void a_huge_world_is_pictured_round_its_first_difference(void **state) {
    scratch_file("huge/a.w", "Dimension: (500, 500)");
    scratch_file("huge/a_end.w", "Dimension: (500, 500)\nBeeper: (400, 300) 7");
    const char *html =
        quadrille("karel", "grade", scratch_path("huge"), named("lazy.java", ""), "--html", "-")
            .out;
    assert_contains(html, "part of 500 × 500");
    assert_contains(html, ">400</text>");
    assert_contains(html, "<text class='count' x='250' y='250'>7</text>");
    assert_true(strlen(html) < 20000);
}

static void outputs_never_clash_or_replace_a_program(void **state) {
    assert_int_equal(quadrille("karel", "grade", worlds(), good(), "--csv", "-", "--json").status,
                     2);
    const char *victim = named("victim.java", LINE);
    assert_int_equal(quadrille("karel", "grade", worlds(), "--csv", victim, good()).status, 2);
    assert_int_equal(quadrille("karel", "run", "-o", victim, good()).status, 2);
    assert_contains(file_text(victim), LINE);
    const Outcome run = quadrille("karel", "grade", worlds(), good(), "--html",
                                  scratch_path("no/such/report.html"));
    assert_int_equal(run.status, 2);
    assert_contains(run.out, "2/2");
}

/* Its class has the file's name, so that there is nothing to warn of. */
static const char *well_named(const char *class, const char *body) {
    return scratch_file(format_label("%s.java", class).text, karel_sample_text(class, body));
}

static void check_lists_errors_and_runs_nothing(void **state) {
    const char *fine = well_named("good", WHOLE_LINE);
    const char *endless = well_named("endless", "while (true) turnLeft();");
    const char *typo = well_named("typo", "mvoe();");
    Outcome run = quadrille("karel", "check", fine, endless);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_int_equal(occurrences(run.out, ".java: ok\n"), 2);
    run = quadrille("karel", "check", typo, scratch_path("none.java"), fine);
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "typo.java:4:1: ");
    assert_contains(run.out, "typo.java: 1 error\n");
    assert_contains(run.out, "none.java: cannot be read\n");
    assert_contains(run.out, "good.java: ok\n");
    run = quadrille("karel", "check", well_named("warned", "while (frontIsClear());"), typo,
                    "--json");
    assert_json(run, "programs.0.ok", "true");
    assert_json(run, "programs.0.messages.0.level", "\"warning\"");
    assert_json(run, "programs.1.ok", "false");
    assert_json(run, "programs.1.messages.0.line", "4");
    assert_int_equal(quadrille("karel", "check", "-", "-").status, 2);
}

static void
a_class_is_in_counting_order_without_libraries_and_nobody_drops_out_unseen(void **state) {
    named("term/s10/Work.java", WHOLE_LINE);
    named("term/s2/Work.java", WHOLE_LINE);
    scratch_file("term/s2/karel/stanfordkarel.py", "def move(): pass");
    scratch_file("term/s2/karel/kareldefinitions.py", "");
    scratch_file("term/s2/venv/pyvenv.cfg", "");
    scratch_file("term/s2/venv/lib/site.py", "");
    scratch_file("term/s2/notes.txt", "");
    scratch_file("term/s3/Work.java.txt", "");
    scratch_file("term/s4.zip", "");
    const Outcome run = quadrille("karel", "grade", worlds(), scratch_path("term"), "--json");
    assert_int_equal(run.status, 0);
    assert_contains(json_text_at(run.out, "submissions.0.file"), "s2");
    assert_contains(json_text_at(run.out, "submissions.1.file"), "s10");
    assert_json(run, "submissions.2", "");
    assert_contains(run.err,
                    "s3: warning: left out, since it holds no .java, .py, .js or .k file\n");
    assert_contains(run.err,
                    "s4.zip: warning: left out, since it is not a .java, .py, .js or .k file\n");
    assert_int_equal(occurrences(run.err, "\n"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_submission_is_judged_in_each_world),
        cmocka_unit_test(the_table_gives_outcomes_and_then_reasons),
        cmocka_unit_test(a_bad_submission_fails_alone),
        cmocka_unit_test(the_step_limit_can_be_changed),
        cmocka_unit_test(a_solution_makes_the_goals_that_are_missing),
        cmocka_unit_test(trouble_with_the_worlds_is_named),
        cmocka_unit_test(folders_stand_for_their_programs_and_worlds),
        cmocka_unit_test(names_stay_text_in_every_report),
        cmocka_unit_test(a_csv_for_excel_is_marked_and_can_be_written_again),
        cmocka_unit_test(the_page_pictures_each_failure_and_needs_no_other_file),
        cmocka_unit_test(a_huge_world_is_pictured_round_its_first_difference),
        cmocka_unit_test(outputs_never_clash_or_replace_a_program),
        cmocka_unit_test(check_lists_errors_and_runs_nothing),
        cmocka_unit_test(
            a_class_is_in_counting_order_without_libraries_and_nobody_drops_out_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
