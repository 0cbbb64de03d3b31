/* Carries the lesson's code from the editor to the profile. It keeps a copy, so that the code can
 * still be stored once the editor has moved on. A LessonAutosave borrows its host and studio. */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"

typedef struct {
    Host *host;
    KarelStudio *studio;
    const Lesson *lesson;       /* NULL while the editor holds something else */
    char *text[LANGUAGE_COUNT]; /* as it is */
    char *base[LANGUAGE_COUNT]; /* as it was opened or last stored */
    bool from_save;             /* so the profile may never have seen it */
    uint64_t version;           /* of the studio's code, when it was copied */
    uint64_t openings;          /* the studio's, at that time */
    int64_t due;                /* when to store it; 0 for no need */
} LessonAutosave;

/* Notes changes, and stores them once typing has paused. */
void karel_autosave_update(LessonAutosave *code);

void karel_autosave_store_now(LessonAutosave *code);

/* Stores the copy, and forgets it. */
void karel_autosave_close(LessonAutosave *code);

/* Call after a save has been loaded. */
void karel_autosave_note_load(LessonAutosave *code);

void karel_autosave_free(LessonAutosave *code);
