#include "games/karel/lessons/lesson.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lang/compile.h"

#include <string.h>

#define SHELF_FOLDER "karel/lessons/"

static void replace(char **slot, char *text) {
    free(*slot);
    *slot = text;
}

Lesson karel_lesson_begin(const char *folder_name) {
    const size_t digits = strspn(folder_name, "0123456789");
    return (Lesson){.id = string_copy(folder_name + (digits > 0 && folder_name[digits] == '-' ? digits + 1 : 0))};
}

/* A line without a key goes on with the entry above it. */
static bool read_description(Lesson *lesson, const Text *text, Error *error) {
    static const char *const KEYS[] = {"Title", "Task", "Hint"};
    char **const slots[] = {&lesson->title, &lesson->task, &lesson->hint};
    int key = -1;
    for (Line line = {0}; text_next_line(text, &line);) {
        Line value = line_trim(line);
        if (value.length == 0) continue;
        const char *colon = memchr(value.chars, ':', value.length);
        char *name = string_copy_part(value.chars, colon ? (size_t)(colon - value.chars) : 0);
        const int named = string_index(name, KEYS, COUNT_OF(KEYS));
        if (named >= 0) {
            key = named;
            value = line_trim((Line){colon + 1, value.length - strlen(name) - 1, line.number});
        }
        free(name);
        if (key < 0) return error_at(error, line.number, "expected \"Title:\", \"Task:\" or \"Hint:\"");
        const char *before = *slots[key] ? *slots[key] : "";
        replace(slots[key], string_printf("%s%s%.*s", before, *before ? " " : "", (int)value.length, value.chars));
    }
    return true;
}

int karel_lesson_find_world(const Lesson *lesson, const char *name) {
    for (int i = 0; i < lesson->world_count; i++) {
        if (string_equal(lesson->worlds[i].name, name)) return i;
    }
    return -1;
}

static bool add_world(Lesson *lesson, const char *file, const char *text, Error *error) {
    const bool is_goal = string_ends_with_folded(file, WORLD_GOAL_SUFFIX);
    char *name = string_copy_part(file, strlen(file) - strlen(is_goal ? WORLD_GOAL_SUFFIX : WORLD_EXTENSION));
    int index = karel_lesson_find_world(lesson, name);
    if (index < 0 && lesson->world_count == LESSON_MAX_WORLDS) {
        free(name);
        return error_set(error, "a lesson has at most %d worlds", LESSON_MAX_WORLDS);
    }
    if (index < 0) index = lesson->world_count++;
    LessonWorld *world = &lesson->worlds[index];
    replace(&world->name, name);
    replace(is_goal ? &world->goal : &world->text, string_copy(text));
    return true;
}

static void add_program(LessonProgram programs[LANGUAGE_COUNT], const char *file, const char *text) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        if (!string_ends_with_folded(file, language_extension((Language)language))) continue;
        replace(&programs[language].name, string_copy(file));
        replace(&programs[language].text, string_copy(text));
    }
}

bool karel_lesson_add(Lesson *lesson, const char *path, const char *bytes, size_t length, Error *error) {
    Text text;
    if (!text_decode(bytes, length, &text, error)) return error_in_file(error, path);
    const char *file = path_name(path);
    bool added = true;
    if (string_equal(path, "lesson.txt")) added = read_description(lesson, &text, error);
    else if (string_starts_with(path, "starter/")) add_program(lesson->starter, file, text.chars);
    else if (string_starts_with(path, "solution/")) add_program(lesson->solution, file, text.chars);
    else if (string_starts_with(path, "worlds/") && string_ends_with_folded(file, WORLD_EXTENSION)) {
        added = add_world(lesson, file, text.chars, error);
    }
    text_free(&text);
    return added || error_in_file(error, path);
}

bool karel_lesson_finish(const Lesson *lesson, Error *error) {
    if (!lesson->title || !lesson->task) {
        return error_set(error, "the lesson \"%s\" needs a lesson.txt with a Title and a Task", lesson->id);
    }
    if (lesson->world_count == 0) return error_set(error, "the lesson \"%s\" has nothing in worlds/", lesson->id);
    for (int i = 0; i < lesson->world_count; i++) {
        const LessonWorld *world = &lesson->worlds[i];
        if (world->text && world->goal) continue;
        return error_set(error, "the lesson \"%s\" lacks worlds/%s%s", lesson->id, world->name,
                         world->text ? WORLD_GOAL_SUFFIX : WORLD_EXTENSION);
    }
    return true;
}

void karel_lesson_free(Lesson *lesson) {
    for (int i = 0; i < lesson->world_count; i++) {
        free(lesson->worlds[i].name);
        free(lesson->worlds[i].text);
        free(lesson->worlds[i].goal);
    }
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        free(lesson->starter[i].name);
        free(lesson->starter[i].text);
        free(lesson->solution[i].name);
        free(lesson->solution[i].text);
    }
    free(lesson->id);
    free(lesson->title);
    free(lesson->task);
    free(lesson->hint);
    *lesson = (Lesson){0};
}

static bool load_folder(LessonShelf *shelf, const char *prefix, Error *error) {
    const size_t skipped = strlen(SHELF_FOLDER);
    char *name = string_copy_part(prefix + skipped, strlen(prefix) - skipped - 1);
    ARRAY_PUSH(shelf, karel_lesson_begin(name));
    free(name);
    Lesson *lesson = &ARRAY_LAST(shelf);
    for (const Asset *file = NULL; (file = asset_next(prefix, file));) {
        if (!karel_lesson_add(lesson, file->name + strlen(prefix), file->bytes, file->length, error)) return false;
    }
    return karel_lesson_finish(lesson, error);
}

bool karel_shelf_load(LessonShelf *shelf, Error *error) {
    for (const Asset *file = NULL; (file = asset_next(SHELF_FOLDER, file));) {
        if (!string_equal(path_name(file->name), "lesson.txt")) continue;
        char *prefix = string_copy_part(file->name, (size_t)(path_name(file->name) - file->name));
        const bool loaded = load_folder(shelf, prefix, error);
        free(prefix);
        if (!loaded) return false;
    }
    return true;
}

void karel_shelf_free(LessonShelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) karel_lesson_free(&shelf->items[i]);
    ARRAY_FREE(shelf);
}

const Lesson *karel_shelf_find(const LessonShelf *shelf, const char *id) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (string_equal(shelf->items[i].id, id)) return &shelf->items[i];
    }
    return NULL;
}
