/* The work of `quadrille tetris solve`, `chance` and `fumen`. */
#pragma once

#include "engine/cli.h"

ExitStatus tetris_run_solve(const Args *args, Console *console);
ExitStatus tetris_run_chance(const Args *args, Console *console);
ExitStatus tetris_run_fumen(const Args *args, Console *console);
