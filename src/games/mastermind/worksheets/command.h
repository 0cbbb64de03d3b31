/* `quadrille mastermind worksheet`. */
#pragma once

#include "engine/cli.h"

enum { MASTERMIND_WORKSHEET_OPTION_COUNT = 7 };
extern const Option MASTERMIND_WORKSHEET_OPTIONS[MASTERMIND_WORKSHEET_OPTION_COUNT];

ExitStatus mastermind_run_worksheet(const Args *args, Console *console);
