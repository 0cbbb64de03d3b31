#include "games/karel/grading/gradebook.h"

#include "base/escape.h"
#include "base/str.h"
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
} Grading;

static char *fault_excerpt(const Machine *machine) {
    const SourcePlace place = machine_place(machine);
    if (place.line == 0)
        return NULL;
    Buffer excerpt = {0};
    diagnostic_excerpt(program_file_text(machine_program(machine), place.file), place, &excerpt);
    return buffer_take(&excerpt);
}

static void add_pictures(Mark *mark, const World *world, const KarelGoal *goal) {
    const int difference =
        mark->outcome == GRADE_MISSED ? karel_svg_first_difference(world, goal) : world->karel;
    const WorldSvg end = {.world = world,
                          .focus = difference,
                          .shows_karel = true,
                          .crashed = mark->outcome == GRADE_CRASHED,
                          .goal = goal};
    mark->picture = karel_world_svg(&end);
    mark->goal_picture = karel_world_svg(&(WorldSvg){.world = &goal->world,
                                                     .focus = difference,
                                                     .shows_karel = goal->places_karel,
                                                     .crashed = false,
                                                     .goal = NULL});
}

static Mark mark_run(const Grading *grading, const Program *program, const ExamWorld *world) {
    const WorldDialect dialect = language_dialect(language_of_program(program));
    const KarelGoal *goal = &world->goal[dialect];
    Machine *machine = karel_exam_run(grading->book->exam, program, &world->start[dialect]);
    Mark mark = {.outcome = karel_grade_run(machine, goal), .actions = machine_actions(machine)};
    mark.reason =
        mark.outcome == GRADE_PASSED ? string_copy("") : karel_grade_reason(machine, goal);
    if (mark.outcome == GRADE_LIMIT) {
        char *bare = mark.reason;
        mark.reason = string_printf("%s; --max-steps raises the limit", bare);
        free(bare);
    }
    if (mark.outcome != GRADE_PASSED && grading->request->pictures) {
        mark.excerpt = fault_excerpt(machine);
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

static void grade_one(const Grading *grading, Submission *submission) {
    const Exam *exam = grading->book->exam;
    KarelSource source = {0};
    Error error;
    submission->runs =
        grading->request->load(grading->request->context, submission->file, &source, &error);
    submission->language = source.text ? source.language : language_detect(submission->file, NULL);
    submission->messages = collect_messages(&source, submission->runs ? NULL : &error);
    submission->marks = memory_new(exam->worlds.count, sizeof *submission->marks);
    for (size_t i = 0; i < exam->worlds.count; i++) {
        Mark *mark = &submission->marks[i];
        if (submission->runs)
            *mark = mark_run(grading, source.program, &exam->worlds.items[i]);
        else
            *mark = (Mark){.outcome = GRADE_INVALID,
                           .reason = karel_fault_text(&error, submission->file)};
        submission->passed += mark->outcome == GRADE_PASSED;
    }
    karel_source_free(&source);
}

static void grade_in_turn(void *context, int lane, int worker) {
    (void)worker;
    Grading *grading = context;
    const Gradebook *book = grading->book;
    for (int index; (index = atomic_fetch_add(&grading->next, 1)) < book->count;) {
        if (lane == 0)
            grading->request->progress(grading->request->context, (double)index / book->count);
        grade_one(grading, &book->submissions[index]);
    }
}

Gradebook karel_grade(const Exam *exam, const GradeRequest *request) {
    const FileNames *files = request->files;
    Gradebook book = {.exam = exam,
                      .submissions = memory_new(files->count, sizeof *book.submissions),
                      .count = (int)files->count};
    for (int i = 0; i < book.count; i++)
        book.submissions[i].file = files->items[i];
    Grading grading = {.book = &book, .request = request};
    task_for_each(MIN(book.count, MOST_RUNS_AT_ONCE), grade_in_turn, &grading);
    return book;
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
