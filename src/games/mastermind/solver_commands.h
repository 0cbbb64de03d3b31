/* `quadrille mastermind next` and `analyze`. */
#pragma once

#include "engine/cli.h"

enum { MASTERMIND_SOLVER_OPTION_COUNT = 6 };
extern const Option MASTERMIND_SOLVER_OPTIONS[MASTERMIND_SOLVER_OPTION_COUNT];

ExitStatus mastermind_run_next(const Args *args, Console *console);
ExitStatus mastermind_run_analyze(const Args *args, Console *console);
