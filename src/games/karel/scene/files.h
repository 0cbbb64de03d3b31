/* Programs and worlds as files: opening, saving and reloading them, and asking before unsaved work
 * is dropped. A zeroed KarelFiles is ready; karel_files_free releases the files that wait in it. */
#pragma once

#include "games/karel/scene/run_control.h"

typedef struct {
    char *path;
    char *text;
    bool is_world;
} WaitingFile;

typedef void (*KarelSequel)(KarelScene *scene);

typedef struct {
    ARRAY(WaitingFile) waiting; /* for the answer to a question about the first */
    bool asking;
    KarelSequel sequel;   /* NULL, or what follows once `at_risk` is dealt with */
    unsigned at_risk;     /* a bit for each language's draft, and after them one for the world */
    int part;             /* the one being asked about or written */
    WorldDialect dialect; /* for the world being written */
    char *folder;         /* of the file last opened or written */
    int64_t watched_at;
} KarelFiles;

void karel_files_free(KarelFiles *files);

/* SceneVtable's `open` and `unsaved`. A program with an error is opened only if the player then
 * says so. */
bool karel_files_open(KarelScene *scene, const char *path, const Text *text, Error *error);
const char *karel_files_unsaved(const KarelScene *scene);

/* Copies whatever is unsaved to files in the profile. False if it could not. */
bool karel_files_set_aside(const KarelScene *scene);

void karel_files_act(KarelScene *scene, KarelAction action);
ActionState karel_files_state(const KarelScene *scene, KarelAction action);

/* These look for another editor's change to the program's file: now and then, from each pass; and
 * at once. */
void karel_files_watch(KarelScene *scene, Ui *ui);
void karel_files_watch_now(KarelScene *scene);

/* These offer to save what is unsaved, of the programs and the world or of the world alone, and
 * then call `sequel` unless the player cancels. With nothing unsaved they call it at once. */
void karel_scene_guard(KarelScene *scene, KarelSequel sequel);
void karel_scene_guard_world(KarelScene *scene, KarelSequel sequel);
