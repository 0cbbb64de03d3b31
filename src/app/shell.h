/* The inside of the App, for the files of this layer. The App owns all that it points to. */
#pragma once

#include "app/app.h"
#include "app/chrome/menu_bar.h"
#include "app/chrome/toast.h"
#include "app/dialogs/dialog.h"
#include "app/dialogs/pad_keyboard.h"
#include "app/preferences.h"
#include "app/seat.h"
#include "ui/pass.h"

/* A key that is down, and the action that must hear of its release. */
typedef struct {
    Key code;
    bool second_pad;
    int action;
} HeldKey;

/* A result whose player has yet to be asked for a name. */
typedef struct {
    Seat *seat;
    Result result;
    int64_t due;
} Offer;

/* Where sounds go: to the device, or in tests to a counter. */
typedef struct {
    void (*play)(void *context, const Sound *sound, int volume_percent);
    void *context;
} Speaker;

struct App {
    char *saves_folder;
    Profile profile;
    Settings *settings;
    Boards *boards;
    Preferences preferences;
    Random seeds;
    Speaker speaker;

    Fonts *fonts;
    DrawList *draw;
    Ui ui;
    /* pixels */
    int width;
    int height;
    float density;
    bool stale; /* something has happened since the last pass */

    Seat *seats; /* one for each game, then the home screen's */
    Seat *home;
    Seat *front;
    Seat *last_game;       /* the one that was left for the home screen */
    ARRAY(Action) actions; /* the shell's own */
    Keymap keys;
    ARRAY(HeldKey) held;
    ARRAY(Trigger) triggers;
    ARRAY(Offer) offers;

    MenuBar menu_bar;
    Toast toast;
    PadKeyboard pad_keyboard;
    ARRAY(Dialog *) dialogs;
    uint64_t dialogs_opened;

    int64_t next_frame;
    int64_t settings_due;
    Key raw_key;    /* of the event in hand, before a controller's button is read as a key */
    bool using_pad; /* the last key was a controller's */
    bool focused;
    bool full_screen;
    bool quit;
};

/* One run of the screen, muted if it is for an event. Returns whether a control took the event. */
bool app_pass(App *app, const Event *event);

/* Brings the controls' places up to date, if anything has happened since the last pass. */
void app_settle(App *app);

/* After any change: performs queued actions, drops closed dialogs, and suspends or resumes the
 * scene in front. */
void app_catch_up(App *app);

/* Moves the clock, and with it the scene in front. */
void app_advance(App *app, int64_t now);

/* Whether a dialog, menu or drop-down list has the input. */
bool app_is_covered(const App *app);

float app_scale(const App *app);
void app_play(App *app, const Sound *sound);

/* Applies them at once, and has them remembered. */
void app_set_preferences(App *app, const Preferences *preferences);

/* False while the window is too small for the chosen zoom. */
bool app_zoom_fits(const App *app);
