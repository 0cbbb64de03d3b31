/* Runs the App in the real window until it quits. */
#pragma once

#include "app/command_line.h"

ExitStatus loop_run(const Launch *launch, Console *console);

/* $QUADRILLE_SAVES, else a `saves` folder beside the program, else the user's own. The caller frees
 * it. */
char *loop_saves_folder(void);
