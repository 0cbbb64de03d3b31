#include "games/karel/classroom/set/trial.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/classroom/set/problem_files.h"
#include "games/karel/grading/exam.h"
#include "games/karel/languages/source.h"
#include "games/karel/lessons/lesson_world.h"

static void keep_reason(Trial *trial, char *reason) {
    if (!trial->reason[0])
        utf8_copy(trial->reason, sizeof trial->reason, reason);
    free(reason);
}

static void try_world(Trial *trial, const Lesson *problem, int world, const KarelSource *source,
                      Progress progress) {
    ReadyWorld ready;
    if (!karel_lesson_world_read(karel_lesson_world(problem, world),
                                 language_dialect(source->language), &ready, NULL))
        return;
    const Exam limits = {.max_steps = GRADING_MAX_STEPS};
    Machine *machine = karel_exam_run(&limits, source->program, &ready.start, progress);
    const KarelGoal *goal = machine ? karel_nearest_goal(&ready, machine_world(machine)) : NULL;
    if (goal && karel_grade_run(machine, goal) == GRADE_PASSED) {
        trial->passed++;
    } else if (goal && trial->first_failure < 0) {
        trial->first_failure = world;
        keep_reason(trial, karel_grade_reason(machine, goal));
    }
    machine_free(machine);
    karel_lesson_world_free(&ready);
}

static char *describe_finding(const StyleFinding *finding) {
    return finding->line > 0 ? string_printf("line %d: %s", finding->line, finding->message.text)
                             : string_copy(finding->message.text);
}

Trial karel_trial(const Lesson *problem, int worlds, Language language,
                  const LessonProgram *program, Progress progress) {
    Trial trial = {.tried = program->text != NULL, .total = worlds, .first_failure = -1};
    if (!trial.tried)
        return trial;
    KarelSource source;
    Error error;
    const CompileRequest request = {.name = program->name, .text = program->text};
    trial.compiles = karel_source_compile(&source, language, &request, &error);
    for (int world = 0; trial.compiles && world < worlds; world++)
        try_world(&trial, problem, world, &source, progress);
    if (trial.compiles) {
        StyleFindings findings =
            karel_style_check(&problem->rules, source.program, problem->starter[language].text);
        trial.broken_rules = (int)findings.count;
        if (findings.count > 0)
            keep_reason(&trial, describe_finding(&findings.items[0]));
        ARRAY_FREE(&findings);
    } else {
        keep_reason(&trial, karel_fault_text(&error, program->name));
    }
    karel_source_free(&source);
    return trial;
}

/* NULL if all is well in that language. */
static char *find_fault(const ProblemCheck *check, const Lesson *problem, Language language) {
    const Trial *solution = &check->solution[language];
    const Trial *starter = &check->starter[language];
    const char *name = language_name(language);
    if (solution->tried && !solution->compiles)
        return string_printf("The %s solution has an error: %s.", name, solution->reason);
    if (solution->first_failure >= 0) {
        return string_printf("The %s solution fails in “%s”: %s.", name,
                             karel_lesson_world_label(problem, solution->first_failure).text,
                             solution->reason);
    }
    if (solution->broken_rules > 0)
        return string_printf("The %s solution breaks a rule: %s.", name, solution->reason);
    if (starter->tried && starter->passed == starter->total)
        return string_printf("The %s starter already passes every world.", name);
    return NULL;
}

static void judge(ProblemCheck *check, const Lesson *problem) {
    char *fault = NULL;
    for (Language language = 0; !fault && language < LANGUAGE_COUNT; language++)
        fault = find_fault(check, problem, language);
    if (!fault && !karel_lesson_first_language(problem->solution, NULL))
        fault = string_copy("There is no solution to show that the goals can be met.");
    check->sound = !fault;
    utf8_copy(check->verdict, sizeof check->verdict,
              fault ? fault : "The solution passes every world, and the starter does not.");
    free(fault);
}

ProblemCheck karel_problem_check(const Lesson *draft, Progress progress) {
    ProblemCheck check = {0};
    Lesson problem;
    Error error;
    check.complete = karel_problem_complete(draft, &problem, &error);
    const int worlds = karel_lesson_all_worlds(&problem);
    for (Language i = 0; check.complete && i < LANGUAGE_COUNT; i++) {
        check.solution[i] = karel_trial(&problem, worlds, i, &problem.solution[i], progress);
        check.starter[i] = karel_trial(&problem, worlds, i, &problem.starter[i], progress);
    }
    if (check.complete)
        judge(&check, &problem);
    else
        error_sentence(&error, check.verdict, sizeof check.verdict);
    karel_lesson_free(&problem);
    return check;
}
