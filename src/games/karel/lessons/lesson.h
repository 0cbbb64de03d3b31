/* Lessons, which are plain folders:
 *
 *     lesson.txt                         "Title:", "Chapter:", "Task:", "Idea:" and "Hint:" entries
 *     starter/, solution/                a NAME.java, a NAME.py or both
 *     worlds/NAME.w, worlds/NAME_end.w   each world and its goal
 *
 * A Lesson owns its strings, and a LessonShelf its lessons. */
#pragma once

#include "base/array.h"
#include "base/format.h"
#include "games/karel/machine/program.h"

#define LESSON_FILE "lesson.txt"
enum { LESSON_MAX_WORLDS = 12 };

typedef struct {
    /* both NULL if the lesson has none in that language */
    char *name;
    char *text;
} LessonProgram;

typedef struct {
    char *name; /* without ".w" */
    char *text;
    char *goal;
} LessonWorld;

typedef struct {
    char *id; /* the folder's name without its leading number, so that saves outlast a change of
                 order */
    char *title;
    char *task;
    /* each may be NULL */
    char *chapter;
    char *idea;
    char *hint;
    LessonProgram starter[LANGUAGE_COUNT];
    LessonProgram solution[LANGUAGE_COUNT];
    LessonWorld worlds[LESSON_MAX_WORLDS];
    int world_count;
} Lesson;

/* Builds a lesson from a folder's files, wherever they are kept: begin, add each file by its path
 * within the folder, and finish, which checks that nothing is missing. Free the lesson whatever
 * happens. */
Lesson karel_lesson_begin(const char *folder_name);
bool karel_lesson_add(Lesson *lesson, const char *path, const char *bytes, size_t length,
                      Error *error);
bool karel_lesson_finish(const Lesson *lesson, Error *error);
void karel_lesson_free(Lesson *lesson);

bool karel_is_lesson_file(const char *path); /* whether it names a lesson.txt */
int karel_lesson_find_world(const Lesson *lesson, const char *name); /* or -1 */

/* A task, idea or hint for a reader of that language: `code` loses its backquotes, and is respelt
 * for Python. The caller frees it. */
char *karel_lesson_wording(const char *text, Language language);

Label karel_lesson_world_label(const Lesson *lesson, int world); /* "one wide" for "2-one-wide" */

/* A course: lessons in their order. */
typedef struct LessonShelf {
    Lesson *items;
    size_t count;
    size_t capacity;
    char *folder; /* where a teacher's course was read from; NULL for the one that ships */
    struct LessonShelf *next; /* NULL, or another course, which this one owns */
} LessonShelf;

/* These fill an empty shelf, which is to be freed whatever happens: with the lessons that ship in
 * the program, or from a folder that is one lesson or holds several, or from beside a lesson.txt.
 * The second checks every file, makes a missing goal by running the solution, and gives a lesson
 * without a starter an empty program. */
bool karel_shelf_load(LessonShelf *shelf, Error *error);
bool karel_shelf_open(LessonShelf *shelf, const char *folder, Error *error);

void karel_shelf_free(LessonShelf *shelf);

/* These look on `next` too, and give NULL if the lesson is on neither. */
const Lesson *karel_shelf_find(const LessonShelf *shelf, const char *id);
const LessonShelf *karel_shelf_holding(const LessonShelf *shelf, const Lesson *lesson);
