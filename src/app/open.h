/* Opening any file in the game that it belongs to, and the Save and Load dialogs. On failure
 * nothing changes. */
#pragma once

#include "app/app.h"

bool open_file(App *app, const char *path, Error *error);
bool open_as_file(App *app, const char *name, const char *text, Error *error);

/* The same, with a failure shown in a dialog. */
bool open_file_or_alert(App *app, const char *path, Error *error);

void open_save_dialog(App *app);
void open_load_dialog(App *app);
