/* Karel's subcommands, and its part of `quadrille show`. */
#pragma once

#include "engine/cli.h"

enum { KAREL_RUN_OPTION_COUNT = 7 };
extern const Option KAREL_RUN_OPTIONS[KAREL_RUN_OPTION_COUNT];
ExitStatus karel_command_run(const Args *args, Console *console);

bool karel_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
