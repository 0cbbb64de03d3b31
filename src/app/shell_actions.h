/* The shell's own actions, which every screen has beside its scene's: their table, keys and states.
 */
#pragma once

#include "app/preferences.h"
#include "app/switcher.h"
#include "app/viewport.h"

typedef enum {
    SHELL_BRING_BACK,
    SHELL_SAVE,          /* Ctrl+S saves the game, */
    SHELL_SAVE_DOCUMENT, /* unless the scene has a current document; */
    SHELL_SAVE_GAME,     /* and then this does */
    SHELL_LOAD,
    SHELL_COPY_CODE,
    SHELL_PLAY_CODE,
    SHELL_QUIT,
    SHELL_SETTINGS,
    SHELL_KEYS,
    SHELL_MUTE,
    SHELL_HELP,
    SHELL_ABOUT,
    SHELL_FULL_SCREEN,
    SHELL_ZOOM_IN,
    SHELL_ZOOM_OUT,
    SHELL_ZOOM_RESET,
    SHELL_PROGRESS,
    SHELL_NEXT_DAILY,
    SHELL_CALENDAR,
    SHELL_COPY_RESULT,
    SHELL_HOME,
    SHELL_FIRST_GAME, /* then one for each further game */
} ShellAction;

typedef struct {
    ARRAY(Action) table;
    Keymap keys;

    /* What their states depend on. */
    const Switcher *switcher;
    const Preferences *preferences;
    const Viewport *viewport;
} ShellActions;

void shell_actions_init(ShellActions *actions, const Switcher *switcher,
                        const Preferences *preferences, const Viewport *viewport);
void shell_actions_free(ShellActions *actions);

uint32_t shell_context(const ShellActions *actions);
ActionState shell_action_state(const ShellActions *actions, int action);

/* Its key, or KEY_NONE while the game in front keeps that for itself. */
Key shell_action_key(const ShellActions *actions, int action);

/* Whether it can be performed without disturbing an open dialog. */
bool shell_action_works_in_dialogs(int action);
