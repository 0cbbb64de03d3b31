/* Runs a program in every world of a folder, a little at a time, and keeps how each run ended. A
 * world need not have a goal. A FolderCheck owns all that it points to. A zeroed one is done and
 * empty; karel_folder_check_free makes it so again. */
#pragma once

#include "games/karel/formats/world_folder.h"
#include "games/karel/goals/grade.h"
#include "games/karel/studio/draft.h"
#include "games/karel/studio/stage.h"

typedef struct {
    char *name;
    char *path;
    bool is_open; /* it is run as the studio has it, and not as its file does */
    /* The rest is set once it has been run. */
    Grade grade; /* without a goal, a run that finishes has passed; a bad file is GRADE_INVALID */
    bool has_goal;
    char *detail; /* why it failed, or else how it ended */
    uint64_t seed;
    World end; /* zeroed if there is none, or no room for it */
} WorldResult;

typedef struct {
    char *folder;
    KarelSource source;
    ARRAY(WorldResult) results;
    bool own_first; /* the first result is the program's own world */
    size_t done;    /* how many have been run */
    uint64_t seed;
    int64_t max_steps;
    int64_t corners;       /* of the worlds that are kept */
    KarelStage open_stage; /* for the result that is open */
    /* The run that is under way. */
    KarelStage stage;
    Machine *machine;
    int draws;
} FolderCheck;

/* Takes the folder's worlds, or those of its worlds/ if it has none. The draft must compile. On
 * failure the check is as it was. */
bool karel_folder_check_start(FolderCheck *check, const char *folder, KarelDraft *draft,
                              uint64_t seed, Error *error);

/* Before the check advances: runs a copy of `stage` in place of that file. False if the file is not
 * among its worlds. */
bool karel_folder_check_use(FolderCheck *check, const char *path, const KarelStage *stage);

/* Before the check advances, for a course's folder, where the worlds of all problems lie together.
 * If the program has a world of its own, that goes first, and those of the programs beside it are
 * left out. */
void karel_folder_check_narrow(FolderCheck *check);

/* Runs about that many steps, or to the end of a world. */
void karel_folder_check_advance(FolderCheck *check, int64_t steps);

static inline bool karel_folder_check_is_done(const FolderCheck *check) {
    return check->done == check->results.count;
}

void karel_folder_check_free(FolderCheck *check);
