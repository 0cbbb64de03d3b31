#include "games/karel/classroom/collect/collection.h"

#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/formats/world_folder.h"

int karel_collection_add_student(Collection *collection, const char *name, const char *id,
                                 char *key) {
    Student student = {.name = string_copy(name),
                       .id = string_copy(id),
                       .email = string_copy(""),
                       .roster_row = -1};
    student.key = key;
    ARRAY_PUSH(&collection->students, student);
    return (int)collection->students.count - 1;
}

char *karel_student_key(const char *name, const char *id) {
    if (*id)
        return string_printf("id:%s", id);
    char *words = karel_name_words(name);
    char *key = string_printf("name:%s", *words ? words : name);
    free(words);
    return key;
}

static int compare_students(const void *first, const void *second) {
    const Student *a = first;
    const Student *b = second;
    int order = karel_name_order(a->name, b->name);
    if (order == 0)
        order = karel_name_order(a->id, b->id);
    return order != 0 ? order : a->roster_row - b->roster_row;
}

void karel_collection_sort(Collection *collection) {
    for (size_t i = 0; i < collection->files.count; i++) {
        const int owner = collection->files.items[i].student;
        if (owner != NOBODY)
            ARRAY_PUSH(&collection->students.items[owner].files, (int)i);
    }
    if (collection->students.count > 0) {
        qsort(collection->students.items, collection->students.count, sizeof(Student),
              compare_students);
    }
    for (size_t i = 0; i < collection->students.count; i++) {
        const Student *student = &collection->students.items[i];
        for (size_t file = 0; file < student->files.count; file++)
            collection->files.items[student->files.items[file]].student = (int)i;
    }
}

void karel_student_free(Student *student) {
    free(student->name);
    free(student->id);
    free(student->email);
    free(student->key);
    free(student->roster_key);
    ARRAY_FREE(&student->files);
}

void karel_collection_free(Collection *collection) {
    for (size_t i = 0; i < collection->files.count; i++) {
        HandinFile *file = &collection->files.items[i];
        free(file->path);
        free(file->text);
        free(file->fault);
        free(file->lesson);
        free(file->reason);
    }
    for (size_t i = 0; i < collection->students.count; i++)
        karel_student_free(&collection->students.items[i]);
    ARRAY_FREE(&collection->files);
    ARRAY_FREE(&collection->students);
}
