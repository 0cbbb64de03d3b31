/* The shell's own actions, which every screen has beside its scene's. */
#pragma once

#include "app/app.h"

typedef enum {
    SHELL_BRING_BACK,
    SHELL_SAVE,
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
    SHELL_HOME,
    SHELL_FIRST_GAME, /* then one for each further game */
} ShellAction;

/* Fills in the App's table of actions and its keys. */
void shortcuts_init(App *app);

uint32_t shortcuts_context(const App *app);
ActionState shortcuts_state(const App *app, int action);

/* A disabled action shows its reason instead. */
void shortcuts_perform(App *app, int action);

/* Whether it can be performed without disturbing an open dialog. */
bool shortcuts_work_in_dialogs(int action);

/* The front game's short code, or "". */
Label shortcuts_game_code(const App *app);
