/* Marks a collected class, a student at a time on each of a few threads. */
#include "games/karel/classroom/mark/classroom.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/grading/exam.h"
#include "games/karel/lessons/lesson_world.h"
#include "platform/task.h"

#include <math.h>

/* Each run may take MACHINE_MAX_DATA, and all of them must fit in a gigabyte. */
enum { MOST_RUNS_AT_ONCE = 3 };

typedef struct {
    ReadyWorld *worlds[WORLD_DIALECT_COUNT]; /* one that a dialect cannot read has no goals */
} ReadyProblem;

typedef struct {
    Classroom *room;
    ProblemNames names;
    ReadyProblem *problems;
    Fingerprints *prints; /* for each problem, those of every student */
    Progress progress;
    atomic_int next;
    atomic_bool cancelled;
} Marking;

/* Passes on the caller's answer, and remembers a cancellation for the other threads. */
static bool keep_marking(void *context, double share) {
    Marking *marking = context;
    if (!progress_report(marking->progress, share))
        atomic_store(&marking->cancelled, true);
    return !atomic_load(&marking->cancelled);
}

/* Two runs fail in the same way if they end alike in the same world, whatever their code. Where an
 * endless run stands at the limit is chance. */
static uint64_t failure_of(const Machine *machine, int world, Grade outcome) {
    const World *end = machine_world(machine);
    uint64_t hash = hash_mix(hash_mix(1, (uint64_t)world), outcome);
    if (outcome == GRADE_LIMIT)
        return hash;
    Error fault;
    hash = hash_mix(hash, machine_fault(machine, &fault));
    hash = hash_mix(hash, (uint64_t)end->robot.corner * KAREL_FACINGS + end->robot.facing);
    hash = hash_bytes(hash, end->beepers, (size_t)world_corners(end) * sizeof *end->beepers);
    return hash_bytes(hash, end->colors, (size_t)world_corners(end) * sizeof *end->colors);
}

static Grade run_world(Marking *marking, Cell *cell, const Program *program,
                       const ReadyWorld *ready, int world) {
    const Exam limits = {.max_steps = marking->room->max_steps, .seed = marking->room->seed};
    const Progress progress = {.callback = keep_marking, .context = marking};
    Machine *machine =
        ready->goals.count > 0 ? karel_exam_run(&limits, program, &ready->start, progress) : NULL;
    if (!machine)
        return GRADE_INVALID;
    const KarelGoal *goal = karel_nearest_goal(ready, machine_world(machine));
    const Grade outcome = karel_grade_run(machine, goal);
    if (outcome != GRADE_PASSED && cell->first_failure < 0) {
        cell->first_failure = world;
        cell->reason = karel_grade_reason(machine, goal);
        cell->failure = failure_of(machine, world, outcome);
    }
    machine_free(machine);
    return outcome;
}

static void run_worlds(Marking *marking, Cell *cell, int index, const KarelSource *source) {
    const Lesson *problem = &marking->room->assignment->items[index];
    const ReadyWorld *ready = marking->problems[index].worlds[language_dialect(source->language)];
    const int worlds = karel_lesson_all_worlds(problem);
    cell->status = CELL_GRADED;
    cell->outcomes = memory_new((size_t)worlds, sizeof *cell->outcomes);
    for (int world = 0; world < worlds; world++) {
        const Grade outcome = run_world(marking, cell, source->program, &ready[world], world);
        cell->outcomes[world] = (uint8_t)outcome;
        cell->passed += outcome == GRADE_PASSED;
    }
    cell->findings = karel_style_check(&problem->rules, source->program,
                                       problem->starter[source->language].text);
    const double points = problem->points * cell->passed / worlds -
                          karel_style_cost(&problem->rules, &cell->findings);
    cell->points = round(fmax(points, 0) * PERCENT) / PERCENT;
}

static void refuse(Cell *cell, char *reason, const char *cause) {
    cell->status = CELL_INVALID;
    cell->reason = reason;
    cell->failure = hash_string(0, cause);
}

static void mark_cell(Marking *marking, int student, int problem, int file) {
    Classroom *room = marking->room;
    HandinFile *files = room->collection.files.items;
    Cell *cell = &room->cells[student * karel_class_problems(room) + problem];
    const HandinFile *program = &files[file];
    if (!program->text) {
        ARRAY_PUSH(&cell->files, file);
        files[file].used = program->kind == HANDIN_PROGRAM;
        refuse(cell, string_printf("%s: %s", path_name(program->own_path), program->fault),
               program->fault);
        return;
    }
    KarelSource source;
    Error error;
    if (karel_compile_handin(&room->collection, file, &source, &cell->files, &error))
        run_worlds(marking, cell, problem, &source);
    else
        refuse(cell, karel_fault_text(&error, source.name), error.message);
    karel_source_free(&source);
    const char *starter = room->assignment->items[problem].starter[program->language].text;
    cell->is_starter = starter && karel_same_code(starter, program->text);
    Fingerprints *prints = &marking->prints[problem * karel_class_students(room) + student];
    for (size_t i = 0; i < cell->files.count; i++) {
        HandinFile *used = &files[cell->files.items[i]];
        used->used = true;
        karel_add_fingerprints(prints, used->language, used->text);
    }
}

