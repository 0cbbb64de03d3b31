/* All that the shell knows of a game: one constant, listed in games/games.c. */
#pragma once

#include "engine/claim.h"
#include "engine/outcome.h"
#include "engine/scene.h"

/* A kind of file, other than a save, that a game reads or writes. */
typedef struct {
    const char *extension;   /* ".java" */
    const char *description; /* "Karel program" */
    bool opened;             /* the Load dialog lists it */
    bool written;            /* the scene's `write_file` takes it */
} FileType;

typedef struct {
    const char *id;      /* the subcommand, and "game" in a save: "tetris" */
    const char *title;   /* "Tetris" */
    const char *tagline; /* on its home card */
    const char *rules; /* for the help sheet: a paragraph on each line; one that starts with "# " is
                          a heading */

    const Action *actions;
    int action_count;
    uint32_t modes; /* the context bits of which its scene has only one at a time: their actions may
                       share keys */
    int (*second_pad_action)(
        int action); /* what the second controller does in its place; NULL for the same */

    Scene *(*create)(Host *host);
    void (*draw_card)(Ui *ui,
                      Rect rect); /* the picture on its home card, drawn on the theme's `sunken` */

    /* Optional. These may read the disk, and are called whether or not the scene has been made. */
    Standing (*standing)(Host *host);
    int (*feats)(Host *host, Feat feats[MAX_FEATS]); /* returns the count */

    /* Optional. The kind of leader board that has this id; false if it is none of this game's. */
    bool (*board_named)(const char *id, BoardKind *kind);

    /* Optional. `day` counts from 1 January 1970. The same on every platform, for ever. */
    DailyGame (*daily)(int day);
    Attempt (*attempt)(const Scene *scene); /* with `daily`; called for every frame */

    Command launch; /* the options of `quadrille ID`, which opens the window; it has no `run` */
    const Command *commands;
    int command_count;

    /* For `quadrille show`: checks a save's state as `load` does, adds its keys to `json` and a
     * picture to `text`. */
    bool (*show)(const cJSON *state, cJSON *json, Buffer *text, Error *error);
    bool (*check)(const cJSON *state,
                  Error *error); /* optional: the check alone, where `show` can take long */

    /* Optional: files other than saves, and folders. */
    Claim (*claim)(const char *path, const Text *text);
    Claim (*claim_folder)(const char *path);
    const FileType *file_types;
    int file_type_count;
} Game;
