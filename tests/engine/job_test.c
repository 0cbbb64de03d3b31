#include "engine/console.h"
#include "engine/job.h"
#include "support/test.h"

static bool count_to_three(void *context, Progress progress, Error *error) {
    int *count = context;
    while (*count < 3 && progress_report(progress, *count / 4.0))
        ++*count;
    return !progress_is_cancelled(progress);
}

static bool fail_at_once(void *context, Progress progress, Error *error) {
    return error_set(error, "the disk is full");
}

static bool run_until_cancelled(void *context, Progress progress, Error *error) {
    atomic_int *endings = context;
    while (!progress_is_cancelled(progress))
        os_sleep(1);
    ++*endings;
    return true;
}

static void a_job_gives_its_ending_once(void **state) {
    Job job = {0};
    int count = 0;
    assert_int_equal(job_poll(&job), JOB_IDLE);
    job_start(&job, "Counting", count_to_three, &count);
    assert_true(job_is_running(&job));
    task_wait_for_all();
    assert_int_equal(job_poll(&job), JOB_DONE);
    assert_int_equal(count, 3);
    assert_true(job_share(&job) == 0.5F);
    assert_false(job_is_running(&job));
    assert_int_equal(job_poll(&job), JOB_IDLE);
}

static void a_failed_job_says_why(void **state) {
    Job job = {0};
    job_start(&job, NULL, fail_at_once, NULL);
    assert_int_equal(job_wait(&job), JOB_FAILED);
    assert_string_equal(job.error.message, "the disk is full");
}

static void a_cancelled_job_stops_and_the_next_starts_afresh(void **state) {
    Job job = {0};
    atomic_int endings = 0;
    int count = 0;
    job_start(&job, NULL, run_until_cancelled, &endings);
    assert_int_equal(job_poll(&job), JOB_RUNNING);
    job_cancel(&job);
    assert_int_equal(job_wait(&job), JOB_CANCELLED);

    job_start(&job, NULL, run_until_cancelled, &endings);
    job_start(&job, NULL, count_to_three, &count);
    assert_int_equal(endings, 2);
    assert_int_equal(job_wait(&job), JOB_DONE);
}

static void work_runs_to_its_end_unseen_or_at_a_console(void **state) {
    Console console = {.err = tmpfile()};
    const Progress kinds[] = {{0}, console_progress_for(&console, "Counting")};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int count = 0;
        assert_true(count_to_three(&count, kinds[i], NULL));
        assert_int_equal(count, 3);
    }
    fclose(console.err);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_gives_its_ending_once),
        cmocka_unit_test(a_failed_job_says_why),
        cmocka_unit_test(a_cancelled_job_stops_and_the_next_starts_afresh),
        cmocka_unit_test(work_runs_to_its_end_unseen_or_at_a_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
