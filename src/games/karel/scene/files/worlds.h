/* The other worlds of an assignment: those beside the open one, or else near the program. It keeps
 * no state. */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"

/* The folder of the program's file, and the one that its worlds are in. NULL if there is none. The
 * caller frees each. */
char *karel_folder_of_program(const KarelStudio *studio);
char *karel_folder_of_worlds(const KarelStudio *studio);

/* Opens the next world of that folder (1) or the one before (-1) without asking, passing over goals
 * and files that cannot be read. False if the world stays. */
bool karel_open_next_world(KarelStudio *studio, Host *host, int by);
