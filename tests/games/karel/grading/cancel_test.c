#include "games/karel/grading/gradebook.h"
#include "support/test.h"

#include <stdatomic.h>

#define ENDLESS "def main():\n    while True:\n        print('still here')\n"

/* Each submission's name is its text. */
static bool load(void *context, const char *file, KarelSource *source, Error *error) {
    return karel_source_compile_file(source, "work.py", file, error);
}

/* Says no just once, so that the grader has to remember it. */
static bool cancel_at_tenth_call(void *calls, double share) {
    assert_true(share <= 1);
    return atomic_fetch_add((atomic_int *)calls, 1) != 9;
}

static ExamRequest one_world_without_a_step_limit(void) {
    scratch_file("worlds/a.w", "Dimension: (1, 1)");
    scratch_file("worlds/a_end.w", "Dimension: (1, 1)");
    return (ExamRequest){.folder = scratch_path("worlds")};
}

static void endless_submissions_can_be_cancelled(void **state) {
    const ExamRequest worlds = one_world_without_a_step_limit();
    Exam exam;
    Error error;
    assert_ok(karel_exam_load(&exam, &worlds, &error), &error);
    char endless[] = ENDLESS;
    char *names[] = {endless, endless, endless, endless, endless, endless};
    const FileNames files = {.items = names, .count = COUNT_OF(names)};
    atomic_int calls = 0;
    const GradeRequest request = {
        .files = &files,
        .class_folder = "",
        .load = load,
        .progress = {.callback = cancel_at_tenth_call, .context = &calls}};
    Gradebook book;
    assert_false(karel_grade(&book, &exam, &request));
    assert_int_equal(book.count, 0);
    karel_exam_free(&exam);
}

static void an_endless_solution_can_be_cancelled(void **state) {
    KarelSource solution;
    Error error;
    assert_ok(load(NULL, ENDLESS, &solution, &error), &error);
    atomic_int calls = 0;
    ExamRequest request = one_world_without_a_step_limit();
    request.solution = solution.program;
    request.progress = (Progress){.callback = cancel_at_tenth_call, .context = &calls};
    Exam exam;
    assert_false(karel_exam_load(&exam, &request, &error));
    assert_contains(error.message, "cancelled");
    karel_exam_free(&exam);
    karel_source_free(&solution);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_submissions_can_be_cancelled),
        cmocka_unit_test(an_endless_solution_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
