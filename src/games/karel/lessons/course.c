/* Courses, and the courses that ship in the program. */
#include "games/karel/lessons/lesson.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"

#include <string.h>

static const char LESSONS_FOLDER[] = "karel/lessons/";
static const char REEBORG_FOLDER[] = "karel/reeborg/";

static bool load_folder(Course *course, size_t skipped, const char *prefix, Error *error) {
    char *name = string_copy_part(prefix + skipped, strlen(prefix) - skipped - 1);
    ARRAY_PUSH(course, karel_lesson_begin(name));
    free(name);
    Lesson *lesson = &ARRAY_LAST(course);
    for (const Asset *file = NULL; (file = asset_next(prefix, file));) {
        if (!karel_lesson_add(lesson, file->name + strlen(prefix), file->bytes, file->length,
                              error))
            return false;
    }
    return karel_lesson_finish(lesson, error);
}

static bool load_shipped(Course *course, const char *folder, Error *error) {
    for (const Asset *file = NULL; (file = asset_next(folder, file));) {
        if (!string_equal(path_name(file->name), LESSON_FILE))
            continue;
        char *prefix = string_copy_part(file->name, (size_t)(path_name(file->name) - file->name));
        const bool loaded = load_folder(course, strlen(folder), prefix, error);
        free(prefix);
        if (!loaded)
            return false;
    }
    return true;
}

bool karel_course_load(Course *course, Error *error) {
    return load_shipped(course, LESSONS_FOLDER, error);
}

bool karel_course_load_reeborg(Course *course, Error *error) {
    return load_shipped(course, REEBORG_FOLDER, error);
}

void karel_course_free(Course *course) {
    for (size_t i = 0; i < course->count; i++)
        karel_lesson_free(&course->items[i]);
    if (course->next)
        karel_course_free(course->next);
    free(course->next);
    free(course->folder);
    free(course->items);
    *course = (Course){0};
}

const Lesson *karel_course_find(const Course *course, const char *id) {
    for (size_t i = 0; i < course->count; i++) {
        if (string_equal(course->items[i].id, id))
            return &course->items[i];
    }
    return course->next ? karel_course_find(course->next, id) : NULL;
}

const Course *karel_course_holding(const Course *course, const Lesson *lesson) {
    for (size_t i = 0; i < course->count; i++) {
        if (&course->items[i] == lesson)
            return course;
    }
    return course->next ? karel_course_holding(course->next, lesson) : NULL;
}
