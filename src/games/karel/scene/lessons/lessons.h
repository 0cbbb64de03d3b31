/* The courses, what is solved and kept of them, and putting one of their lessons into the studio.
 * KarelLessons borrows its host and studio, and owns the rest. */
#pragma once

#include "games/karel/lessons/progress.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/lessons/autosave.h"
#include "games/karel/scene/lessons/checker.h"
#include "games/karel/scene/lessons/pictures.h"

typedef struct {
    Host *host;
    KarelStudio *studio;
    Course courses; /* the first course, then Reeborg's, then any teacher's */
    LessonProgress progress;
    LessonAutosave autosave;
    LessonChecker checker;
    LessonPictures pictures;
} KarelLessons;

/* A lesson to open. An example is the lesson with its solution in the editor: it is not kept, and
 * solves nothing. */
typedef struct {
    const Lesson *lesson; /* NULL for none */
    bool as_example;
} LessonChoice;

/* Reads the courses that ship, and the teacher's course that was open last. */
bool karel_lessons_init(KarelLessons *lessons, Host *host, KarelStudio *studio, Error *error);

/* Stores the code first, so the studio must still be there. */
void karel_lessons_free(KarelLessons *lessons);

/* These replace the studio's programs and world without asking. The second takes a teacher's course
 * over, leaving it empty, and opens its first lesson that is not solved. */
bool karel_lessons_open(KarelLessons *lessons, LessonChoice choice, Error *error);
bool karel_lessons_open_course(KarelLessons *lessons, Course *course, Error *error);

/* The first lesson that is not solved, of those that ship. */
LessonChoice karel_lessons_first(const KarelLessons *lessons);

/* Whether that one is open, and nothing has been done in it but perhaps a run. */
bool karel_lessons_at_start(const KarelLessons *lessons);

/* Whether the open lesson has not been begun, and has something to teach first. */
bool karel_lessons_needs_introduction(const KarelLessons *lessons);

/* The lesson that an action opens, if it is one that opens a lesson. */
LessonChoice karel_lessons_choice_for(const KarelLessons *lessons, KarelAction action);
ActionState karel_lessons_state(const KarelLessons *lessons, KarelAction action);

/* Marks the open lesson as solved once its goal has been met in every world, by Check or by Run. */
void karel_lessons_note_solved(KarelLessons *lessons);

/* "7/24 solved, Maze" */
Label karel_lessons_progress(const KarelLessons *lessons);

bool karel_lesson_has_solution(const Lesson *lesson);
bool karel_lesson_is_example(const KarelStudio *studio);

/* By the code as it stands. */
bool karel_lesson_all_met(const KarelStudio *studio);
