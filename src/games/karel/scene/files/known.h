/* The files that this player has opened or written of late. A saved game names the files of its
 * program and world, and may come from anyone, so any other path is shown before it is written. */
#pragma once

#include "engine/settings.h"

void karel_remember_file(Settings *settings, const char *path);
bool karel_knows_file(const Settings *settings, const char *path);
