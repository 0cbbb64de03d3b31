/* Lessons, which are plain folders:
 *
 *     lesson.txt                         "Title:", "Task:" and "Hint:" lines
 *     starter/NAME.java, solution/NAME.java
 *     worlds/NAME.w, worlds/NAME_end.w   each world and its goal
 *
 * A Lesson owns its strings, and a LessonShelf its lessons. */
#pragma once

#include "base/array.h"
#include "games/karel/machine/program.h"

enum { LESSON_MAX_WORLDS = 12 };

typedef struct {
    char *name, *text; /* both NULL if the lesson has none in that language */
} LessonProgram;

typedef struct {
    char *name; /* without ".w" */
    char *text, *goal;
} LessonWorld;

typedef struct {
    char *id; /* the folder's name without its leading number, so that saves outlast a change of order */
    char *title, *task, *hint;
    LessonProgram starter[LANGUAGE_COUNT], solution[LANGUAGE_COUNT];
    LessonWorld worlds[LESSON_MAX_WORLDS];
    int world_count;
} Lesson;

/* Builds a lesson from a folder's files, wherever they are kept: begin, add each file by its path within the folder,
 * and finish, which checks that nothing is missing. Free the lesson whatever happens. */
Lesson karel_lesson_begin(const char *folder_name);
bool karel_lesson_add(Lesson *lesson, const char *path, const char *bytes, size_t length, Error *error);
bool karel_lesson_finish(const Lesson *lesson, Error *error);
void karel_lesson_free(Lesson *lesson);

int karel_lesson_find_world(const Lesson *lesson, const char *name); /* or -1 */

typedef ARRAY(Lesson) LessonShelf;

/* Fills an empty shelf with the lessons that ship in the program, in order. Free it whatever happens. */
bool karel_shelf_load(LessonShelf *shelf, Error *error);
void karel_shelf_free(LessonShelf *shelf);
const Lesson *karel_shelf_find(const LessonShelf *shelf, const char *id); /* or NULL */
