/* Which files `karel grade` and `karel run` may write, and what `grade` says of those it reads. */
#include "base/file.h"
#include "base/str.h"
#include "support/command.h"

#include <sys/stat.h>
#include <unistd.h>

#define assert_json(outcome, path, value) \
    assert_string_equal(json_text_at((outcome).out, (path)), (value))

#define START "Dimension: (2, 1)\nKarel: (1, 1) east\n"
#define GOAL "Dimension: (2, 1)\nKarel: (2, 1) east\n"
#define IMPORT "from karel.stanfordkarel import *\n"
#define RIGHT IMPORT "def main():\n    move()\n"
#define WRONG IMPORT "def main():\n    turn_left()\n"

static int enter_scratch(void **state) {
    scratch_file("worlds/a.w", START);
    scratch_file("worlds/a_end.w", GOAL);
    scratch_file("solution.py", RIGHT);
    scratch_file("wrong.py", WRONG);
    scratch_file("class/ada.py", RIGHT);
    return chdir(scratch_path("."));
}

static void assert_refused(Outcome run, const char *cause, const char *file, const char *text) {
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_contains(run.err, cause);
    assert_string_equal(file_text(file), text);
}

static void a_report_spares_every_file_in_the_folders(void **state) {
    const char *const files[][2] = {{"worlds/a_end.w", GOAL},
                                    {"class/../worlds/a.w", START},
                                    {"worlds/notes.txt", "For week 2"},
                                    {"class/bo/essay.txt", "Handed in"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *file = files[i][0];
        scratch_file(file, files[i][1]);
        assert_refused(quadrille("karel", "grade", "worlds", "class", "--csv", file),
                       "--csv would write over the input", file, files[i][1]);
        assert_refused(
            quadrille("karel", "grade", "worlds", "class", "--html", file, "--csv", "new"),
            "--html would write over the input", file, files[i][1]);
        assert_false(file_exists("new"));
    }
    scratch_file("key", RIGHT);
    assert_refused(
        quadrille("karel", "grade", "worlds", "class", "--solution", "key", "--csv", "key"),
        "write over", "key", RIGHT);
    assert_refused(quadrille("karel", "grade", "worlds", "key", "--csv", "key"), "write over",
                   "key", RIGHT);
}

static void an_earlier_report_in_the_class_folder_is_replaced(void **state) {
    scratch_file("again/ada.py", RIGHT);
    for (int i = 0; i < 2; i++) {
        const Outcome run = quadrille("karel", "grade", "worlds", "again", "--csv",
                                      "again/marks.csv", "--html", "again/marks.html");
        assert_int_equal(run.status, 0);
    }
}

static void two_reports_need_two_files(void **state) {
    const Outcome run =
        quadrille("karel", "grade", "worlds", "class", "--csv", "r", "--html", "./r");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--csv and --html name the same file");
    assert_false(file_exists("r"));
}

static void a_run_may_update_its_world_and_no_other_input(void **state) {
    scratch_file("goal.w", GOAL);
    assert_refused(
        quadrille("karel", "run", "wrong.py", "worlds/a.w", "--expect", "goal.w", "-o", "./goal.w"),
        "-o would write over the input", "goal.w", GOAL);
    assert_refused(
        quadrille("karel", "run", "wrong.py", "goal.w", "--expect", "goal.w", "-o", "goal.w"),
        "write over", "goal.w", GOAL);
    scratch_file("script", RIGHT);
    assert_refused(quadrille("karel", "run", "script", "-o", "script"), "write over", "script",
                   RIGHT);
    scratch_file("own.w", START);
    assert_int_equal(quadrille("karel", "run", "solution.py", "own.w", "-o", "own.w").status, 0);
    assert_contains(file_text("own.w"), "Karel: (2, 1)");
}

static void using_a_classmates_file_is_noted(void **state) {
    scratch_file("peer/ada.py", RIGHT);
    scratch_file("peer/bo.py", "from ada import *\n");
    scratch_file("peer/Cy.java", "public class Cy extends Di {}\n");
    scratch_file("peer/Di.java", "public class Di extends Karel { public void run() { move(); } }");
    assert_string_equal(quadrille("karel", "grade", "worlds", "peer").out,
                        "Submission    Passed  a        Notes\n"
                        "peer/ada.py   1/1     ok\n"
                        "peer/bo.py    1/1     ok       uses peer/ada.py\n"
                        "peer/Cy.java  1/1     ok       uses peer/Di.java\n"
                        "peer/Di.java  1/1     ok\n"
                        "\n4 of 4 submissions passed the one world.\n");
    assert_string_equal(quadrille("karel", "grade", "worlds", "peer", "--csv", "-").out,
                        "file,passed,total,a,first_failure,notes\r\n"
                        "peer/ada.py,1,1,1,,\r\n"
                        "peer/bo.py,1,1,1,,uses peer/ada.py\r\n"
                        "peer/Cy.java,1,1,1,,uses peer/Di.java\r\n"
                        "peer/Di.java,1,1,1,,\r\n");
    assert_contains(quadrille("karel", "grade", "worlds", "peer", "--html", "-").out,
                    ">uses peer/ada.py</td>");
    const Outcome run = quadrille("karel", "grade", "worlds", "peer", "--json");
    assert_json(run, "submissions.0.uses", "[]");
    assert_json(run, "submissions.0.link", "null");
    assert_json(run, "submissions.2.uses", "[{\"file\":\"peer/Di.java\",\"link\":null}]");
}

static void no_report_carries_an_escape_sequence(void **state) {
    scratch_file("esc/a.py", "raise Exception(\"\\x1b[2J\\x1b]0;title\\x07\\r\\x9b\")");
    const char *csv = quadrille("karel", "grade", "worlds", "esc", "--csv", "-").out;
    assert_contains(csv, "?[2J?]0;title???");
    assert_null(strpbrk(csv, "\x1B\a"));
    assert_null(strpbrk(quadrille("karel", "grade", "worlds", "esc").out, "\x1B\a"));
    assert_null(strpbrk(quadrille("karel", "grade", "worlds", "esc", "--html", "-").out, "\x1B\a"));
    assert_null(strpbrk(quadrille("karel", "grade", "worlds", "esc", "--json").out, "\x1B\a"));
}

static void columns_line_up_under_wide_names(void **state) {
    scratch_file("wide/王小明同学.py", RIGHT);
    scratch_file("wide/ada.py", RIGHT);
    assert_contains(quadrille("karel", "grade", "worlds", "wide").out,
                    "Submission          Passed  a\n"
                    "wide/ada.py         1/1     ok\n"
                    "wide/王小明同学.py  1/1     ok\n");
    const char *name = keep_until_exit(string_printf("%070d.py", 0));
    scratch_file(name, RIGHT);
    const char *table = keep_until_exit(string_printf(
        "%-75sPassed  a\n%-75s1/1     ok\n%s  1/1     ok\n", "Submission", "solution.py", name));
    assert_contains(quadrille("karel", "grade", "worlds", "solution.py", name).out, table);
}

#ifndef _WIN32
static const char *real(const char *path) {
    return keep_until_exit(os_resolve(path));
}

static void links_are_followed_and_marked(void **state) {
    scratch_file("linked/ada.py", RIGHT);
    scratch_file("elsewhere/work.py", RIGHT);
    assert_int_equal(symlink("../solution.py", "linked/bo.py"), 0);
    assert_int_equal(symlink("../elsewhere", "linked/cy"), 0);
    assert_int_equal(symlink("linked", "shortcut"), 0);
    const char *note = keep_until_exit(string_printf("links to %s", real("solution.py")));
    assert_contains(quadrille("karel", "grade", "worlds", "linked").out, note);
    assert_contains(quadrille("karel", "grade", "worlds", "linked", "--csv", "-").out, note);
    assert_contains(quadrille("karel", "grade", "worlds", "linked", "--html", "-").out, note);
    assert_contains(quadrille("karel", "grade", "worlds", "linked/bo.py").out, note);
    const Outcome runs[] = {
        quadrille("karel", "grade", "worlds", "linked/", "--json"),
        quadrille("karel", "grade", "worlds", "shortcut", "--json"),
        quadrille("karel", "grade", "worlds", "linked/ada.py", "linked/bo.py", "linked/cy",
                  "--json"),
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(runs[i].status, 0);
        assert_json(runs[i], "submissions.0.link", "null");
        assert_contains(json_text_at(runs[i].out, "submissions.1.link"), real("solution.py"));
        assert_contains(json_text_at(runs[i].out, "submissions.2.link"), real("elsewhere/work.py"));
    }
}

static void only_a_linked_program_is_quoted(void **state) {
    const char *const targets[][2] = {
        {"private.txt", "password: hunter2 (do not share)\n"},
        {"private.env", "TOKEN=hunter2\n"},
        {"settings.py", "TOKEN = 'hunter2'\n"},
        {"diary.txt", "hunter2 is what I use for stanfordkarel and stanford.karel\n"},
    };
    scratch_file("nosy/importer.py", IMPORT "import bo\nraise Exception(bo.TOKEN)\n");
    for (int i = 0; i < COUNT_OF(targets); i++) {
        const char *target = scratch_file(targets[i][0], targets[i][1]);
        assert_int_equal(symlink(target, "nosy/bo.py") | symlink(target, "nosy/Cy.java"), 0);
        const Outcome run =
            quadrille("karel", "grade", "worlds", "nosy", "--csv", "n.csv", "--html", "n.html");
        const char *json = quadrille("karel", "grade", "worlds", "nosy", "--json").out;
        const char *const texts[] = {run.out, json, file_text("n.csv"), file_text("n.html")};
        for (int text = 0; text < COUNT_OF(texts); text++) {
            assert_null(strstr(texts[text], "hunter2"));
            assert_contains(texts[text], "not a Karel program");
        }
        assert_string_equal(run.err, "");
        assert_contains(run.out, "uses nosy/bo.py, which links to ");
        assert_true(file_remove("nosy/bo.py") && file_remove("nosy/Cy.java"));
    }
    assert_int_equal(symlink(scratch_file("typo.py", IMPORT "def main(:\n"), "nosy/di.py"), 0);
    assert_contains(quadrille("karel", "grade", "worlds", "nosy/di.py", "--html", "-").out,
                    "def main(:");
}

static void an_imported_file_is_an_input_too(void **state) {
    scratch_file("own/main.py", "from helper import *\n");
    assert_int_equal(link(scratch_file("own/helper.py", RIGHT), "alias"), 0);
    const Outcome runs[] = {
        quadrille("karel", "run", "own/main.py", "-o", "alias"),
        quadrille("karel", "grade", "worlds", "own/main.py", "--csv", "alias"),
        quadrille("karel", "grade", "worlds", "wrong.py", "--solution", "own/main.py", "--html",
                  "alias"),
    };
    for (int i = 0; i < COUNT_OF(runs); i++)
        assert_refused(runs[i], "the input \"own/helper.py\"", "alias", RIGHT);
}

static void importing_a_pipe_holds_nobody_up(void **state) {
    scratch_file("piped/ada.py", "from bo import *\n");
    assert_int_equal(mkfifo("piped/bo.py", 0600), 0);
    assert_int_equal(quadrille("karel", "grade", "worlds", "piped").status, 1);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_spares_every_file_in_the_folders),
        cmocka_unit_test(an_earlier_report_in_the_class_folder_is_replaced),
        cmocka_unit_test(two_reports_need_two_files),
        cmocka_unit_test(a_run_may_update_its_world_and_no_other_input),
        cmocka_unit_test(using_a_classmates_file_is_noted),
        cmocka_unit_test(no_report_carries_an_escape_sequence),
        cmocka_unit_test(columns_line_up_under_wide_names),
#ifndef _WIN32
        cmocka_unit_test(links_are_followed_and_marked),
        cmocka_unit_test(only_a_linked_program_is_quoted),
        cmocka_unit_test(an_imported_file_is_an_input_too),
        cmocka_unit_test(importing_a_pipe_holds_nobody_up),
#endif
    };
    return cmocka_run_group_tests(tests, enter_scratch, NULL);
}
