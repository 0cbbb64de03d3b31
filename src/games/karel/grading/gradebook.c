#include "games/karel/grading/gradebook.h"

#include "base/escape.h"
#include "base/str.h"
#include "games/karel/grading/links.h"
#include "games/karel/grading/world_svg.h"
#include "platform/task.h"

#include <stdatomic.h>

/* Each run may take MACHINE_MAX_DATA, so few go at once however many cores there are. */
enum {
    MOST_RUNS_AT_ONCE = 4,
    MESSAGES_KEPT = 10,
};

typedef struct {
    Gradebook *book;
    const GradeRequest *request;
    atomic_int next;
    atomic_bool cancelled;
} Grading;

static const char NOT_QUOTED[] =
    "a link leads to a file that is not a Karel program, so no message is shown";

static char *fault_excerpt(const Machine *machine) {
    const SourcePlace place = machine_place(machine);
    if (place.line == 0)
        return NULL;
    Buffer excerpt = {0};
    diagnostic_excerpt(program_file_text(machine_program(machine), place.file), place, &excerpt);
    return buffer_take(&excerpt);
}

static void add_pictures(Mark *mark, const World *world, const KarelGoal *goal) {
    const int difference = mark->outcome == GRADE_MISSED ? karel_svg_first_difference(world, goal)
                                                         : world->robot.corner;
    const WorldSvg end = {.world = world,
                          .focus = difference,
                          .shows_karel = true,
                          .crashed = mark->outcome == GRADE_CRASHED,
                          .goal = goal};
    mark->picture = karel_world_svg(&end);
    mark->goal_picture = karel_goal_svg(goal, world, difference);
}

static char *failure_reason(const Machine *machine, const KarelGoal *goal, Grade outcome) {
    char *reason = karel_grade_reason(machine, goal);
    if (outcome != GRADE_LIMIT)
        return reason;
    char *advised = string_printf("%s; --max-steps raises the limit", reason);
    free(reason);
    return advised;
}

/* Passes on the caller's answer, and remembers a cancellation for the other threads. */
static bool keep_grading(void *context, double share) {
    Grading *grading = context;
    if (!progress_report(grading->request->progress, share))
        atomic_store(&grading->cancelled, true);
    return !atomic_load(&grading->cancelled);
}

/* A cancelled run gives an empty mark. */
static Mark mark_run(Grading *grading, const Program *program, const ExamWorld *world,
                     bool quotable) {
    const WorldDialect dialect = language_dialect(language_of_program(program));
    const Progress progress = {.callback = keep_grading, .context = grading};
    Machine *machine =
        karel_exam_run(grading->book->exam, program, &world->start[dialect], progress);
    if (!machine)
        return (Mark){.outcome = GRADE_INVALID};
    const KarelGoal *goal =
        karel_exam_goal(grading->book->exam, world, dialect, machine_world(machine));
    Mark mark = {.outcome = karel_grade_run(machine, goal), .actions = machine_actions(machine)};
    if (mark.outcome == GRADE_PASSED)
        mark.reason = string_copy("");
    else if (quotable || mark.outcome == GRADE_MISSED)
        mark.reason = failure_reason(machine, goal, mark.outcome);
    else
        mark.reason = string_copy(NOT_QUOTED);
    if (mark.outcome != GRADE_PASSED && grading->request->pictures) {
        mark.excerpt = quotable ? fault_excerpt(machine) : NULL;
        add_pictures(&mark, machine_world(machine), goal);
    }
    machine_free(machine);
    return mark;
}

static char *collect_messages(const KarelSource *source, const Error *refusal) {
    Buffer messages = {0};
    for (size_t i = 0; i < MIN(source->diagnostics.count, (size_t)MESSAGES_KEPT); i++) {
        diagnostic_print(&source->diagnostics.items[i], &messages);
    }
    if (refusal && messages.length == 0)
        escape_terminal(&messages, refusal->message);
    return buffer_take(&messages);
}

static void note_origins(Submission *submission, const KarelSource *source,
                         const char *class_folder) {
    submission->link = karel_link_target(class_folder, submission->file);
    for (size_t i = 0; i < source->siblings.count; i++) {
        const char *path = source->siblings.items[i].path;
        const UsedFile used = {.file = string_copy(path),
                               .link = karel_link_target(class_folder, path)};
        ARRAY_PUSH(&submission->uses, used);
    }
}

