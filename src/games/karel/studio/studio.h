/* The whole state of Karel's game, without its window: a program, a stage, and a run of the one on the other.
 * A KarelStudio owns them and borrows its lesson. Whatever can fail leaves it untouched when it does. */
#pragma once

#include "base/format.h"
#include "games/karel/lessons/lesson.h"
#include "games/karel/studio/run.h"
#include "games/karel/studio/source.h"
#include "games/karel/studio/stage.h"

/* How the stage came to be there, which decides whether the next program to be opened keeps it. It is
 * not saved: a world from another day should not be forced on a program. */
typedef enum {
    STAGE_GIVEN,   /* nobody chose it: a program gets its own world, or an empty one */
    STAGE_CHOSEN,  /* by the player: it stays unless the program has its own world */
    STAGE_WAITING, /* opened from a file, and no program has been opened or run since: it stays */
} StageChoice;

typedef struct {
    KarelSource source;
    KarelStage stage;
    StageChoice choice;
    KarelRun run;
    const Lesson *lesson; /* NULL, or the lesson that the stage is from */
    int lesson_world;
    uint32_t worlds_met; /* a bit for each of the lesson's worlds in which this program has met the goal */
} KarelStudio;

typedef enum { VERDICT_NONE, VERDICT_MET, VERDICT_MISSED } KarelVerdict;

void karel_studio_free(KarelStudio *studio);

/* The lesson's first world, with its program. It also makes a zeroed studio ready. */
bool karel_studio_open_lesson(KarelStudio *studio, const Lesson *lesson, Error *error);

/* These keep the program. */
bool karel_studio_pick_world(KarelStudio *studio, int lesson_world, Error *error);
bool karel_studio_open_world(KarelStudio *studio, const char *path, const char *text, Error *error);

bool karel_studio_open_program(KarelStudio *studio, const char *path, const char *text, Error *error);

/* Puts the world back as the stage has it, and draws other random numbers for the next run. */
void karel_studio_reset(KarelStudio *studio);

/* karel_run_advance, which also keeps track of the goals met. */
MachineStop karel_studio_advance(KarelStudio *studio, MachineUntil until);

/* A run is judged when it ends; driving by hand can meet the goal, but never misses it. */
KarelVerdict karel_studio_verdict(const KarelStudio *studio);

Label karel_studio_title(const KarelStudio *studio); /* the lesson's, or else the world's name */
