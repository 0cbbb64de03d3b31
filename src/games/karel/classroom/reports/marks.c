#include "games/karel/classroom/reports/marks.h"

#include "base/csv.h"
#include "base/escape.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/classroom/set/assignment.h"

#include <string.h>

enum { WIDEST_COLUMN = 40 };

static const Lesson *problem_at(const Classroom *room, int problem) {
    return &room->assignment->items[problem];
}

Label karel_cell_label(const Classroom *room, int student, int problem) {
    const Cell *cell = karel_class_cell(room, student, problem);
    if (cell->status != CELL_GRADED)
        return format_label("%s", cell->status == CELL_MISSING ? "missing" : "has an error");
    return format_label("%d of %d", cell->passed,
                        karel_lesson_all_worlds(problem_at(room, problem)));
}

char *karel_finding_text(const Classroom *room, const Cell *cell, const StyleFinding *finding) {
    if (finding->line == 0)
        return string_copy(finding->message.text);
    if (finding->file == 0 || (size_t)finding->file >= cell->files.count)
        return string_printf("line %d: %s", finding->line, finding->message.text);
    const HandinFile *file = &room->collection.files.items[cell->files.items[finding->file]];
    return string_printf("%s, line %d: %s", path_name(file->own_path), finding->line,
                         finding->message.text);
}

char *karel_student_comments(const Classroom *room, const ClassNotes *notes, int student) {
    Buffer comments = {0};
    for (int problem = 0; problem < karel_class_problems(room); problem++) {
        const char *comment = karel_cell_score(room, notes, student, problem).comment;
        if (*comment) {
            buffer_printf(&comments, "%s%s: %s", comments.length > 0 ? "\n" : "",
                          problem_at(room, problem)->title, comment);
        }
    }
    return buffer_take(&comments);
}

static int width_of(const char *text) {
    return (int)utf8_width(text, strlen(text));
}

static void add_padded(const char *text, int width, Buffer *out) {
    escape_terminal(out, text);
    buffer_printf(out, "%*s", MAX(width - width_of(text), 0) + 2, "");
}

static int problem_width(const Classroom *room, int problem) {
    return MAX(width_of(karel_lesson_name(problem_at(room, problem))), width_of("has an error"));
}

static void add_rows(const Classroom *room, const ClassNotes *notes, Buffer *out) {
    int width = width_of("Student");
    for (int i = 0; i < karel_class_students(room); i++)
        width = MAX(width, MIN(width_of(karel_class_student(room, i)->name), WIDEST_COLUMN));
    add_padded("Student", width, out);
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        add_padded(karel_lesson_name(problem_at(room, problem)), problem_width(room, problem), out);
    buffer_add(out, "Points\n");
    for (int i = 0; i < karel_class_students(room); i++) {
        const Student *student = karel_class_student(room, i);
        add_padded(student->name, width, out);
        for (int problem = 0; problem < karel_class_problems(room); problem++)
            add_padded(karel_cell_label(room, i, problem).text, problem_width(room, problem), out);
        const bool is_stranger = room->roster.kind != ROSTER_NONE && student->roster_row < 0;
        buffer_printf(out, "%s%s%s\n",
                      karel_points_label(karel_student_points(room, notes, i)).text,
                      student->late ? "  late" : "", is_stranger ? "  not on the roster" : "");
    }
}

/* Takes over the line. */
static void add_line(char *line, Buffer *out) {
    escape_terminal(out, line);
    buffer_add_char(out, '\n');
    free(line);
}

static void add_errors(const Classroom *room, Buffer *out) {
    const char *heading = "\nErrors\n";
    for (int student = 0; student < karel_class_students(room); student++) {
        for (int problem = 0; problem < karel_class_problems(room); problem++) {
            const Cell *cell = karel_class_cell(room, student, problem);
            if (cell->status != CELL_INVALID)
                continue;
            buffer_add(out, heading);
            heading = "";
            add_line(string_printf("  %s, %s: %s", karel_class_student(room, student)->name,
                                   karel_lesson_name(problem_at(room, problem)), cell->reason),
                     out);
        }
    }
}

void karel_marks_table(const Classroom *room, const ClassNotes *notes, Buffer *out) {
    add_rows(room, notes, out);
    add_errors(room, out);
    if (room->similar.count > 0)
        buffer_add(out, "\nSimilar work, to look at\n");
    for (size_t i = 0; i < room->similar.count; i++) {
        const SimilarPair *pair = &room->similar.items[i];
        add_line(string_printf(
                     "  %s: %s and %s, %.0f%%", karel_lesson_name(problem_at(room, pair->problem)),
                     karel_class_student(room, pair->students[0])->name,
                     karel_class_student(room, pair->students[1])->name, pair->score * PERCENT),
                 out);
    }
    FileList unplaced = karel_class_unplaced(room);
    if (unplaced.count > 0)
        buffer_add(out, "\nUnplaced files\n");
    for (size_t i = 0; i < unplaced.count; i++) {
        const HandinFile *file = &room->collection.files.items[unplaced.items[i]];
        add_line(string_printf("  %s: %s", file->path, karel_unplaced_reason(file)), out);
    }
    ARRAY_FREE(&unplaced);
    const ClassSummary summary = karel_class_summary(room, notes);
    buffer_printf(out, "\n%d of %d handed in; their mean is %s of %s.\n", summary.handed_in,
                  summary.marked, karel_points_label(summary.mean).text,
                  karel_points_label(karel_assignment_points(room->assignment)).text);
}

