/* Tries one program on a problem: a teacher's solution and starter, or a student's work before it
 * is handed in. The results are plain values. Any thread may do it. */
#pragma once

#include "base/progress.h"
#include "games/karel/lessons/lesson.h"

typedef struct {
    bool tried; /* false if there is no such program */
    bool compiles;
    int passed;
    int total;
    int first_failure;               /* as karel_lesson_world counts, or -1 */
    int broken_rules;                /* findings of style */
    char reason[ERROR_MESSAGE_SIZE]; /* the first error, failure or finding; or "" */
} Trial;

/* In the first `worlds` worlds of a complete problem. A cancelled trial stops short. */
Trial karel_trial(const Lesson *problem, int worlds, Language language,
                  const LessonProgram *program, Progress progress);

typedef struct {
    bool complete; /* if not, nothing was tried */
    Trial solution[LANGUAGE_COUNT];
    Trial starter[LANGUAGE_COUNT];
    bool sound; /* there is a solution, each passes and keeps the rules, and no starter passes */
    char verdict[ERROR_TEXT_SIZE]; /* a sentence for the teacher */
} ProblemCheck;

/* Checks a draft of a problem in all its worlds. */
ProblemCheck karel_problem_check(const Lesson *draft, Progress progress);
