/* The help sheet, with the rules and present keys of the screen in front; and the About box. */
#pragma once

#include "app/app.h"

void help_dialog_open(App *app);
void about_dialog_open(App *app);
