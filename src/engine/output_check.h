/* Keeps a subcommand from writing over what it reads, or one of its outputs over another. Call
 * these before anything is written. Files are compared by identity, so links, hard links and other
 * spellings count. An option that was not given, "-", a pipe and a device always pass, since
 * writing to those replaces nothing. */
#pragma once

#include "engine/cli.h"

/* Refuses if the file that `option` names is `input`: a path, "-" for standard input, or NULL. For
 * an update in place, do not call it. */
bool output_check_input(const Args *args, const Console *console, const char *option,
                        const char *input, Error *error);

/* Refuses if the two options name one file, whether or not it exists yet. */
bool output_check_distinct(const Args *args, const Console *console, const char *option,
                           const char *other_option, Error *error);
