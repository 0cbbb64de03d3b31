#include "base/file.h"
#include "base/str.h"
#include "games/karel/lessons/progress.h"
#include "support/test.h"

static void count_report(void *count, const Error *error) {
    ++*(int *)count;
}
static char *text(const char *chars) {
    return keep_until_exit(string_copy(chars));
}
static Profile profile_in(const char *folder, int *reports) {
    return (Profile){text(scratch_path(folder)), count_report, reports};
}
static Lesson lesson_named(const char *id) {
    return (Lesson){.id = text(id), .starter = {{text("Maze.java"), text("start")}}};
}

static const char *kept(const Profile *profile, const Lesson *lesson, Language language) {
    char *code[LANGUAGE_COUNT];
    karel_code_read(profile, lesson, code);
    const char *result = text(code[language] ? code[language] : "(none)");
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        free(code[i]);
    return result;
}

/* Returns the text that it displaced. */
static const char *keep(const Profile *profile, LessonCode code) {
    char *displaced;
    assert_true(karel_code_keep(profile, &code, &displaced));
    return displaced ? file_text(keep_until_exit(displaced)) : "(none)";
}

static void two_copies_keep_each_others_progress(void **state) {
    int reports = 0;
    const Profile profile = profile_in("progress", &reports);
    Lesson lessons[] = {lesson_named("a"), lesson_named("b"), lesson_named("c")};
    const Course course = {lessons, COUNT_OF(lessons)};
    LessonProgress one = {0};
    LessonProgress two = {0};
    karel_progress_read(&one, &profile);
    karel_progress_read(&two, &profile);
    karel_progress_mark(&one, &profile, &lessons[0], LANGUAGE_JAVA);
    karel_progress_mark(&two, &profile, &lessons[2], LANGUAGE_PYTHON);
    karel_progress_mark(&one, &profile, &lessons[2], LANGUAGE_JAVA);
    assert_int_equal(karel_progress_count(&two, &course), 2);
    assert_true(karel_progress_solved_in(&one, &lessons[2], LANGUAGE_PYTHON));
    assert_false(karel_progress_solved_in(&one, &lessons[0], LANGUAGE_PYTHON));
    assert_ptr_equal(karel_progress_next(&one, &course), &lessons[1]);
    assert_int_equal(reports, 0);
    karel_progress_free(&one);
    karel_progress_free(&two);
}

static void code_that_another_copy_wrote_is_never_dropped(void **state) {
    int reports = 0;
    const Profile profile = profile_in("code", &reports);
    const Lesson maze = lesson_named("maze");
    const Lesson other = lesson_named("other");
    assert_string_equal(keep(&profile, (LessonCode){&maze, LANGUAGE_JAVA, "one", "start"}),
                        "(none)");
    assert_string_equal(keep(&profile, (LessonCode){&maze, LANGUAGE_JAVA, "one more", "one"}),
                        "(none)");
    assert_string_equal(keep(&profile, (LessonCode){&maze, LANGUAGE_PYTHON, "é", NULL}), "(none)");
    assert_string_equal(keep(&profile, (LessonCode){&other, LANGUAGE_JAVA, "", "start"}), "(none)");
    assert_string_equal(keep(&profile, (LessonCode){&maze, LANGUAGE_JAVA, "two", "start"}),
                        "one more");
    assert_string_equal(kept(&profile, &maze, LANGUAGE_JAVA), "two");
    assert_string_equal(kept(&profile, &maze, LANGUAGE_PYTHON), "é");
    assert_string_equal(kept(&profile, &other, LANGUAGE_JAVA), "");
    assert_string_equal(kept(&profile, &other, LANGUAGE_PYTHON), "(none)");
    assert_int_equal(reports, 0);
}

static void what_cannot_be_set_aside_is_not_replaced(void **state) {
    int reports = 0;
    const Profile profile = profile_in("blocked", &reports);
    const Lesson maze = lesson_named("maze");
    keep(&profile, (LessonCode){&maze, LANGUAGE_JAVA, "one", NULL});
    scratch_file("blocked/karel/other-versions", "a file in the folder's place");
    char *displaced;
    assert_false(
        karel_code_keep(&profile, &(LessonCode){&maze, LANGUAGE_JAVA, "two", NULL}, &displaced));
    assert_string_equal(kept(&profile, &maze, LANGUAGE_JAVA), "one");
    assert_int_equal(reports, 1);
}

static void a_damaged_file_is_set_aside(void **state) {
    int reports = 0;
    const Profile profile = profile_in("damaged", &reports);
    const Lesson maze = lesson_named("maze");
    scratch_file(
        "damaged/karel/code.json",
        "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{\"maze\":{\"java\":7}}}");
    assert_string_equal(kept(&profile, &maze, LANGUAGE_JAVA), "(none)");
    assert_true(file_exists(scratch_path("damaged/karel/code.json.damaged")));
    assert_int_equal(reports, 1);
}

static void version_1_is_read(void **state) {
    int reports = 0;
    scratch_file("old/karel/solved.json", file_text(FIXTURES "/karel/profile/karel/solved.json"));
    scratch_file("old/karel/code.json", file_text(FIXTURES "/karel/profile/karel/code.json"));
    const Profile profile = profile_in("old", &reports);
    const Lesson maze = lesson_named("maze");
    LessonProgress progress = {0};
    karel_progress_read(&progress, &profile);
    assert_true(karel_progress_solved_in(&progress, &maze, LANGUAGE_PYTHON));
    assert_string_equal(kept(&profile, &maze, LANGUAGE_PYTHON), "def main():\n    move()\n");
    karel_progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_copies_keep_each_others_progress),
        cmocka_unit_test(code_that_another_copy_wrote_is_never_dropped),
        cmocka_unit_test(what_cannot_be_set_aside_is_not_replaced),
        cmocka_unit_test(a_damaged_file_is_set_aside),
        cmocka_unit_test(version_1_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
