/* The one dialog for the program's preferences. It changes them in place, as they are chosen. */
#pragma once

#include "app/dialogs/keys_dialog.h"
#include "app/preferences.h"
#include "app/viewport.h"

void settings_dialog_open(DialogStack *dialogs, Preferences *preferences, const Viewport *viewport,
                          const Speaker *speaker, const KeysDialogSources *keys);