/* A zip that cannot be opened may have held any problem that is otherwise missing. */
static int find_broken_package(const Classroom *room, const Student *student) {
    for (size_t i = 0; i < student->files.count; i++) {
        if (room->collection.files.items[student->files.items[i]].kind == HANDIN_PACKAGE)
            return student->files.items[i];
    }
    return NO_FILE;
}

static void mark_row(Marking *marking, int index) {
    Classroom *room = marking->room;
    const Student *student = karel_class_student(room, index);
    const int problems = karel_class_problems(room);
    const int broken = find_broken_package(room, student);
    int chosen[COURSE_MAX_LESSONS];
    karel_place_files(&room->collection, student, room->assignment, &marking->names, chosen);
    for (int problem = 0; problem < problems; problem++) {
        room->cells[index * problems + problem].first_failure = -1;
        const int file = chosen[problem] == NO_FILE ? broken : chosen[problem];
        if (file != NO_FILE)
            mark_cell(marking, index, problem, file);
    }
    if (!atomic_load(&marking->cancelled))
        atomic_store(&room->rows[index].marked, true);
}

/* Only the first thread reports a share, as Progress requires. */
static void mark_on_thread(void *context, int thread, int worker) {
    (void)worker;
    Marking *marking = context;
    const int students = karel_class_students(marking->room);
    for (int index; (index = atomic_fetch_add(&marking->next, 1)) < students;) {
        if (!keep_marking(marking, thread == 0 ? (double)index / students : -1))
            return;
        mark_row(marking, index);
    }
}

static void count_alike(Classroom *room, int problem) {
    Table counts = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int student = 0; student < karel_class_students(room); student++) {
            Cell *cell = &room->cells[student * karel_class_problems(room) + problem];
            int *count = cell->failure ? table_find(&counts, cell->failure) : NULL;
            if (cell->failure && !count)
                table_add(&counts, cell->failure, NEW(int));
            else if (count && pass == 0)
                ++*count;
            else if (count)
                cell->alike = *count;
        }
    }
    table_free(&counts, free);
}

static void compare_programs(Marking *marking, int problem) {
    Classroom *room = marking->room;
    const Lesson *lesson = &room->assignment->items[problem];
    const int students = karel_class_students(room);
    Fingerprints starter = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (lesson->starter[language].text)
            karel_add_fingerprints(&starter, language, lesson->starter[language].text);
    }
    karel_find_similar(&room->similar, problem, &marking->prints[problem * students], students,
                       &starter);
    ARRAY_FREE(&starter);
}

static ReadyProblem read_problem(const Lesson *problem) {
    ReadyProblem ready = {0};
    const int worlds = karel_lesson_all_worlds(problem);
    for (WorldDialect dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++) {
        ready.worlds[dialect] = memory_new((size_t)worlds, sizeof(ReadyWorld));
        for (int i = 0; i < worlds; i++) {
            karel_lesson_world_read(karel_lesson_world(problem, i), dialect,
                                    &ready.worlds[dialect][i], NULL);
        }
    }
    return ready;
}

static void free_problem(ReadyProblem *ready, const Lesson *problem) {
    for (WorldDialect dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++) {
        for (int i = 0; i < karel_lesson_all_worlds(problem); i++)
            karel_lesson_world_free(&ready->worlds[dialect][i]);
        free(ready->worlds[dialect]);
    }
}

bool karel_class_mark(Classroom *room, Progress progress) {
    const int students = karel_class_students(room);
    const int problems = karel_class_problems(room);
    Marking marking = {.room = room,
                       .names = karel_problem_names(room->assignment),
                       .problems = memory_new((size_t)problems, sizeof(ReadyProblem)),
                       .prints =
                           memory_new((size_t)(students * problems) + 1, sizeof(Fingerprints)),
                       .progress = progress};
    for (int i = 0; i < problems; i++)
        marking.problems[i] = read_problem(&room->assignment->items[i]);
    task_for_each(MIN(students, MOST_RUNS_AT_ONCE), mark_on_thread, &marking);
    for (int i = 0; i < problems; i++) {
        if (keep_marking(&marking, -1)) {
            count_alike(room, i);
            compare_programs(&marking, i);
        }
        free_problem(&marking.problems[i], &room->assignment->items[i]);
    }
    karel_sort_similar(&room->similar);
    for (int i = 0; i < students * problems; i++)
        ARRAY_FREE(&marking.prints[i]);
    free(marking.prints);
    free(marking.problems);
    karel_problem_names_free(&marking.names);
    return !atomic_load(&marking.cancelled);
}
