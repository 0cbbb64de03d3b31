#include "app/shortcuts.h"

#include "app/dialogs/code_dialog.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/keys_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "app/open.h"
#include "app/shell.h"
#include "engine/share.h"
#include "games/games.h"

enum {
    AT_HOME = 1,
    IN_GAME = 2,
};

static const Action ACTIONS[] = {
    [SHELL_BRING_BACK] = {.id = "bring-back",
                          .label = "Bring back the last game",
                          .keys = "Ctrl+Z",
                          .menu = "Game",
                          .flags = ACTION_DIVIDER,
                          .contexts = IN_GAME},
    [SHELL_SAVE] = {.id = "save", .label = "Save…", .keys = "Ctrl+S", .menu = "Game"},
    [SHELL_LOAD] = {.id = "load", .label = "Load…", .keys = "Ctrl+O", .menu = "Game"},
    [SHELL_COPY_CODE] = {.id = "copy-code",
                         .label = "Copy this game's code",
                         .keys = "Ctrl+K",
                         .menu = "Game/Share",
                         .contexts = IN_GAME},
    [SHELL_PLAY_CODE] = {.id = "play-code",
                         .label = "Play a code…",
                         .keys = "Ctrl+Shift+K",
                         .menu = "Game/Share"},
    [SHELL_QUIT] =
        {.id = "quit", .label = "Quit", .keys = "Ctrl+Q", .menu = "Game", .flags = ACTION_DIVIDER},
    [SHELL_SETTINGS] = {.id = "settings",
                        .label = "Settings…",
                        .keys = "Ctrl+Comma",
                        .menu = "Options",
                        .flags = ACTION_DIVIDER},
    [SHELL_KEYS] = {.id = "keys", .label = "Change keys…", .menu = "Options"},
    [SHELL_MUTE] =
        {.id = "mute", .label = "Mute", .keys = "Ctrl+M", .menu = "Options", .flags = ACTION_CHECK},
    [SHELL_HELP] = {.id = "help",
                    .label = "Rules and keys…",
                    .keys = "F1",
                    .menu = "Help",
                    .flags = ACTION_DIVIDER},
    [SHELL_ABOUT] = {.id = "about", .label = "About Quadrille…", .menu = "Help"},
    [SHELL_FULL_SCREEN] = {.id = "full-screen",
                           .label = "Full screen",
                           .keys = "F11",
                           .menu = "View",
                           .flags = ACTION_CHECK | ACTION_DIVIDER},
    [SHELL_ZOOM_IN] = {.id = "zoom-in",
                       .label = "Larger",
                       .keys = "Ctrl++, Ctrl+Shift++",
                       .menu = "View/Text and controls"},
    [SHELL_ZOOM_OUT] = {.id = "zoom-out",
                        .label = "Smaller",
                        .keys = "Ctrl+-",
                        .menu = "View/Text and controls"},
    [SHELL_ZOOM_RESET] = {.id = "zoom-reset",
                          .label = "Usual size",
                          .keys = "Ctrl+0",
                          .menu = "View/Text and controls"},
    [SHELL_HOME] = {.id = "home",
                    .label = "Home",
                    .keys = "Esc",
                    .menu = "View",
                    .flags = ACTION_CHECK | ACTION_DIVIDER},
};

void shortcuts_init(App *app) {
    static const char *const GAME_KEYS[] = {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5",
                                            "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+9"};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        ARRAY_PUSH(&app->actions, ACTIONS[i]);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        ARRAY_PUSH(&app->actions,
                   (Action){game->id, game->title, i < COUNT_OF(GAME_KEYS) ? GAME_KEYS[i] : NULL,
                            "View", NULL, ACTION_CHECK});
    }
    keymap_init(&app->keys, "shell", app->actions.items, (int)app->actions.count, NULL);
}

uint32_t shortcuts_context(const App *app) {
    return app->front == app->home ? AT_HOME : IN_GAME;
}

Label shortcuts_game_code(const App *app) {
    const Scene *scene = app->front->host.scene;
    const Share share = scene->vtable->share ? scene->vtable->share(scene) : (Share){0};
    return share_write(app->front->host.game->id, &share);
}

