/* Starts the game that a short code stands for. */
#pragma once

#include "app/app.h"

void code_dialog_open(App *app, const char *code);

/* Opens it with the clipboard's text, if that is a code. */
void code_dialog_offer_clipboard(App *app);
