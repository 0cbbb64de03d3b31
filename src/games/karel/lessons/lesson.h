/* Lessons, which are plain folders:
 *
 *     lesson.txt                         "Title:", "Chapter:", "Task:", "Points:" and other entries
 *     starter/, solution/                a NAME.java, a NAME.py or both
 *     worlds/NAME.w, worlds/NAME_end.w   each world and its goal; NAME_end2.w is another goal
 *     hidden/                            worlds that only a class's marks use
 *
 * A Lesson owns its strings, and a Course its lessons. */
#pragma once

#include "base/array.h"
#include "base/format.h"
#include "games/karel/languages/table.h"
#include "games/karel/style/rules.h"

#define LESSON_FILE "lesson.txt"
#define LESSON_WORLDS "worlds"
#define LESSON_HIDDEN "hidden"
enum {
    LESSON_MAX_WORLDS = 12,
    LESSON_MAX_HIDDEN = 100,
    LESSON_MAX_GOALS = 20, /* of one world */
    LESSON_DEFAULT_POINTS = 10,
    COURSE_MAX_LESSONS = 200,
};

typedef struct {
    /* both NULL if the lesson has none in that language */
    char *name;
    char *text;
} LessonProgram;

typedef struct {
    char *name;                /* without its extension */
    char *text;                /* NULL in an unfinished lesson that has only this world's goal */
    char *goal;                /* NULL if the world carries its own, as Reeborg's do */
    ARRAY(char *) other_goals; /* meeting any goal passes */
} LessonWorld;

typedef struct {
    char *id; /* the folder's name without its leading number, so that saves outlast a change of
                 order */
    char *folder_name;
    char *title;
    char *task;
    /* each may be NULL */
    char *chapter;
    char *idea;
    char *hint;
    char *file; /* the name to look for among a student's files */
    double points;
    bool ends_anywhere;
    StyleRules rules;
    /* NULL, or why a "Points:", "End:" or "Rules:" line was taken as part of the text above it, as
     * older lessons need. A class cannot be marked until it is mended. */
    Error *doubt;
    LessonProgram starter[LANGUAGE_COUNT];
    LessonProgram solution[LANGUAGE_COUNT];
    LessonWorld worlds[LESSON_MAX_WORLDS];
    int world_count;
    ARRAY(LessonWorld) hidden;
} Lesson;

/* Builds a lesson from a folder's files, wherever they are kept: begin, add each file by its path
 * within the folder, and finish, which checks that nothing is missing. Free the lesson whatever
 * happens. */
Lesson karel_lesson_begin(const char *folder_name);
bool karel_lesson_add(Lesson *lesson, const char *path, const char *bytes, size_t length,
                      Error *error);
bool karel_lesson_finish(const Lesson *lesson, Error *error);
void karel_lesson_free(Lesson *lesson);
void karel_lesson_world_release(LessonWorld *world);

/* Checks every world, makes each missing goal by running the solution, takes Karel out of the goals
 * if Karel may end anywhere, and finishes the lesson. The error's file is a path within it. */
bool karel_lesson_complete(Lesson *lesson, Error *error);

/* All the worlds: those that students see, then the hidden ones. */
static inline int karel_lesson_all_worlds(const Lesson *lesson) {
    return lesson->world_count + (int)lesson->hidden.count;
}

static inline const LessonWorld *karel_lesson_world(const Lesson *lesson, int world) {
    return world < lesson->world_count ? &lesson->worlds[world]
                                       : &lesson->hidden.items[world - lesson->world_count];
}

/* What follows the name in a world's file for -1, or in that goal's: ".kwld", "_end2.json". */
Label karel_world_suffix(const LessonWorld *world, int goal);
const char *karel_lesson_name(const Lesson *lesson); /* its folder's, without the number */

/* The first language that has one of these programs, such as a lesson's starters. False, with
 * `language` untouched, if none has. `language` may be NULL. */
bool karel_lesson_first_language(const LessonProgram programs[LANGUAGE_COUNT], Language *language);

bool karel_is_lesson_file(const char *path); /* whether it names a lesson.txt */
int karel_lesson_find_world(const Lesson *lesson, const char *name); /* or -1 */

/* A task, idea or hint for a reader of that language: `code` loses its backquotes, and is respelt
 * for Python. The caller frees it. */
char *karel_lesson_wording(const char *text, Language language);

Label karel_lesson_world_label(const Lesson *lesson, int world); /* "one wide" for "2-one-wide" */

/* A course: lessons in their order. */
typedef struct Course {
    Lesson *items;
    size_t count;
    size_t capacity;
    char *folder;        /* where a teacher's course was read from; NULL for those that ship */
    struct Course *next; /* NULL, or another course, which this one owns */
} Course;

/* These fill an empty course, which is to be freed whatever happens: with the lessons that ship in
 * the program, or from a folder or zip that is one lesson or holds several, or from beside a
 * lesson.txt.
 * The second checks every file, makes a missing goal by running the solution, and gives a lesson
 * without a starter an empty program. */
bool karel_course_load(Course *course, Error *error);
bool karel_course_open(Course *course, const char *folder, Error *error);

/* The second course that ships, on Reeborg worlds. */
bool karel_course_load_reeborg(Course *course, Error *error);

/* The same lessons just as their files have them, for an editor: nothing is checked, made or added,
 * and a lesson may lack anything. */
bool karel_course_read(Course *course, const char *folder, Error *error);

/* As quick as that, but with the ids that progress goes by. */
bool karel_course_list(Course *course, const char *folder, Error *error);

void karel_course_free(Course *course);

/* These look on `next` too, and give NULL if the lesson is on neither. */
const Lesson *karel_course_find(const Course *course, const char *id);
const Course *karel_course_holding(const Course *course, const Lesson *lesson);
