/* Karel's subcommands, and its part of `quadrille show`. */
#pragma once

#include "engine/cli.h"

enum { KAREL_COMMAND_COUNT = 5 };
typedef enum { PACK_FOR_STUDENTS, PACK_FOR_GRADESCOPE, PACK_KINDS } PackKind;
extern const Command KAREL_COMMANDS[KAREL_COMMAND_COUNT];

ExitStatus karel_command_run(const Args *args, Console *console);
ExitStatus karel_command_check(const Args *args, Console *console);
ExitStatus karel_command_grade(const Args *args, Console *console);
ExitStatus karel_command_class(const Args *args, Console *console);
ExitStatus karel_command_pack(const Args *args, Console *console);

bool karel_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
