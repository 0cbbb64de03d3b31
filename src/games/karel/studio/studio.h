/* The whole state of Karel's game, without its window: a program, a stage, and a run of the one on
 * the other. A KarelStudio owns them and borrows its lesson. Whatever can fail leaves it untouched
 * when it does. */
#pragma once

#include "base/format.h"
#include "games/karel/lessons/lesson.h"
#include "games/karel/studio/draft.h"
#include "games/karel/studio/run.h"
#include "games/karel/studio/stage.h"
#include "games/karel/studio/world_link.h"

/* How the stage came to be there, which decides whether the next program to be opened keeps it. It
 * is not saved: a world from another day should not be forced on a program. */
typedef enum {
    STAGE_GIVEN,   /* nobody chose it: a program gets its own world, or an empty one */
    STAGE_CHOSEN,  /* by the player: it stays unless the program has its own world */
    STAGE_WAITING, /* opened from a file, and no program has been opened or run since: it stays */
} StageChoice;

typedef struct {
    KarelDraft drafts[LANGUAGE_COUNT]; /* the editor's text in each language */
    Language language;                 /* the one in use */
    uint64_t openings;                 /* how often the drafts have been replaced */
    KarelSource source;                /* the draft in use, as it was last compiled */
    KarelSource earlier; /* zeroed, or an older compilation, which the run may still be on */
    KarelStage stage;
    WorldLink world_file;
    StageChoice choice;
    KarelRun run;
    const Lesson *lesson; /* NULL, or the lesson that the stage is from */
    bool code_is_lessons; /* the drafts are that lesson's, and are kept with its progress */
    int lesson_world;
    /* A bit for each of the lesson's worlds in which this program has met the goal. */
    uint32_t worlds_met;
} KarelStudio;

typedef enum { VERDICT_NONE, VERDICT_MET, VERDICT_MISSED } KarelVerdict;

void karel_studio_free(KarelStudio *studio);

/* The lesson's first world, with `code` in the editor: where that or an entry is NULL, the lesson's
 * starter. It also makes a zeroed studio ready. */
bool karel_studio_open_lesson(KarelStudio *studio, const Lesson *lesson,
                              const char *const code[LANGUAGE_COUNT], Error *error);

/* These keep the program. */
bool karel_studio_pick_world(KarelStudio *studio, int lesson_world, Error *error);
bool karel_studio_open_world(KarelStudio *studio, const char *path, const char *text, Error *error);
bool karel_studio_edit_world(KarelStudio *studio, const World *world, Error *error);

/* An empty world that has no file, of Reeborg's kind if the open one is. */
bool karel_studio_new_world(KarelStudio *studio, Error *error);

/* Writes the world as it starts to a file, which is its own from then on. A lesson stays open.
 * `caveat` is as for karel_world_export. */
bool karel_studio_write_world(KarelStudio *studio, const char *path, Error *caveat, Error *error);

/* Whether the world has edits that are in no file. */
bool karel_studio_world_is_unsaved(const KarelStudio *studio);

/* Whether it has those, or a bag that was filled after its file was read. */
bool karel_studio_world_differs(const KarelStudio *studio);

/* Replaces both drafts, whether or not the text compiles. It fails only if the program's own world
 * cannot be read. */
bool karel_studio_open_program(KarelStudio *studio, const char *path, const char *text,
                               Error *error);

/* The same, but whatever world is open gives way to the program's own, or to an empty one. */
bool karel_studio_open_assignment(KarelStudio *studio, const char *path, const char *text,
                                  Error *error);

/* Keeps the world. */
void karel_studio_new_program(KarelStudio *studio);

/* Turns to the other draft, and resets the world. */
bool karel_studio_set_language(KarelStudio *studio, Language language, Error *error);

static inline KarelDraft *karel_studio_draft(KarelStudio *studio) {
    return &studio->drafts[studio->language];
}
const char *karel_studio_code(const KarelStudio *studio, Language language);

/* It changes whenever a draft does. */
uint64_t karel_studio_code_version(const KarelStudio *studio);

/* Replaces the text of the draft in use, as one edit to undo. */
void karel_studio_set_code(KarelStudio *studio, const char *text);

/* Whether a draft has changes that are kept nowhere else. */
bool karel_studio_is_unsaved(const KarelStudio *studio, Language language);

/* Brings `source` up to date with the draft, and returns whether it compiles. A run that exists
 * stays on show. */
bool karel_studio_compile(KarelStudio *studio);
bool karel_studio_is_compiled(const KarelStudio *studio);

/* Call after the draft has been written under another name, which a warning may depend on. */
void karel_studio_note_renaming(KarelStudio *studio);

/* What the run is on. */
const KarelSource *karel_studio_run_source(const KarelStudio *studio);

/* Whether the draft has changed since the run began. */
bool karel_studio_run_is_stale(const KarelStudio *studio);

/* Call before running on: compiles, and drops a run that has ended or is stale. False if the draft
 * has errors. */
bool karel_studio_prepare(KarelStudio *studio);

/* Puts the world back as the stage has it, and draws other random numbers for the next run. A
 * random world stays as it was drawn, so that a failure can be studied. */
void karel_studio_reset(KarelStudio *studio);

/* These put the world back too, and draw it anew if it is random. */
void karel_studio_set_seed(KarelStudio *studio, uint64_t seed);
void karel_studio_redraw(KarelStudio *studio);

/* For a world whose file does not mention the bag. The file stays as it is. */
bool karel_studio_fill_bag(KarelStudio *studio, Error *error);

/* karel_run_advance, which also keeps track of the goals met. The program must have compiled. */
MachineStop karel_studio_advance(KarelStudio *studio, MachineUntil until);

/* A run is judged when it ends; driving by hand can meet the goal, but never misses it. */
KarelVerdict karel_studio_verdict(const KarelStudio *studio);

Label karel_studio_title(const KarelStudio *studio); /* the lesson's, or else the world's name */
