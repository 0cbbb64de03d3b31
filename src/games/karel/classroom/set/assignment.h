/* An assignment, which is a Course whose lessons are its problems.
 *
 * An editor holds a draft: a zeroed Course, or one from karel_course_read. It changes `points`,
 * `ends_anywhere` and `rules` directly and the rest through these functions, and may save it at any
 * stage. Packing and marking need a complete copy, from karel_assignment_complete or _open. */
#pragma once

#include "games/karel/archive/archive.h"
#include "games/karel/lessons/lesson.h"

/* These fill an empty course, which is to be freed whatever happens. */
bool karel_assignment_open(Course *assignment, const char *path, Error *error);
bool karel_assignment_complete(const Course *draft, Course *assignment, Error *error);

Label karel_assignment_name(const Course *assignment); /* its folder's or zip's */
double karel_assignment_points(const Course *assignment);

/* Writes the draft into a folder: its own, or a new or empty one, which then becomes its own. Files
 * of problems, worlds and programs that were taken out are deleted, and all others are left. */
bool karel_assignment_save(Course *draft, const char *folder, Error *error);

/* Both add a problem at the end, which moves the others in memory. NULL if there are too many. */
Lesson *karel_assignment_add(Course *draft, const char *title, Error *error);
Lesson *karel_assignment_add_copy(Course *draft, const Lesson *lesson, Error *error);
void karel_assignment_remove(Course *draft, size_t problem);
void karel_assignment_move(Course *draft, size_t from, size_t to);

/* Sets a text of a problem or a world, such as &problem->task or &world->goal. "" takes it away. */
void karel_problem_set_text(char **slot, const char *text);

/* `programs` is the problem's `starter` or `solution`. NULL takes the program away. */
void karel_problem_set_program(Lesson *problem, LessonProgram programs[LANGUAGE_COUNT],
                               Language language, const char *text);

/* Worlds are numbered as in karel_lesson_world, and are kept in the order of their names. Adding,
 * renaming and hiding give the world's new number, or -1. A world without a goal gets the one that
 * the solution leaves. */
LessonWorld *karel_problem_world(Lesson *problem, int world);
int karel_problem_add_world(Lesson *problem, const char *name, const char *text, bool hidden,
                            Error *error);
int karel_problem_rename_world(Lesson *problem, int world, const char *name, Error *error);
int karel_problem_hide_world(Lesson *problem, int world, bool hidden, Error *error);
void karel_problem_remove_world(Lesson *problem, int world);

/* Goal 0 is `goal`, and those after it are `other_goals`. */
bool karel_problem_add_goal(LessonWorld *world, const char *text, Error *error);
void karel_problem_remove_goal(LessonWorld *world, size_t goal);
