/* The help sheet, with the rules and present keys of a screen; and the About box. */
#pragma once

#include "app/shell_actions.h"

void help_dialog_open(DialogStack *dialogs, const GameSlot *slot, const ShellActions *shell);
void about_dialog_open(DialogStack *dialogs, const char *saves_folder);
