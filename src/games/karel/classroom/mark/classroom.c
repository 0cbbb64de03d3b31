#include "games/karel/classroom/mark/classroom.h"

#include "base/str.h"
#include "games/karel/classroom/collect/gather.h"
#include "games/karel/classroom/collect/owners.h"
#include "games/karel/classroom/set/assignment.h"

static bool has_key(const Student *student, const char *key) {
    return (student->key && string_equal(student->key, key)) ||
           (student->roster_key && string_equal(student->roster_key, key));
}

static int find_or_add_student(Collection *collection, const Placement *placement) {
    for (size_t i = 0; i < collection->students.count; i++) {
        if (has_key(&collection->students.items[i], placement->student))
            return (int)i;
    }
    return karel_collection_add_student(collection, placement->name, "",
                                        string_copy(placement->student));
}

static void apply_placement(Classroom *room, HandinFile *file, const Placement *placement) {
    file->student = find_or_add_student(&room->collection, placement);
    if (!file->text)
        return;
    file->kind = HANDIN_PROGRAM;
    for (int problem = 0; problem < karel_class_problems(room); problem++) {
        if (string_equal(karel_lesson_name(&room->assignment->items[problem]), placement->problem))
            file->placed = problem;
    }
}

/* A student whose only files the teacher has given to others was never one. */
static void drop_empty_students(Collection *collection) {
    const size_t count = collection->students.count;
    int *positions = memory_new(count + 1, sizeof *positions);
    for (size_t i = 0; i < collection->files.count; i++) {
        if (collection->files.items[i].student != NOBODY)
            positions[collection->files.items[i].student] = 1;
    }
    collection->students.count = 0;
    for (size_t i = 0; i < count; i++) {
        Student *student = &collection->students.items[i];
        if (!positions[i] && student->roster_row < 0) {
            karel_student_free(student);
            continue;
        }
        positions[i] = (int)collection->students.count;
        collection->students.items[collection->students.count++] = *student;
    }
    for (size_t i = 0; i < collection->files.count; i++) {
        HandinFile *file = &collection->files.items[i];
        file->student = file->student == NOBODY ? NOBODY : positions[file->student];
    }
    free(positions);
}

bool karel_class_collect(Classroom *room, const Course *assignment, const ClassRequest *request,
                         Progress progress, Error *error) {
    *room = (Classroom){
        .assignment = assignment, .max_steps = request->max_steps, .seed = request->seed};
    Collection *collection = &room->collection;
    ProblemNames names = karel_problem_names(assignment);
    const bool collected =
        (!request->roster || karel_roster_read(request->roster, &room->roster, error)) &&
        karel_gather(collection, request->handins, request->handin_count, progress, error) &&
        karel_find_owners(collection, &names, karel_assignment_name(assignment).text,
                          request->one_student, error) &&
        karel_roster_apply(&room->roster, collection, error);
    karel_problem_names_free(&names);
    if (!collected)
        return error_in_file(error, request->handin_count > 0 ? request->handins[0] : "");
    for (size_t i = 0; request->notes && i < collection->files.count; i++) {
        HandinFile *file = &collection->files.items[i];
        const Placement *placement = karel_notes_placement(request->notes, file);
        if (placement)
            apply_placement(room, file, placement);
    }
    drop_empty_students(collection);
    karel_collection_sort(collection);
    const size_t students = collection->students.count;
    room->rows = memory_new(students + 1, sizeof *room->rows);
    room->cells = memory_try(students * assignment->count + 1, sizeof *room->cells, error);
    return room->cells != NULL;
}

void karel_class_free(Classroom *room) {
    for (int i = 0; room->cells && i < karel_class_students(room) * karel_class_problems(room);
         i++) {
        Cell *cell = &room->cells[i];
        ARRAY_FREE(&cell->files);
        ARRAY_FREE(&cell->findings);
        free(cell->outcomes);
        free(cell->reason);
    }
    free(room->cells);
    free(room->rows);
    ARRAY_FREE(&room->similar);
    karel_collection_free(&room->collection);
    karel_roster_free(&room->roster);
    *room = (Classroom){0};
}

const char *karel_cell_status_name(CellStatus status) {
    static const char *const NAMES[] = {
        [CELL_MISSING] = "missing", [CELL_INVALID] = "invalid", [CELL_GRADED] = "graded"};
    return NAMES[status];
}

FileList karel_class_unplaced(const Classroom *room) {
    FileList files = {0};
    for (size_t i = 0; i < room->collection.files.count; i++) {
        if (karel_unplaced_reason(&room->collection.files.items[i]))
            ARRAY_PUSH(&files, (int)i);
    }
    return files;
}
