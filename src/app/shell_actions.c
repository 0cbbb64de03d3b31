#include "app/shell_actions.h"

#include "app/today/summary.h"
#include "engine/documents.h"
#include "games/games.h"

enum {
    IN_GAME = 1 << 0,
    WITH_DOCUMENT = 1 << 1,
    WITHOUT_DOCUMENT = 1 << 2,
};

static const Action ACTIONS[] = {
    [SHELL_BRING_BACK] = {.id = "bring-back",
                          .label = "Bring back the last game",
                          .keys = "Ctrl+Z",
                          .menu = "Game",
                          .flags = ACTION_DIVIDER,
                          .contexts = IN_GAME},
    [SHELL_SAVE] = {.id = "save",
                    .label = "Save game…",
                    .keys = "Ctrl+S, Ctrl+Shift+G",
                    .menu = "Game",
                    .contexts = WITHOUT_DOCUMENT},
    [SHELL_SAVE_DOCUMENT] = {.id = "save-document",
                             .label = "Save",
                             .keys = "Ctrl+S",
                             .menu = "Game",
                             .contexts = WITH_DOCUMENT},
    [SHELL_SAVE_GAME] = {.id = "save-game",
                         .label = "Save game…",
                         .keys = "Ctrl+Shift+G",
                         .menu = "Game",
                         .contexts = WITH_DOCUMENT},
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
                       .keys = "Ctrl++, Ctrl+=",
                       .menu = "View/Text and controls"},
    [SHELL_ZOOM_OUT] = {.id = "zoom-out",
                        .label = "Smaller",
                        .keys = "Ctrl+-",
                        .menu = "View/Text and controls"},
    [SHELL_ZOOM_RESET] = {.id = "zoom-reset",
                          .label = "Usual size",
                          .keys = "Ctrl+0",
                          .menu = "View/Text and controls"},
    [SHELL_PROGRESS] = {.id = "progress",
                        .label = "Progress…",
                        .keys = "Ctrl+J",
                        .menu = "View",
                        .flags = ACTION_DIVIDER},
    [SHELL_NEXT_DAILY] = {.id = "next-daily",
                          .label = "Play the day's next game",
                          .keys = "Ctrl+D",
                          .menu = "View/Today"},
    [SHELL_CALENDAR] = {.id = "calendar",
                        .label = "Calendar…",
                        .keys = "Ctrl+Shift+D",
                        .menu = "View/Today"},
    [SHELL_COPY_RESULT] = {.id = "copy-result", .label = "Copy result", .menu = "View/Today"},
    [SHELL_HOME] = {.id = "home",
                    .label = "Home",
                    .keys = "Esc",
                    .menu = "View",
                    .flags = ACTION_CHECK | ACTION_DIVIDER},
};

void shell_actions_init(ShellActions *actions, const Switcher *switcher,
                        const Preferences *preferences, const Viewport *viewport) {
    static const char *const GAME_KEYS[] = {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5",
                                            "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+9"};
    *actions =
        (ShellActions){.switcher = switcher, .preferences = preferences, .viewport = viewport};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        ARRAY_PUSH(&actions->table, ACTIONS[i]);
    for (int i = 0; i < games_count(); i++) {
        const Action show_game = {
            .id = games_get(i)->id,
            .label = games_get(i)->title,
            .keys = i < COUNT_OF(GAME_KEYS) ? GAME_KEYS[i] : NULL,
            .menu = "View",
            .flags = ACTION_CHECK,
        };
        ARRAY_PUSH(&actions->table, show_game);
    }
    keymap_init(&actions->keys, "shell", actions->table.items, (int)actions->table.count, NULL);
}

void shell_actions_free(ShellActions *actions) {
    keymap_free(&actions->keys);
    ARRAY_FREE(&actions->table);
}

uint32_t shell_context(const ShellActions *actions) {
    Document document;
    if (switcher_is_home(actions->switcher))
        return WITHOUT_DOCUMENT;
    const bool has_document = documents_current(&actions->switcher->front->host, &document) >= 0;
    return IN_GAME | (has_document ? WITH_DOCUMENT : WITHOUT_DOCUMENT);
}

static ActionState enabled_if(bool enabled, const char *reason) {
    return (ActionState){.disabled = enabled ? NULL : reason};
}

ActionState shell_action_state(const ShellActions *actions, int action) {
    const Switcher *switcher = actions->switcher;
    const GameSlot *front = switcher->front;
    const int zoom = actions->preferences->zoom;
    switch (action) {
    case SHELL_BRING_BACK:
        return enabled_if(front->host.history.states.count > 0, "No game has been replaced");
    case SHELL_SAVE:
        return enabled_if(!switcher_is_home(switcher),
                          "Open a game first: there is nothing to save here");
    case SHELL_COPY_CODE:
        return enabled_if(slot_share_code(front).text[0],
                          "This game cannot be made again from a code");
    case SHELL_COPY_RESULT:
        return (ActionState){
            .disabled = summary_why_no_result(front->host.dailies, switcher_day(switcher))};
    case SHELL_MUTE: return (ActionState){.checked = actions->preferences->muted};
    case SHELL_FULL_SCREEN: return (ActionState){.checked = actions->viewport->full_screen};
    case SHELL_ZOOM_IN: return enabled_if(zoom < ZOOM_MOST, "This is the largest size");
    case SHELL_ZOOM_OUT: return enabled_if(zoom > ZOOM_LEAST, "This is the smallest size");
    case SHELL_HOME: return (ActionState){.checked = switcher_is_home(switcher)};
    default:
        return (ActionState){.checked = action == SHELL_FIRST_GAME + (front - switcher->slots)};
    }
}

Key shell_action_key(const ShellActions *actions, int action) {
    const Key key = keymap_key(&actions->keys, action, false);
    return slot_keeps_key(actions->switcher->front, key) ? KEY_NONE : key;
}

bool shell_action_works_in_dialogs(int action) {
    return action == SHELL_QUIT || action == SHELL_MUTE ||
           (action >= SHELL_FULL_SCREEN && action <= SHELL_ZOOM_RESET);
}
