/* Asks for a share code, and starts the game that it stands for. */
#pragma once

#include "app/open.h"

/* `code` is what the field starts with. */
void code_dialog_open(DialogStack *dialogs, Opener *opener, const char *code);
