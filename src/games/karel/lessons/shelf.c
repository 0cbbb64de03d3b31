/* Shelves, and the course that ships in the program. */
#include "games/karel/lessons/lesson.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"

#include <string.h>

static const char SHELF_FOLDER[] = "karel/lessons/";

static bool load_folder(LessonShelf *shelf, const char *prefix, Error *error) {
    const size_t skipped = strlen(SHELF_FOLDER);
    char *name = string_copy_part(prefix + skipped, strlen(prefix) - skipped - 1);
    ARRAY_PUSH(shelf, karel_lesson_begin(name));
    free(name);
    Lesson *lesson = &ARRAY_LAST(shelf);
    for (const Asset *file = NULL; (file = asset_next(prefix, file));) {
        if (!karel_lesson_add(lesson, file->name + strlen(prefix), file->bytes, file->length,
                              error))
            return false;
    }
    return karel_lesson_finish(lesson, error);
}

bool karel_shelf_load(LessonShelf *shelf, Error *error) {
    for (const Asset *file = NULL; (file = asset_next(SHELF_FOLDER, file));) {
        if (!string_equal(path_name(file->name), LESSON_FILE))
            continue;
        char *prefix = string_copy_part(file->name, (size_t)(path_name(file->name) - file->name));
        const bool loaded = load_folder(shelf, prefix, error);
        free(prefix);
        if (!loaded)
            return false;
    }
    return true;
}

void karel_shelf_free(LessonShelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++)
        karel_lesson_free(&shelf->items[i]);
    if (shelf->next)
        karel_shelf_free(shelf->next);
    free(shelf->next);
    free(shelf->folder);
    free(shelf->items);
    *shelf = (LessonShelf){0};
}

const Lesson *karel_shelf_find(const LessonShelf *shelf, const char *id) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (string_equal(shelf->items[i].id, id))
            return &shelf->items[i];
    }
    return shelf->next ? karel_shelf_find(shelf->next, id) : NULL;
}

const LessonShelf *karel_shelf_holding(const LessonShelf *shelf, const Lesson *lesson) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (&shelf->items[i] == lesson)
            return shelf;
    }
    return shelf->next ? karel_shelf_holding(shelf->next, lesson) : NULL;
}