/* Notes may mention Karel too, so a target must also have a program's name or compile. */
static bool is_program(const char *target, bool recognized, const KarelSource *source) {
    return recognized && (source->program || language_of_file(target, NULL));
}

/* A link may lead to any file that the teacher can read. Messages repeat a file's words as excerpts
 * do, and a program can put an imported value into an error of its own, so one such link silences
 * all of the submission's messages. */
static bool is_quotable(const Submission *submission, const KarelSource *source) {
    if (submission->link && source->text &&
        !is_program(submission->link, language_recognize(source->text), source))
        return false;
    for (size_t i = 0; i < submission->uses.count; i++) {
        const char *link = submission->uses.items[i].link;
        if (link && !is_program(link, source->siblings.items[i].recognized, source))
            return false;
    }
    return true;
}

static void grade_one(Grading *grading, Submission *submission) {
    const Exam *exam = grading->book->exam;
    const GradeRequest *request = grading->request;
    KarelSource source = {0};
    Error error;
    submission->runs = request->load(request->context, submission->file, &source, &error);
    submission->language = source.text ? source.language : language_detect(submission->file, NULL);
    note_origins(submission, &source, request->class_folder);
    const bool quotable = is_quotable(submission, &source);
    if (!quotable) {
        diagnostics_free(&source.diagnostics);
        error_set(&error, "%s", NOT_QUOTED);
    }
    submission->messages = collect_messages(&source, submission->runs ? NULL : &error);
    for (size_t i = 0; i < exam->worlds.count; i++) {
        Mark *mark = &submission->marks[i];
        if (submission->runs) {
            *mark = mark_run(grading, source.program, &exam->worlds.items[i], quotable);
        } else {
            mark->outcome = GRADE_INVALID;
            mark->reason = karel_fault_text(&error, submission->file);
        }
        submission->passed += mark->outcome == GRADE_PASSED;
    }
    karel_source_free(&source);
}

/* Each thread takes the next submission that nobody has, so a slow one holds up no others. Only
 * the first thread reports a share, as Progress requires. */
static void grade_on_thread(void *context, int thread, int worker) {
    (void)worker;
    Grading *grading = context;
    const Gradebook *book = grading->book;
    for (;;) {
        const int index = atomic_fetch_add(&grading->next, 1);
        const double share = thread == 0 ? (double)index / book->count : -1;
        if (index >= book->count || !keep_grading(grading, share))
            return;
        grade_one(grading, &book->submissions[index]);
    }
}

bool karel_grade(Gradebook *book, const Exam *exam, const GradeRequest *request) {
    const FileNames *files = request->files;
    *book = (Gradebook){.exam = exam,
                        .submissions = memory_new(files->count, sizeof *book->submissions),
                        .count = (int)files->count};
    for (int i = 0; i < book->count; i++) {
        book->submissions[i].file = files->items[i];
        book->submissions[i].marks = memory_new(exam->worlds.count, sizeof(Mark));
    }
    Grading grading = {.book = book, .request = request};
    task_for_each(MIN(book->count, MOST_RUNS_AT_ONCE), grade_on_thread, &grading);
    if (!atomic_load(&grading.cancelled))
        return true;
    karel_gradebook_free(book);
    return false;
}

void karel_gradebook_free(Gradebook *book) {
    for (int i = 0; i < book->count; i++) {
        Submission *submission = &book->submissions[i];
        for (int world = 0; world < karel_gradebook_worlds(book); world++) {
            Mark *mark = &submission->marks[world];
            free(mark->reason);
            free(mark->excerpt);
            free(mark->picture);
            free(mark->goal_picture);
        }
        for (size_t used = 0; used < submission->uses.count; used++) {
            free(submission->uses.items[used].file);
            free(submission->uses.items[used].link);
        }
        ARRAY_FREE(&submission->uses);
        free(submission->link);
        free(submission->marks);
        free(submission->messages);
    }
    free(book->submissions);
    *book = (Gradebook){0};
}

int karel_gradebook_perfect(const Gradebook *book) {
    int count = 0;
    for (int i = 0; i < book->count; i++)
        count += book->submissions[i].passed == karel_gradebook_worlds(book);
    return count;
}

int karel_gradebook_passers(const Gradebook *book, int world) {
    int count = 0;
    for (int i = 0; i < book->count; i++)
        count += book->submissions[i].marks[world].outcome == GRADE_PASSED;
    return count;
}
