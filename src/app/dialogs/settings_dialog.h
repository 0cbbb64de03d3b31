/* The one dialog for the program's preferences. Each change applies at once and is remembered. */
#pragma once

#include "app/app.h"

void settings_dialog_open(App *app);
