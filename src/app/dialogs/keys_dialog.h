/* Remapping: each game's actions with their keys and controller buttons, clashes marked. */
#pragma once

#include "app/app.h"

void keys_dialog_open(App *app);
