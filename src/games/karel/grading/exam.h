/* The worlds that a class is graded on, each with its goal. An Exam owns them: release it with
 * karel_exam_free. */
#pragma once

#include "base/progress.h"
#include "games/karel/goals/grade.h"
#include "games/karel/languages/table.h"

enum { EXAM_MAX_WORLDS = 1000 };

/* A world file means what each language's library makes of it, so there is a start and a goal for
 * each. */
typedef struct {
    char *name;
    World start[WORLD_DIALECT_COUNT];
    KarelGoal goal[WORLD_DIALECT_COUNT];
} ExamWorld;

typedef struct {
    const char *folder;
    const Program *solution; /* NULL, or what makes the goal of a world that has no NAME_end.w */
    bool end_anywhere;
    bool fills_bag; /* with `bag` beepers, whatever each world says */
    int32_t bag;
    int64_t max_steps;
    uint64_t seed;
    void (*warn)(void *context, const Error *warning);
    void *context;
    Progress progress; /* only asked whether to go on */
} ExamRequest;

/* From NAME_end2.w and the like: meeting it passes too. */
typedef struct {
    size_t world;
    KarelGoal goal[WORLD_DIALECT_COUNT];
} OtherGoal;

typedef struct {
    ARRAY(ExamWorld) worlds;
    ARRAY(OtherGoal) other_goals;
    int64_t max_steps;
    uint64_t seed;
} Exam;

/* The other goal that a final world meets, or else the world's first. */
const KarelGoal *karel_exam_goal(const Exam *exam, const ExamWorld *world, WorldDialect dialect,
                                 const World *end);

/* Reads the folder, or the worlds/ inside it if it has no worlds of its own. A world that has no
 * goal is left out with a warning. Free the exam whatever happens. */
bool karel_exam_load(Exam *exam, const ExamRequest *request, Error *error);
void karel_exam_free(Exam *exam);

/* Runs the program to its end, dropping what it prints. A random world with a goal is drawn again
 * and again, and the first run that fails is the result. The caller frees the machine. NULL if
 * `progress` cancels the run. */
Machine *karel_exam_run(const Exam *exam, const Program *program, const World *start,
                        Progress progress);

/* The same, which also gives the seed that repeats that run. */
Machine *karel_exam_run_seeded(const Exam *exam, const Program *program, const World *start,
                               Progress progress, uint64_t *seed);