static void add_csv_row(const Classroom *room, const ClassNotes *notes, int index, CsvWriter *csv) {
    const Student *student = karel_class_student(room, index);
    Buffer missing = {0};
    csv_text(csv, student->name);
    csv_text(csv, student->id);
    csv_text(csv, student->late ? "late" : "");
    for (int problem = 0; problem < karel_class_problems(room); problem++) {
        csv_text(csv,
                 karel_points_label(karel_cell_score(room, notes, index, problem).points).text);
        if (karel_class_cell(room, index, problem)->status == CELL_MISSING) {
            buffer_printf(&missing, "%s%s", missing.length > 0 ? " " : "",
                          karel_lesson_name(problem_at(room, problem)));
        }
    }
    csv_text(csv, karel_points_label(karel_student_points(room, notes, index)).text);
    csv_text(csv, karel_points_label(karel_assignment_points(room->assignment)).text);
    csv_text(csv, buffer_text(&missing));
    char *comments = karel_student_comments(room, notes, index);
    csv_text(csv, comments);
    csv_end_row(csv);
    free(comments);
    buffer_free(&missing);
}

void karel_marks_csv(const Classroom *room, const ClassNotes *notes, Buffer *out) {
    static const char *const BEFORE[] = {"name", "id", "late"};
    static const char *const AFTER[] = {"points", "out_of", "missing", "comments"};
    CsvWriter csv = csv_begin(out, CSV_MARKED);
    for (int i = 0; i < COUNT_OF(BEFORE); i++)
        csv_text(&csv, BEFORE[i]);
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        csv_text(&csv, karel_lesson_name(problem_at(room, problem)));
    for (int i = 0; i < COUNT_OF(AFTER); i++)
        csv_text(&csv, AFTER[i]);
    csv_end_row(&csv);
    for (int student = 0; student < karel_class_students(room); student++)
        add_csv_row(room, notes, student, &csv);
}

static cJSON *add_object(cJSON *list) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_cell_json(const Classroom *room, const ClassNotes *notes, int student, int problem,
                          cJSON *json) {
    const Lesson *lesson = problem_at(room, problem);
    const Cell *cell = karel_class_cell(room, student, problem);
    const HandinFile *file = karel_cell_file(room, cell);
    const CellScore score = karel_cell_score(room, notes, student, problem);
    json_add_string(json, "problem", karel_lesson_name(lesson));
    json_add_string(json, "status", karel_cell_status_name(cell->status));
    json_add_string(json, "file", file ? file->path : "");
    json_add_int(json, "passed", cell->passed);
    json_add_int(json, "total", karel_lesson_all_worlds(lesson));
    cJSON_AddNumberToObject(json, "points", score.points);
    json_add_string(
        json, "world",
        cell->first_failure < 0 ? "" : karel_lesson_world(lesson, cell->first_failure)->name);
    json_add_string(json, "reason", cell->reason ? cell->reason : "");
    json_add_int(json, "alike", cell->alike);
    json_add_string(json, "comment", score.comment);
    cJSON *rules = cJSON_AddArrayToObject(json, "rules");
    for (size_t i = 0; i < cell->findings.count; i++) {
        const StyleFinding *finding = &cell->findings.items[i];
        cJSON *broken = add_object(rules);
        json_add_string(broken, "rule", karel_style_name(finding->rule));
        json_add_int(broken, "line", finding->line);
        json_add_string(broken, "message", finding->message.text);
    }
}

static void add_student_json(const Classroom *room, const ClassNotes *notes, int index,
                             cJSON *json) {
    const Student *student = karel_class_student(room, index);
    json_add_string(json, "name", student->name);
    json_add_string(json, "id", student->id);
    json_add_bool(json, "late", student->late);
    cJSON_AddNumberToObject(json, "points", karel_student_points(room, notes, index));
    cJSON_AddNumberToObject(json, "out_of", karel_assignment_points(room->assignment));
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        add_cell_json(room, notes, index, problem, add_object(problems));
}

static void add_pair_json(const Classroom *room, const SimilarPair *pair, cJSON *json) {
    json_add_string(json, "problem", karel_lesson_name(problem_at(room, pair->problem)));
    cJSON *names = cJSON_AddArrayToObject(json, "students");
    for (int side = 0; side < 2; side++) {
        const Student *student = karel_class_student(room, pair->students[side]);
        cJSON_AddItemToArray(names, cJSON_CreateString(student->name));
    }
    cJSON_AddNumberToObject(json, "score", pair->score);
}

cJSON *karel_marks_json(const Classroom *room, const ClassNotes *notes) {
    cJSON *json = cJSON_CreateObject();
    cJSON *students = cJSON_AddArrayToObject(json, "students");
    for (int student = 0; student < karel_class_students(room); student++)
        add_student_json(room, notes, student, add_object(students));
    cJSON *similar = cJSON_AddArrayToObject(json, "similar");
    for (size_t i = 0; i < room->similar.count; i++)
        add_pair_json(room, &room->similar.items[i], add_object(similar));
    cJSON *unplaced = cJSON_AddArrayToObject(json, "unplaced");
    FileList files = karel_class_unplaced(room);
    for (size_t i = 0; i < files.count; i++) {
        const HandinFile *file = &room->collection.files.items[files.items[i]];
        cJSON *entry = add_object(unplaced);
        json_add_string(entry, "file", file->path);
        json_add_string(entry, "reason", karel_unplaced_reason(file));
    }
    ARRAY_FREE(&files);
    return json;
}
