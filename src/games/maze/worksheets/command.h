/* `quadrille maze worksheet`. */
#pragma once

#include "engine/cli.h"

enum { MAZE_WORKSHEET_OPTION_COUNT = 10 };
extern const Option MAZE_WORKSHEET_OPTIONS[MAZE_WORKSHEET_OPTION_COUNT];

ExitStatus maze_run_worksheet(const Args *args, Console *console);
