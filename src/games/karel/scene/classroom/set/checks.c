#include "games/karel/scene/classroom/set/checks.h"

#include "games/karel/classroom/set/problem_files.h"

enum {
    QUIET_MS = 400,
    REFRESH_MS = 40,
};

static void stop(DraftChecks *checks) {
    job_stop(&checks->job);
    karel_lesson_free(&checks->copy);
    karel_lesson_free(&checks->result.complete);
    checks->copy = (Lesson){0};
    checks->result = (CheckedProblem){0};
}

static void drop_all(DraftChecks *checks) {
    for (size_t i = 0; i < checks->problems.count; i++)
        karel_lesson_free(&checks->problems.items[i].complete);
    ARRAY_FREE(&checks->problems);
}

void karel_checks_free(DraftChecks *checks) {
    stop(checks);
    drop_all(checks);
}

void karel_checks_forget(DraftChecks *checks, const Course *draft, int problem, int64_t now) {
    stop(checks);
    if (problem >= 0) {
        checks->problems.items[problem].known = false;
        checks->quiet_at = now + QUIET_MS;
        return;
    }
    drop_all(checks);
    for (size_t i = 0; i < draft->count; i++)
        ARRAY_PUSH(&checks->problems, (CheckedProblem){0});
}

static bool try_problem(void *context, Progress progress, Error *error) {
    DraftChecks *checks = context;
    checks->result.check = karel_problem_check(&checks->copy, progress);
    if (checks->result.check.complete && !progress_is_cancelled(progress))
        karel_problem_complete(&checks->copy, &checks->result.complete, error);
    return true;
}

static void take_result(DraftChecks *checks) {
    CheckedProblem *kept = &checks->problems.items[checks->subject];
    karel_lesson_free(&kept->complete);
    *kept = checks->result;
    kept->known = true;
    checks->result = (CheckedProblem){0};
    checks->results++;
    stop(checks);
}

static void start(DraftChecks *checks, const Course *draft, size_t problem) {
    Error error;
    const Lesson *original = &draft->items[problem];
    checks->subject = problem;
    if (karel_problem_copy(original, &checks->copy, &error)) {
        if (original->doubt)
            checks->copy.doubt = memory_copy(original->doubt, sizeof *original->doubt);
        job_start(&checks->job, NULL, try_problem, checks);
        return;
    }
    error_sentence(&error, checks->result.check.verdict, sizeof checks->result.check.verdict);
    take_result(checks);
}

void karel_checks_poll(DraftChecks *checks, const Course *draft, int first, Ui *ui) {
    if (job_poll(&checks->job) == JOB_DONE)
        take_result(checks);
    for (size_t i = 0; i < draft->count; i++) {
        const size_t problem = (i + (size_t)first) % draft->count;
        if (checks->problems.items[problem].known)
            continue;
        if (!job_is_running(&checks->job) && ui->now >= checks->quiet_at)
            start(checks, draft, problem);
        ui_wake_in(ui, MAX(REFRESH_MS, checks->quiet_at - ui->now));
        return;
    }
}
