/* The whole program but for its window: events and time go in, draw lists and window state come
 * out. So the window's loop and the tests drive the same code. The creator owns the App. Times are
 * steady milliseconds above 0. */
#pragma once

#include "app/command_line.h"
#include "engine/speaker.h"
#include "platform/window.h"

typedef struct App App;

App *app_create(const char *saves_folder, int64_t now, Error *error);
void app_destroy(App *app); /* writes what is still to be kept */

/* Starts the game or opens the files of a command line. A file that cannot be opened is reported on
 * the console and in the window. False for options that give no game. */
bool app_launch(App *app, const Launch *launch, Console *console, Error *error);

/* In pixels; `density` is the pixels in one of the desktop's units. */
void app_resize(App *app, int width, int height, float density);
void app_handle(App *app, const Event *event, int64_t now);

/* Valid until the next call on the App. */
const DrawList *app_frame(App *app, int64_t now);
int64_t app_next_frame(const App *app); /* INT64_MAX at rest */

/* Writes settings and resume files when they are due. Returns when to call again. */
int64_t app_housekeep(App *app, int64_t now);

WindowState app_window_state(const App *app);
/* Where sounds go. Without this the App is silent. */
void app_set_speaker(App *app, SoundPlayer play, void *context);

bool app_has_quit(const App *app);

/* Leaves the resume files as they are when the App is destroyed. */
void app_forget_changes(App *app);
