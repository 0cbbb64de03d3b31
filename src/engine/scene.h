/* A game in the window. A scene embeds Scene as its first member. It is made when its game is first
 * needed, with a new game ready, and lives until the program ends. Members marked optional may be
 * NULL. */
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "engine/action.h"
#include "engine/cli.h"
#include "ui/ui.h"

typedef struct Host Host;
typedef struct Scene Scene;

enum { SHARE_MAX_VALUES = 12 };

/* A game's seed and options, which the shell shows as a short code. Small numbers make a shorter
 * one. */
typedef struct {
    uint64_t values[SHARE_MAX_VALUES];
    int count; /* 0 when this game cannot be made again from a code */
} Share;

enum { MAX_DOCUMENTS = 8 };

/* One bit for each position. */
typedef uint32_t DocumentSet;
enum { ALL_DOCUMENTS = (1 << MAX_DOCUMENTS) - 1 };

/* Something that the user edits and keeps in a file of its own: a program, a world, a maze. Its
 * strings belong to the scene. */
typedef struct {
    const char *kind; /* "program" */
    const char
        *extensions;  /* that it can be saved as, the usual first: ".java"; NULL for a folder */
    const char *path; /* its file, or NULL */
    Label suggested;  /* a name for a new file, or "" */
    bool edited;      /* it has changes that its file, or any file, lacks */
    /* Ctrl+S saves it instead of the game, and the title names its file. */
    bool current;
    /* NULL, or why its file is not written without asking: "Another program has written to it." */
    const char *caution;
} Document;

typedef struct {
    void (*destroy)(Scene *scene);

    /* Lays out, draws and runs the controls within `area`, which is at least 960 x 524. See ui.h.
     */
    void (*draw)(Scene *scene, Ui *ui, Rect area);

    /* Every press is followed by its release, even if the window loses the focus; a menu or button
     * sends both at once. The press of a disabled action is not sent. */
    void (*act)(Scene *scene, int action, bool pressed);
    ActionState (*action_state)(const Scene *scene, int action);
    uint32_t (*context)(const Scene *scene); /* optional: see Action.contexts */

    /* Optional. Time has passed with the scene in front and not suspended: called before each input
     * and each frame. To have frames without input, call ui_wake_in from `draw`. A stall counts as
     * at most 100 ms past that time. */
    void (*advance)(Scene *scene, int ms);

    /* Optional. The scene is covered by a menu or dialog, is left, or has lost the focus; or that
     * is over. Time stands still meanwhile without the scene's help. A pause that the player asked
     * for is the scene's own affair. */
    void (*suspend)(Scene *scene, bool suspended);

    /* Whether there is something to come back to: the home screen then offers "Continue". */
    bool (*in_progress)(const Scene *scene);

    /* A few words on where the game stands, for the list of saves and the home screen: "12,400",
     * "80 × 50". */
    Label (*progress)(const Scene *scene);

    /* Fills `state` with all that `load` needs. Also called for the resume file within two seconds
     * of any change, so it must be quick, and give the same text while nothing has changed. */
    void (*save)(const Scene *scene, cJSON *state);

    /* These start another game. They check every value first: on failure the game in progress is
     * untouched. */
    bool (*load)(Scene *scene, const cJSON *state, Error *error); /* a timed game opens paused */
    bool (*launch)(Scene *scene, const Args *args, Error *error); /* with Game.launch's options */
    bool (*open)(Scene *scene, const char *path, const Text *text,
                 Error *error); /* optional: see Game.claim */
    bool (*start_shared)(Scene *scene, const Share *share, Error *error); /* optional */
    Share (*share)(const Scene *scene);                                   /* optional */

    /* Optional: see Game.claim_folder. A zip counts as a folder. */
    bool (*open_folder)(Scene *scene, const char *path, Error *error);

    /* Optional. While the scene is in front it may take a path, unread, into what it shows, before
     * any game can claim it. It asks about any edits itself. */
    bool (*takes)(const Scene *scene, const char *path);
    bool (*take)(Scene *scene, const char *path, Error *error);

    /* Optional. Describes the user's own work, in the same order every time, and returns the count.
     * It is called for every frame. The shell then asks before edits are lost, and marks them. */
    int (*documents)(const Scene *scene, Document documents[MAX_DOCUMENTS]);

    /* With `documents`. Writes one before it returns. From then on the path is the document's own,
     * and it has no edits. The caller tells the player. */
    bool (*write_document)(Scene *scene, int document, const char *path, Error *error);

    /* Optional. The documents that `open` would replace for this file; without it, all. */
    DocumentSet (*replaced_by)(const Scene *scene, const char *path, const Text *text);

    /* Optional. Writes the kind of file that the path's extension names, when a dialog for
     * something else was given that name. The kinds are Game.file_types that are `written`. Tell
     * the player with host_file_written. */
    bool (*write_file)(Scene *scene, const char *path, Error *error);

    /* Optional. Writes what the help sheet has above Game.rules just now, in the same form. A line
     * with a tab is a piece of code and its meaning. */
    void (*reference)(const Scene *scene, Buffer *out);
} SceneVtable;

struct Scene {
    const SceneVtable *vtable;
    Host *host;
};