ActionState shortcuts_state(const App *app, int action) {
    const Preferences *preferences = &app->preferences;
    switch (action) {
    case SHELL_BRING_BACK:
        return (ActionState){.disabled =
                                 app->front->earlier.count ? NULL : "No game has been replaced"};
    case SHELL_SAVE:
        return (ActionState){.disabled = app->front == app->home
                                             ? "Open a game first: there is nothing to save here"
                                             : NULL};
    case SHELL_COPY_CODE:
        return (ActionState){.disabled = shortcuts_game_code(app).text[0]
                                             ? NULL
                                             : "This game cannot be made again from a code"};
    case SHELL_MUTE: return (ActionState){.checked = preferences->muted};
    case SHELL_FULL_SCREEN: return (ActionState){.checked = app->full_screen};
    case SHELL_ZOOM_IN:
        return (ActionState){.disabled =
                                 preferences->zoom < ZOOM_MOST ? NULL : "This is the largest size"};
    case SHELL_ZOOM_OUT:
        return (ActionState){
            .disabled = preferences->zoom > ZOOM_LEAST ? NULL : "This is the smallest size"};
    case SHELL_HOME: return (ActionState){.checked = app->front == app->home};
    default:
        return (ActionState){.checked = action >= SHELL_FIRST_GAME &&
                                        app->front == &app->seats[action - SHELL_FIRST_GAME]};
    }
}

bool shortcuts_work_in_dialogs(int action) {
    return action == SHELL_QUIT || action == SHELL_MUTE ||
           (action >= SHELL_FULL_SCREEN && action <= SHELL_ZOOM_RESET);
}

static void set_zoom(App *app, int zoom) {
    Preferences wanted = app->preferences;
    wanted.zoom = CLAMP(zoom, ZOOM_LEAST, ZOOM_MOST);
    app_set_preferences(app, &wanted);
    host_toast(&app->front->host, "Zoom %d%%", wanted.zoom);
}

static void toggle_mute(App *app) {
    Preferences wanted = app->preferences;
    wanted.muted = !wanted.muted;
    app_set_preferences(app, &wanted);
    toast_show(app, wanted.muted ? "Sound off" : "Sound on");
}

static void copy_code(App *app) {
    const Label code = shortcuts_game_code(app);
    ui_set_clipboard(&app->ui, code.text);
    host_toast(&app->front->host,
               "Copied %s. Whoever pastes it into Quadrille plays this same game.", code.text);
}

void shortcuts_perform(App *app, int action) {
    const char *disabled = shortcuts_state(app, action).disabled;
    if (disabled) {
        toast_refuse(app, disabled);
        return;
    }
    toast_end_refusal(app);
    switch (action) {
    case SHELL_BRING_BACK: seat_bring_back(app->front); break;
    case SHELL_SAVE: open_save_dialog(app); break;
    case SHELL_LOAD: open_load_dialog(app); break;
    case SHELL_COPY_CODE: copy_code(app); break;
    case SHELL_PLAY_CODE: code_dialog_open(app, ""); break;
    case SHELL_QUIT: app->quit = true; break;
    case SHELL_SETTINGS: settings_dialog_open(app); break;
    case SHELL_KEYS: keys_dialog_open(app); break;
    case SHELL_MUTE: toggle_mute(app); break;
    case SHELL_HELP: help_dialog_open(app); break;
    case SHELL_ABOUT: about_dialog_open(app); break;
    case SHELL_FULL_SCREEN: app->full_screen = !app->full_screen; break;
    case SHELL_ZOOM_IN: set_zoom(app, app->preferences.zoom + ZOOM_STEP); break;
    case SHELL_ZOOM_OUT: set_zoom(app, app->preferences.zoom - ZOOM_STEP); break;
    case SHELL_ZOOM_RESET: set_zoom(app, PERCENT); break;
    case SHELL_HOME: seat_show(app->home); break;
    default: seat_show(&app->seats[action - SHELL_FIRST_GAME]); break;
    }
}
