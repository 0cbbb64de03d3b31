/* A game's place in the shell: its Host and scene, its resume file, and the keys that are down in
 * it. The home screen has one too. A GameSlot must not move. */
#pragma once

#include "app/resume.h"
#include "app/today/own_game.h"
#include "app/today/try.h"

/* A key that is down, and the action that must hear of its release. */
typedef struct {
    Key code;
    bool second_pad;
    int action;
} HeldKey;

typedef struct {
    Host host;
    Resume resume;
    DailyTry daily;
    OwnGame own; /* as the home screen last saw it */
    ARRAY(HeldKey) held;
    bool suspended;
    cJSON *saved;       /* the state that "Save game" last wrote */
    int waiting_action; /* that which "Save your changes?" is being asked for */
} GameSlot;

/* `shared` is as for host_init. */
void slot_init(GameSlot *slot, const Host *shared, const Game *game);

/* Writes what is left for the resume file first. */
void slot_free(GameSlot *slot);

/* Made on first use, with the game of its resume file if there is one. */
Scene *slot_scene(GameSlot *slot);

uint32_t slot_context(const GameSlot *slot);

/* Whether the player has given that key to the game. It then comes before the shell's shortcut,
 * which a later release may have added. */
bool slot_keeps_key(const GameSlot *slot, Key key);

ActionState slot_action_state(const GameSlot *slot, int action);

/* The game's share code, or "". */
Label slot_share_code(const GameSlot *slot);

/* The game may have changed, so the resume file is due. */
void slot_note_change(GameSlot *slot);

/* A disabled action shows its reason instead. slot_perform presses and releases at once. */
void slot_press(GameSlot *slot, int action, const Event *key);
void slot_release(GameSlot *slot, const Event *key);
void slot_release_all(GameSlot *slot);
void slot_perform(GameSlot *slot, int action);

void slot_suspend(GameSlot *slot, bool suspended);

/* Whether the game as it stands is the one that "Save game" last wrote. */
bool slot_is_saved(const GameSlot *slot);

/* The documents whose edits would exist nowhere if the game were replaced. */
DocumentSet slot_work_at_risk(const GameSlot *slot);

/* Ends a change of game that may have failed. `before` is NULL, or the state from before it, which
 * is taken over. Returns `succeeded`. */
bool slot_finish_change(GameSlot *slot, cJSON *before, bool succeeded);

/* Starts the game of a command line. Nobody is there to ask, so unsaved work is recovered. */
bool slot_launch(GameSlot *slot, const Args *args, Error *error);

/* Shows the replay in that file. A game in progress that it displaces is parked: it stays in the
 * resume file, and slot_leave or Ctrl+Z brings it back. */
bool slot_open_replay(GameSlot *slot, const char *path, Error *error);

/* Another slot is coming to the front. */
void slot_leave(GameSlot *slot);

/* Ctrl+Z: the last game that was thrown away. */
void slot_bring_back(GameSlot *slot);
