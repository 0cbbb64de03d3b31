/* What the profile keeps of lessons: which are solved, and the code written for each. Other running
 * copies may change both at any time. Nothing here holds state but a LessonProgress, which is a
 * copy of what was last read. */
#pragma once

#include "engine/profile.h"
#include "games/karel/lessons/lesson.h"

#define CODE_ASIDE_FOLDER "karel/other-versions" /* below the profile folder */

/* Zeroed, it has nothing solved. Release it with karel_progress_free. */
typedef struct {
    cJSON *solved;
} LessonProgress;

void karel_progress_read(LessonProgress *progress, const Profile *profile);
void karel_progress_free(LessonProgress *progress);

/* Adds to what is stored, and takes in what other copies have solved. */
void karel_progress_mark(LessonProgress *progress, const Profile *profile, const Lesson *lesson,
                         Language language);

bool karel_progress_solved_in(const LessonProgress *progress, const Lesson *lesson,
                              Language language);
bool karel_progress_solved(const LessonProgress *progress,
                           const Lesson *lesson); /* in any language */
int karel_progress_count(const LessonProgress *progress, const Course *course);

/* The course at hand, of a chain: a teacher's if it has a lesson left to solve, else the first
 * that has, else the first of all. */
const Course *karel_progress_course(const LessonProgress *progress, const Course *courses);

/* The first lesson that is not solved, or the first of all. */
const Lesson *karel_progress_next(const LessonProgress *progress, const Course *course);

/* The code kept for the lesson in each language, or NULL. The caller frees each. */
void karel_code_read(const Profile *profile, const Lesson *lesson, char *code[LANGUAGE_COUNT]);

typedef struct {
    const Lesson *lesson;
    Language language;
    const char *text;
    const char *base; /* what the text was edited from; NULL if that is not known */
} LessonCode;

/* Stores the code. If what was there is neither the base nor the text, it is someone's other work:
 * that goes to a file first, and `displaced` gets the path for the caller to free. Otherwise it
 * gets NULL. False if nothing was stored. */
bool karel_code_keep(const Profile *profile, const LessonCode *code, char **displaced);

/* These write a program or world to a file of its own in the profile. The same text always goes to
 * the same file. They return the path for the caller to free, or NULL after telling the player why
 * not. */
char *karel_set_aside(const Profile *profile, const char *name, const char *extension,
                      const char *text);
char *karel_code_set_aside(const Profile *profile, const LessonCode *code);
