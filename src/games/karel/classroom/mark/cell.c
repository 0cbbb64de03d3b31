#include "games/karel/classroom/mark/cell.h"

#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/grading/exam.h"

#include <math.h>

static uint32_t checksum_of(const Classroom *room, const Cell *cell) {
    uint32_t checksum = 0;
    for (size_t i = 0; i < cell->files.count; i++) {
        const char *text = room->collection.files.items[cell->files.items[i]].text;
        checksum += karel_checksum(text ? text : "");
    }
    return checksum;
}

static const char *problem_name(const Classroom *room, int problem) {
    return karel_lesson_name(&room->assignment->items[problem]);
}

CellScore karel_cell_score(const Classroom *room, const ClassNotes *notes, int student,
                           int problem) {
    const Cell *cell = karel_class_cell(room, student, problem);
    const CellNote *note = notes ? karel_notes_find(notes, karel_class_student(room, student),
                                                    problem_name(room, problem))
                                 : NULL;
    const bool changed = note && note->has_points;
    return (CellScore){.points = changed ? note->points : cell->points,
                       .changed = changed,
                       .stale = changed && note->checksum != checksum_of(room, cell),
                       .comment = note ? note->comment : ""};
}

double karel_student_points(const Classroom *room, const ClassNotes *notes, int student) {
    double points = 0;
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        points += karel_cell_score(room, notes, student, problem).points;
    return round(points * PERCENT) / PERCENT;
}

void karel_cell_comment(const Classroom *room, ClassNotes *notes, int student, int problem,
                        const char *comment) {
    CellNote *note =
        karel_notes_edit(notes, karel_class_student(room, student), problem_name(room, problem));
    char *copy = string_copy(comment);
    free(note->comment);
    note->comment = copy;
}

void karel_cell_set_points(const Classroom *room, ClassNotes *notes, int student, int problem,
                           double points) {
    CellNote *note =
        karel_notes_edit(notes, karel_class_student(room, student), problem_name(room, problem));
    note->has_points = points >= 0;
    note->points = CLAMP(points, 0, POINTS_MAX);
    note->checksum = checksum_of(room, karel_class_cell(room, student, problem));
}

ClassSummary karel_class_summary(const Classroom *room, const ClassNotes *notes) {
    ClassSummary summary = {0};
    for (int student = 0; student < karel_class_students(room); student++) {
        if (!karel_class_row_is_marked(room, student))
            continue;
        summary.marked++;
        if (karel_class_student(room, student)->files.count == 0)
            continue;
        summary.handed_in++;
        summary.mean += karel_student_points(room, notes, student);
    }
    summary.mean /= MAX(summary.handed_in, 1);
    return summary;
}

double karel_class_pass_rate(const Classroom *room, int problem) {
    const int worlds = karel_lesson_all_worlds(&room->assignment->items[problem]);
    int handed_in = 0;
    int passed = 0;
    for (int student = 0; student < karel_class_students(room); student++) {
        if (!karel_class_row_is_marked(room, student))
            continue;
        const Cell *cell = karel_class_cell(room, student, problem);
        handed_in += cell->status != CELL_MISSING;
        passed += cell->passed == worlds;
    }
    return handed_in > 0 ? (double)passed / handed_in : -1;
}

void karel_cell_open(CellRun *run, const Classroom *room, const Cell *cell) {
    const HandinFile *file = karel_cell_file(room, cell);
    *run = (CellRun){.outcome = GRADE_INVALID};
    if (file && file->text)
        karel_compile_handin(&room->collection, cell->files.items[0], &run->source, NULL, NULL);
}

static void forget_run(CellRun *run) {
    machine_free(run->machine);
    karel_lesson_world_free(&run->ready);
    free(run->reason);
    *run = (CellRun){.source = run->source, .outcome = GRADE_INVALID};
}

void karel_cell_run(CellRun *run, const Classroom *room, int problem, int world,
                    Progress progress) {
    forget_run(run);
    const LessonWorld *files = karel_lesson_world(&room->assignment->items[problem], world);
    if (!run->source.program ||
        !karel_lesson_world_read(files, language_dialect(run->source.language), &run->ready, NULL))
        return;
    const Exam limits = {.max_steps = room->max_steps, .seed = room->seed};
    run->machine = karel_exam_run(&limits, run->source.program, &run->ready.start, progress);
    if (!run->machine)
        return;
    run->goal = karel_nearest_goal(&run->ready, machine_world(run->machine));
    run->outcome = karel_grade_run(run->machine, run->goal);
    run->reason = karel_grade_reason(run->machine, run->goal);
}

void karel_cell_run_free(CellRun *run) {
    forget_run(run);
    karel_source_free(&run->source);
}

SimilarPassages karel_pair_passages(const Classroom *room, const SimilarPair *pair) {
    Symbols sides[2] = {0};
    Symbols starter = {0};
    for (int side = 0; side < 2; side++) {
        const Cell *cell = karel_class_cell(room, pair->students[side], pair->problem);
        for (size_t i = 0; i < cell->files.count; i++) {
            const HandinFile *file = &room->collection.files.items[cell->files.items[i]];
            karel_add_symbols(&sides[side], file->language, file->text, (int)i);
        }
    }
    const LessonProgram *starters = room->assignment->items[pair->problem].starter;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (starters[language].text)
            karel_add_symbols(&starter, language, starters[language].text, 0);
    }
    const SimilarPassages passages = karel_find_passages(&sides[0], &sides[1], &starter);
    ARRAY_FREE(&starter);
    ARRAY_FREE(&sides[0]);
    ARRAY_FREE(&sides[1]);
    return passages;
}
