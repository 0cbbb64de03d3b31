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

    /* Optional. NULL, or a sentence on the work that loading a save would drop; the shell then asks
     * first. */
    const char *(*unsaved)(const Scene *scene);
} SceneVtable;

struct Scene {
    const SceneVtable *vtable;
    Host *host;
};
