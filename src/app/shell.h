/* The inside of the App: the parts that it owns. Only the App's own files see it, and each calls
 * only those after it: app.c, input.c, frame.c, perform.c. A part is handed what it uses. */
#pragma once

#include "app/app.h"
#include "app/chrome/menu_bar.h"
#include "app/open.h"
#include "app/quit.h"
#include "app/shell_actions.h"
#include "ui/pad_keyboard.h"
#include "ui/pass.h"

struct App {
    /* The services that every Host points to. */
    char *saves_folder;
    Profile profile;
    Settings *settings;
    Boards *boards;
    DailyRecord *dailies;
    Journal *journal;
    Random seeds;
    Speaker speaker;
    Ui ui;
    Toast toast;
    DialogStack dialogs;

    /* Whoever changes `preferences` leaves it to the App to apply and store them. */
    Preferences preferences;
    Preferences applied;
    Viewport viewport;
    Fonts *fonts;
    DrawList *draw;

    Switcher switcher;
    Opener opener;
    Quit quit;
    ShellActions actions;
    MenuBar menu_bar;
    PadKeyboard pad_keyboard;

    MenuChoice chosen; /* in the bars, during the last pass */
    Key raw_key;       /* the last that went down, as it would be assigned to an action */
    bool using_pad;    /* the last key was a controller's */
    bool focused;
    bool stale; /* something has happened since the last pass */
    int64_t next_frame;
    int64_t settings_due;
    int64_t date_due; /* when the date is next looked at */
};

/* Whether a dialog, menu or drop-down list has the input. */
static inline bool app_is_covered(const App *app) {
    return dialogs_any(&app->dialogs) || app->menu_bar.is_open || ui_has_popup(&app->ui);
}

static inline bool app_shows_pad_keyboard(const App *app) {
    return app->using_pad && ui_is_typing(&app->ui);
}

static inline float app_scale(const App *app) {
    return viewport_scale(&app->viewport, app->preferences.zoom);
}
