/* Remapping: each game's actions with their keys and controller buttons, clashes marked. */
#pragma once

#include "app/switcher.h"

/* All three outlive the dialog. */
typedef struct {
    Switcher *switcher;
    const Keymap *shell_keys; /* which no game may take */
    const Key *raw_key;       /* of the event in hand, with a controller's button still a button */
} KeysDialogSources;

void keys_dialog_open(DialogStack *dialogs, const KeysDialogSources *sources);
