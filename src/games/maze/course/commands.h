/* `quadrille maze check` and `quadrille maze tests`. */
#pragma once

#include "engine/cli.h"

ExitStatus maze_run_check(const Args *args, Console *console);
ExitStatus maze_run_tests(const Args *args, Console *console);
